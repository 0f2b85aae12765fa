#include "cli/survey/census.h"

#include "cli/base/amounts.h"
#include "cli/base/input.h"
#include "cli/base/output.h"
#include "cli/base/progress.h"
#include "core/base/bits.h"
#include "core/base/json.h"

static bool list_plainly(void *context, const char *position)
{
    (void)context;
    return puts(position) >= 0;
}

static bool list_as_json(void *context, const char *position)
{
    text *row = context;
    text_cut(row, 0);
    json_begin_object(row, NULL);
    json_text(row, "position", position);
    json_end_object(row);
    return puts(must(row->failed ? NULL : row->data)) >= 0;
}

/* The headings if there are no cells. */
static void print_row(const char *left, const char *safe)
{
    const char *first = _("counters left"), *second = _("safe positions");
    left = left ? left : first;
    safe = safe ? safe : second;
    printf("  %*s %*s\n", padded_width(left, string_width(first)), left,
           padded_width(safe, LARGER(string_width(second) + 2, 16)), safe);
}

static void print_summary(const invocation *call, const nimtix_census *census)
{
    size_t counters = nimtix_census_counters(census);
    uint64_t safe = nimtix_census_safe(census);
    print_heading(call->position);
    putchar('\n');
    print_row(NULL, NULL);
    for (size_t left = 0; left <= counters; left++)
        print_row(grouped(left).s, grouped(nimtix_census_safe_with(census, left)).s);
    putchar('\n');
    printf_line(P_("%s of its %s positions is safe, found in %.2f s.",
                   "%s of its %s positions are safe, found in %.2f s.", safe),
                grouped(safe).s, grouped(bit(counters)).s, nimtix_census_seconds(census));
    print_bold(nimtix_census_winner(census) == NIMTIX_FIRST ? _("The player to move wins.")
                                                            : _("The player to move loses."));
}

static void print_plan(const invocation *call, const nimtix_census_needs *needs, bool shared)
{
    if (given(&call->options, FLAG_JSON)) {
        text out = {0};
        start_position_json(&out, call->position);
        json_number(&out, "memory_bytes", needs->memory);
        json_number(&out, "least_memory_bytes", needs->least_memory);
        json_number(&out, "disk_bytes", needs->disk);
        json_number(&out, "disk_free_bytes", needs->disk_free);
        json_decimal(&out, "estimated_seconds", needs->seconds);
        print_json(&out);
        return;
    }
    phrase memory = byte_size((double)needs->memory),
           limit = byte_size((double)nimtix_solver_memory(call->solver)),
           disk = byte_size((double)needs->disk), room = byte_size((double)needs->disk_free);
    print_heading(call->position);
    if (given(&call->options, FLAG_WORK_DIR)) {
        printf_line(_("Memory: %s (the limit is %s)"), memory.s, limit.s);
        printf_line(_("Disk:   %s (%s is free)"), disk.s, room.s);
    } else {
        printf_line(_("Memory: %s (the limit is %s); with --work-dir, %s would do"), memory.s, limit.s,
                    byte_size((double)needs->least_memory).s);
        printf_line(_("Disk:   %s with --work-dir (%s is free)"), disk.s, room.s);
    }
    printf_line(_("Time:   roughly %s, estimated from a short trial"), in_time(needs->seconds).s);
    if (shared)
        puts(_("Memory and disk are for each rank. Ranks that share a disk need the sum of their shares."));
}

static int announce(invocation *call, const nimtix_census_options *wanted)
{
    nimtix_census_needs needs = {.size = sizeof needs};
    STOP_IF(check(call, nimtix_census_plan(call->solver, call->position, wanted, &needs, &call->error)));
    if (given(&call->options, FLAG_PLAN))
        print_plan(call, &needs, wanted->peers && wanted->peers->count > 1);
    else if (needs.disk <= needs.disk_free)
        notice(call,
               wanted->peers ? _("the census needs %s of disk for each rank and roughly %s")
                             : _("the census needs %s of disk and roughly %s"),
               byte_size((double)needs.disk).s, in_time(needs.seconds).s);
    return 0;
}

static nimtix_status report(invocation *call, nimtix_census *census)
{
    const options *parsed = &call->options;
    bool json = given(parsed, FLAG_JSON), list = given(parsed, FLAG_LIST);
    uint64_t checked = 0, reused = nimtix_census_reused_blocks(census),
             damaged = nimtix_census_damaged_blocks(census);
    if (damaged)
        notice(call,
               P_("went on from %s finished block, and mended %s",
                  "went on from %s finished blocks, and mended %s", reused),
               grouped(reused).s, grouped(damaged).s);
    else if (reused)
        notice(call, P_("went on from %s finished block", "went on from %s finished blocks", reused),
               grouped(reused).s);
    nimtix_status status = given(parsed, FLAG_VERIFY)
                               ? nimtix_census_verify(call->solver, census, parsed->number[FLAG_SAMPLES],
                                                      parsed->number[FLAG_SEED], &checked, &call->error)
                               : NIMTIX_OK;
    progress_clear();
    text row = {0};
    if (!status && list)
        status = nimtix_census_list(census, json ? list_as_json : list_plainly, &row, &call->error);
    text_free(&row);
    if (!status && json)
        print_line(nimtix_census_json(census));
    else if (!status && !list)
        print_summary(call, census);
    if (!status && checked && !json && !list)
        printf_line(checked >> nimtix_census_counters(census)
                        ? P_("Verified: the %s position obeys the definition of safe.",
                             "Verified: all %s positions obey the definition of safe.", checked)
                        : P_("Verified: a sample of %s position obeys the definition of safe.",
                             "Verified: a sample of %s positions obey the definition of safe.", checked),
                    grouped(checked).s);
    return status;
}

static void warn(void *context, const char *message)
{
    const invocation *call = context;
    notice(call, "%s", message);
}

int take_census(invocation *call, const nimtix_peers *peers)
{
    const options *parsed = &call->options;
    nimtix_census_options wanted = {.size = sizeof wanted,
                                    .work_dir = parsed->text[FLAG_WORK_DIR],
                                    .peers = peers,
                                    .warn = warn,
                                    .warn_context = call,
                                    .without_locks = given(parsed, FLAG_WITHOUT_LOCKS)};
    nimtix_census *census;
    if (given(parsed, FLAG_SAMPLES) && (!given(parsed, FLAG_VERIFY) || !parsed->number[FLAG_SAMPLES]))
        return complain(EXIT_USAGE, _("--samples goes with --verify, and takes a number from 1, or all"));
    if (wanted.work_dir || given(parsed, FLAG_PLAN))
        STOP_IF(announce(call, &wanted));
    if (given(parsed, FLAG_PLAN))
        return 0;
    nimtix_status status = nimtix_census_run(call->solver, call->position, &wanted, &census, &call->error);
    if (status == NIMTIX_OUT_OF_REACH && !wanted.work_dir)
        return complain(EXIT_OUT_OF_REACH,
                        _("%s; with --work-dir DIR it can use disk, and --plan says how much"),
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
    N_("BOARD"),
    N_("Solve every position of a board, and count the safe ones"),
    "  nimtix census 6x6\n"
    "  nimtix census triangle:6 --normal --json\n"
    "  nimtix census 3x3 --list\n"
    "  nimtix census 4x10 --work-dir 4x10 --plan\n"
    "  nimtix census 6x6 --memory 512M --work-dir 6x6 --verify\n",
    FLAGS(POSITION_FLAGS, FLAG_LIST, FLAG_WORK_DIR, FLAG_WITHOUT_LOCKS, FLAG_PLAN, FLAG_VERIFY, FLAG_SAMPLES),
    run_census,
};
