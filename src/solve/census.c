#include <nimtix/census.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/json.h"
#include "notation/write.h"
#include "platform/platform.h"
#include "solve/solution.h"
#include "solve/solver.h"

struct nimtix_census {
    nimtix_position *position;
    board_table solved;
    uint64_t safe_by_counters[MAX_COUNTERS + 1];
    double seconds;
};

nimtix_status nimtix_census_run(nimtix_solver *solver, const nimtix_position *position,
                                const nimtix_census_options *options, nimtix_census **census,
                                nimtix_error *error)
{
    nimtix_census_options given;
    *census = NULL;
    TRY(options_read(&given, sizeof given, options, error));
    if (!position->board)
        return BAD_INPUT(error, "a census is of a board, such as 4x4, and this position is piles");
    nimtix_census *made = calloc(1, sizeof *made);
    if (!made)
        return NO_MEMORY(error);
    made->position = nimtix_position_copy(position);
    solver_forget(solver);
    double start = clock_seconds();
    table_options counting = {.safe_by_counters = made->safe_by_counters};
    nimtix_status status = board_table_solve(position->board, position->left, is_misere(position),
                                             &solver->limits, &counting, &made->solved, error);
    made->seconds = clock_seconds() - start;
    if (status)
        nimtix_census_free(made);
    else
        *census = made;
    return status;
}

void nimtix_census_free(nimtix_census *census)
{
    if (!census)
        return;
    board_table_free(&census->solved);
    nimtix_position_free(census->position);
    free(census);
}

size_t nimtix_census_counters(const nimtix_census *census)
{
    return (size_t)count_bits(census->position->left);
}

uint64_t nimtix_census_safe(const nimtix_census *census)
{
    uint64_t total = 0;
    for (size_t counters = 0; counters <= MAX_COUNTERS; counters++)
        total += census->safe_by_counters[counters];
    return total;
}

uint64_t nimtix_census_safe_with(const nimtix_census *census, size_t counters_left)
{
    return counters_left <= MAX_COUNTERS ? census->safe_by_counters[counters_left] : 0;
}

nimtix_winner nimtix_census_winner(const nimtix_census *census)
{
    return census->safe_by_counters[nimtix_census_counters(census)] ? NIMTIX_SECOND : NIMTIX_FIRST;
}

double nimtix_census_seconds(const nimtix_census *census)
{
    return census->seconds;
}

uint64_t nimtix_census_bytes(const nimtix_census *census)
{
    return census->solved.table.bytes;
}

nimtix_status nimtix_census_list(nimtix_census *census, bool (*visit)(void *context, const char *position),
                                 void *context, nimtix_error *error)
{
    text line = {0};
    nimtix_status status = NIMTIX_OK;
    for (uint64_t packed = 0; !status && packed < bit(nimtix_census_counters(census)); packed++) {
        if (!table_is_safe(&census->solved.table, packed))
            continue;
        text_cut(&line, 0);
        write_board(&line, census->position->board, unpack_bits(packed, census->position->left));
        status = line.failed ? NO_MEMORY(error) : visit(context, line.data) ? NIMTIX_OK : CANCELLED(error);
    }
    text_free(&line);
    return status;
}

char *nimtix_census_json(const nimtix_census *census)
{
    text out = {0};
    size_t counters = nimtix_census_counters(census);
    json_object(&out, NULL);
    json_position_and_rules(&out, census->position);
    json_number(&out, "counters", counters);
    json_number(&out, "positions", bit(counters));
    json_number(&out, "safe_positions", nimtix_census_safe(census));
    json_array(&out, "safe_by_counters");
    for (size_t left = 0; left <= counters; left++)
        json_number(&out, NULL, census->safe_by_counters[left]);
    json_end_array(&out);
    json_string(&out, "winner", winner_name(nimtix_census_winner(census)));
    json_real(&out, "seconds", census->seconds);
    json_end_object(&out);
    return text_take(&out);
}
