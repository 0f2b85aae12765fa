/* nimtix book build, nimtix book verify */

#include "cli/base/amounts.h"
#include "cli/base/command.h"
#include "cli/base/input.h"
#include "cli/base/output.h"
#include "cli/base/paths.h"
#include "cli/base/words.h"
#include "core/base/bits.h"
#include "core/base/json.h"
#include "core/platform/program_terminal.h"

enum { DEFAULT_SAMPLES = 100 };

#define BUILD_FLAGS POSITION_FLAGS, FLAG_WORK_DIR, FLAG_OUTPUT, FLAG_FORCE, FLAG_MAX_SIZE
#define VERIFY_FLAGS FLAG_FILE, FLAG_BOOK, FLAG_SAMPLES

static void describe(const invocation *call, uint64_t samples)
{
    uint64_t entries = nimtix_book_entries(call->book);
    size_t length;
    nimtix_book_bytes(call->book, &length);
    if (given(&call->options, FLAG_JSON)) {
        text out = {0};
        start_position_json(&out, nimtix_book_board(call->book));
        json_number(&out, "min_counters", nimtix_book_min_counters(call->book));
        json_number(&out, "entries", entries);
        json_number(&out, "bytes", length);
        json_number(&out, "samples", samples);
        print_json(&out);
        return;
    }
    print_heading(nimtix_book_board(call->book));
    printf_line(P_("The book has %s safe position, up to symmetry, with %zu or more counters, in %s bytes.",
                   "The book has %s safe positions, up to symmetry, with %zu or more counters, in %s bytes.",
                   entries),
                grouped(entries).s, nimtix_book_min_counters(call->book), grouped(length).s);
    if (samples)
        printf_line(
            P_("Its checksums hold. %s entry and as many random positions were derived afresh, and all "
               "agree.",
               "Its checksums hold. %s entries and as many random positions were derived afresh, and all "
               "agree.",
               samples),
            grouped(samples).s);
}

static int build(invocation *call)
{
    const options *parsed = &call->options;
    const char *path = parsed->text[FLAG_OUTPUT];
    if (!path)
        return complain(EXIT_USAGE, _("book build needs a file to write: -o FILE"));
    STOP_IF(read_position(call, true));
    bool piped = is_dash(path);
    if (piped && (given(parsed, FLAG_JSON) || is_terminal(stdout)))
        return complain(EXIT_USAGE,
                        _("a book is not text, so -o - needs a pipe or a file to itself, without --json"));
    if (!piped)
        STOP_IF(may_write(parsed, path));
    STOP_IF(check(call, nimtix_solver_use_work_dir(call->solver, parsed->text[FLAG_WORK_DIR], &call->error)));
    nimtix_book_options wanted = {.size = sizeof wanted, .max_bytes = parsed->number[FLAG_MAX_SIZE]};
    STOP_IF(check(call, nimtix_book_build(call->solver, call->position, &wanted, &call->book, &call->error)));
    size_t length;
    const void *bytes = nimtix_book_bytes(call->book, &length);
    if (piped) {
        fwrite(bytes, 1, length, stdout);
        return 0;
    }
    STOP_IF(check(call, nimtix_write_file(path, bytes, length, given(parsed, FLAG_FORCE), &call->error)));
    describe(call, 0);
    return 0;
}

static int verify(invocation *call)
{
    const options *parsed = &call->options;
    const char *path = parsed->operand_count ? parsed->operands[0] : parsed->text[FLAG_FILE];
    if (parsed->operand_count > 1)
        return complain(EXIT_USAGE, _("book verify takes one file"));
    if (path && !call->book)
        STOP_IF(read_book(call, path));
    if (!call->book)
        STOP_IF(check(call, nimtix_book_built_in(&call->book, &call->error)));
    uint64_t samples = given(parsed, FLAG_SAMPLES) ? parsed->number[FLAG_SAMPLES] : DEFAULT_SAMPLES;
    if (!samples)
        return complain(EXIT_USAGE, _("--samples takes a number from 1, or all"));
    STOP_IF(check(call, nimtix_book_verify(call->solver, call->book, parsed->number[FLAG_SEED],
                                           as_size(samples), &call->error)));
    describe(call, samples == UINT64_MAX ? nimtix_book_entries(call->book) : samples);
    return 0;
}

static const char *job_word(size_t index)
{
    static const char *const jobs[] = {"build", "verify"};
    return index < COUNT_OF(jobs) ? jobs[index] : NULL;
}

static int run_book(invocation *call)
{
    options *parsed = &call->options;
    size_t job;
    if (!parsed->operand_count)
        return complain(EXIT_USAGE, _("say which: book build BOARD -o FILE, or book verify [FILE]"));
    STOP_IF(choose_word(job_word, *parsed->operands++, _("there is no book command \"%s\""), &job));
    parsed->operand_count--;
    /* Not for people to translate: the commands as they are typed. */
    const char *name = job == 0 ? "book build" : "book verify";
    STOP_IF(options_check(parsed, job == 0 ? FLAGS(BUILD_FLAGS) : FLAGS(VERIFY_FLAGS), name));
    return job == 0 ? build(call) : verify(call);
}

const command book_command = {
    "book",
    N_("build BOARD -o FILE | verify [FILE]"),
    N_("Build or check an opening book"),
    "  nimtix book build 5x7 -o 5x7.book\n  nimtix solve 5x7 --book 5x7.book\n  nimtix book verify "
    "5x7.book\n  nimtix book verify\n",
    FLAGS(BUILD_FLAGS, VERIFY_FLAGS),
    run_book,
    job_word,
};
