/* nimtix census */
#include "cli.h"

static bool list_plainly(void *context, const char *position)
{
    (void)context;
    return puts(position) >= 0;
}

static bool list_as_json(void *context, const char *position)
{
    (void)context;
    return printf("{\"position\":\"%s\"}\n", position) >= 0;
}

static void print_summary(const invocation *call, const nimtix_census *census)
{
    size_t counters = nimtix_census_counters(census);
    print_heading(call->position);
    puts("\n  counters left   safe positions");
    for (size_t left = 0; left <= counters; left++)
        printf("  %13zu %16s\n", left, grouped(nimtix_census_safe_with(census, left)).s);
    printf("\n%s of its %s positions are safe, found in %.2f s.\n", grouped(nimtix_census_safe(census)).s,
           grouped((uint64_t)1 << counters).s, nimtix_census_seconds(census));
    print_bold(nimtix_census_winner(census) == NIMTIX_FIRST ? "The first player wins."
                                                            : "The second player wins.");
    putchar('\n');
}

static int run_census(invocation *call)
{
    bool json = given(&call->options, FLAG_JSON), list = given(&call->options, FLAG_LIST);
    nimtix_census *census;
    STOP_IF(read_position(call, true));
    STOP_IF(check(call, nimtix_census_run(call->solver, call->position, NULL, &census, &call->error)));
    nimtix_status status =
        list ? nimtix_census_list(census, json ? list_as_json : list_plainly, NULL, &call->error) : NIMTIX_OK;
    if (!status && json)
        print_line(nimtix_census_json(census));
    else if (!status && !list)
        print_summary(call, census);
    nimtix_census_free(census);
    return output_failed() ? EXIT_FILE : check(call, status);
}

const command census_command = {
    "census",
    "BOARD",
    "Solve every position of a board, and count the safe ones",
    "  nimtix census 6x6\n"
    "  nimtix census triangle:6 --normal --json\n"
    "  nimtix census 3x3 --list\n",
    POSITION_FLAGS | FLAG(LIST),
    run_census,
};
