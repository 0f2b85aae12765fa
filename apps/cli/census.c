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

static void print_plan(const invocation *call, const nimtix_census_needs *needs)
{
    bool on_disk = given(&call->options, FLAG_WORK_DIR);
    if (given(&call->options, FLAG_JSON)) {
        print_json_start(call->position);
        printf(",\"memory_bytes\":%" PRIu64 ",\"least_memory_bytes\":%" PRIu64 ",\"disk_bytes\":%" PRIu64
               ",\"disk_free_bytes\":%" PRIu64 ",\"estimated_seconds\":%.3f}\n",
               needs->memory, needs->least_memory, needs->disk, needs->disk_free, needs->seconds);
        return;
    }
    print_heading(call->position);
    printf("Memory: %s (the limit is %s)", in_bytes(needs->memory).s,
           in_bytes(nimtix_solver_memory(call->solver)).s);
    printf(on_disk ? "\n" : "; with --work-dir, %s would do\n", in_bytes(needs->least_memory).s);
    printf("Disk:   %s%s (%s is free)\n", in_bytes(needs->disk).s, on_disk ? "" : " with --work-dir",
           in_bytes(needs->disk_free).s);
    printf("Time:   roughly %s, estimated from a short trial\n", in_time(needs->seconds).s);
}

static int announce(invocation *call, const nimtix_census_options *wanted)
{
    nimtix_census_needs needs = {.size = sizeof needs};
    char words[160];
    STOP_IF(check(call, nimtix_census_plan(call->solver, call->position, wanted, &needs, &call->error)));
    snprintf(words, sizeof words, "the census needs %s of disk%s and roughly %s", in_bytes(needs.disk).s,
             wanted->peers ? " for each rank" : "", in_time(needs.seconds).s);
    if (given(&call->options, FLAG_PLAN))
        print_plan(call, &needs);
    else if (needs.disk <= needs.disk_free)
        notice(call, words);
    return 0;
}

static nimtix_status report(invocation *call, nimtix_census *census)
{
    const options *parsed = &call->options;
    bool json = given(parsed, FLAG_JSON), list = given(parsed, FLAG_LIST);
    uint64_t checked = 0, reused = nimtix_census_reused_blocks(census),
             damaged = nimtix_census_damaged_blocks(census);
    char words[160];
    snprintf(words, sizeof words,
             damaged ? "went on from %s finished blocks, and mended %s" : "went on from %s finished blocks",
             grouped(reused).s, grouped(damaged).s);
    if (reused || damaged)
        notice(call, words);
    nimtix_status status = given(parsed, FLAG_VERIFY)
                               ? nimtix_census_verify(call->solver, census, parsed->number[FLAG_SAMPLES],
                                                      parsed->number[FLAG_SEED], &checked, &call->error)
                               : NIMTIX_OK;
    progress_clear();
    if (!status && list)
        status = nimtix_census_list(census, json ? list_as_json : list_plainly, NULL, &call->error);
    if (!status && json)
        print_line(nimtix_census_json(census));
    else if (!status && !list)
        print_summary(call, census);
    if (!status && checked && !json && !list)
        printf("Verified: %s %s positions obey the definition of safe.\n",
               checked >> nimtix_census_counters(census) ? "all" : "a sample of", grouped(checked).s);
    return status;
}

int take_census(invocation *call, const nimtix_peers *peers)
{
    const options *parsed = &call->options;
    nimtix_census_options wanted = {
        .size = sizeof wanted, .work_dir = parsed->text[FLAG_WORK_DIR], .peers = peers};
    nimtix_census *census;
    if (given(parsed, FLAG_SAMPLES) && (!given(parsed, FLAG_VERIFY) || !parsed->number[FLAG_SAMPLES]))
        return complain(EXIT_USAGE, "--samples goes with --verify, and takes a number from 1, or all");
    if (wanted.work_dir || given(parsed, FLAG_PLAN))
        STOP_IF(announce(call, &wanted));
    if (given(parsed, FLAG_PLAN))
        return 0;
    nimtix_status status = nimtix_census_run(call->solver, call->position, &wanted, &census, &call->error);
    if (status == NIMTIX_OUT_OF_REACH && !wanted.work_dir)
        return complain(EXIT_OUT_OF_REACH,
                        "%s; with --work-dir DIR it can use disk, and --plan says how much",
                        call->error.message);
    STOP_IF(check(call, status));
    status = report(call, census);
    nimtix_census_free(census);
    return output_failed() ? EXIT_FILE : check(call, status);
}

static int run_census(invocation *call)
{
    STOP_IF(read_position(call, true));
    return take_census(call, NULL);
}

const command census_command = {
    "census",
    "BOARD",
    "Solve every position of a board, and count the safe ones",
    "  nimtix census 6x6\n"
    "  nimtix census triangle:6 --normal --json\n"
    "  nimtix census 3x3 --list\n"
    "  nimtix census 4x10 --work-dir 4x10 --plan\n"
    "  nimtix census 6x6 --memory 512M --work-dir 6x6 --verify\n",
    POSITION_FLAGS | FLAG(LIST) | FLAG(WORK_DIR) | FLAG(PLAN) | FLAG(VERIFY) | FLAG(SAMPLES),
    run_census,
};
