/* nimtix solve --batch */
#include <string.h>

#include "cli.h"
#include "lines.h"

typedef struct {
    invocation *call;
    const nimtix_solve_options *wanted;
    FILE *output;
    bool json, seen_row, seen_bad, seen_unknown, seen_damage;
} batch;

static void write_error(const batch *job, size_t line, const char *message)
{
    if (job->json) {
        char *quoted = must(nimtix_json_quote(message));
        fprintf(job->output, "{\"line\":%zu,\"error\":%s}\n", line, quoted);
        nimtix_free(quoted);
    } else {
        /* The fixed start keeps a spreadsheet from taking echoed input for a formula. */
        fprintf(job->output, "%zu\t\terror\t\tbad line: %s\n", line, message);
    }
}

static void write_cells(FILE *output, const nimtix_position *position, const nimtix_solution *solution)
{
    char *written = must(nimtix_position_text(position));
    fprintf(output, "%s\t%s\t", written, winner_word(nimtix_solution_winner(solution)));
    nimtix_free(written);
    for (size_t i = 0; i < nimtix_solution_move_count(solution); i++) {
        fputs(i ? " " : "", output);
        fputs(nimtix_solution_move(solution, i), output);
    }
    char *rule = must(nimtix_position_rule_text(position));
    fprintf(output, "\t%s", rule);
    nimtix_free(rule);
    uint64_t grundy;
    if (nimtix_solution_grundy(solution, &grundy))
        fprintf(output, "; grundy %" PRIu64, grundy);
    if (nimtix_solution_winner(solution) == NIMTIX_FIRST && !nimtix_solution_moves_complete(solution))
        fputs("; other moves may win too", output);
    if (nimtix_solution_reason(solution))
        fprintf(output, "; %s", nimtix_solution_reason(solution));
    fputc('\n', output);
}

static void write_row(const batch *job, size_t line, const nimtix_position *position,
                      const nimtix_solution *solution)
{
    if (job->json) {
        char *object = must(nimtix_solution_json(solution));
        fprintf(job->output, "{\"line\":%zu,%s\n", line, object + 1);
        nimtix_free(object);
    } else {
        fprintf(job->output, "%zu\t", line);
        write_cells(job->output, position, solution);
    }
}

static void solve_line(batch *job, const line_reader *lines)
{
    nimtix_row_kind kind =
        lines->too_long ? NIMTIX_ROW_POSITION : nimtix_row_kind_of(lines->line, lines->length);
    if (kind == NIMTIX_ROW_BLANK)
        return;
    bool first = !job->seen_row;
    job->seen_row = true;
    if (first && kind == NIMTIX_ROW_TITLE) {
        say_error("skipped line %zu, which is a title or header", lines->number);
        return;
    }
    nimtix_error error = {NIMTIX_BAD_INPUT, "the line is longer than the limit of 256 MiB"};
    nimtix_position *position = NULL;
    nimtix_solution *solution = NULL;
    if (lines->too_long ||
        position_from_bytes(&job->call->options, lines->line, lines->length, true, &position, &error) ||
        nimtix_solve(job->call->solver, position, job->wanted, &solution, &error)) {
        progress_clear();
        write_error(job, lines->number, error.message);
        job->seen_bad |= error.status == NIMTIX_BAD_INPUT;
        job->seen_damage |= error.status == NIMTIX_BAD_FILE;
        job->seen_unknown = true;
    } else {
        progress_clear();
        write_row(job, lines->number, position, solution);
        job->seen_unknown |= nimtix_solution_reason(solution) != NULL;
    }
    nimtix_solution_free(solution);
    nimtix_position_free(position);
}

int solve_batch(invocation *call, const nimtix_solve_options *wanted, int input, FILE *output)
{
    batch job = {.call = call, .wanted = wanted, .output = output, .json = given(&call->options, FLAG_JSON)};
    line_reader lines = {.input = input, .flush_before_waiting = output};
    if (!job.json)
        fputs("line\tposition\twinner\twinning_moves\tnote\n", output);
    /* Flushing at intervals too means that a slow batch shows its rows, and Ctrl-C keeps them. */
    for (double flushed = seconds_now(); !ferror(output) && next_line(&lines);) {
        solve_line(&job, &lines);
        if (seconds_now() - flushed > 0.05) {
            fflush(output);
            flushed = seconds_now();
        }
    }
    line_reader_free(&lines);
    if (lines.failure)
        return complain(EXIT_FILE, "cannot read the positions: %s", strerror(lines.failure));
    return job.seen_damage ? EXIT_FILE : job.seen_bad ? EXIT_USAGE : job.seen_unknown ? EXIT_OUT_OF_REACH : 0;
}
