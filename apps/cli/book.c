/* nimtix book build, nimtix book verify */
#include <string.h>
#include <unistd.h>

#include "cli.h"

enum { DEFAULT_SAMPLES = 100 };

static void describe(const invocation *call, uint64_t samples)
{
    size_t length;
    nimtix_book_bytes(call->book, &length);
    if (given(&call->options, FLAG_JSON)) {
        print_json_start(nimtix_book_board(call->book));
        printf(",\"min_counters\":%zu,\"entries\":%" PRIu64 ",\"bytes\":%zu,\"samples\":%" PRIu64 "}\n",
               nimtix_book_min_counters(call->book), nimtix_book_entries(call->book), length, samples);
        return;
    }
    print_heading(nimtix_book_board(call->book));
    printf("The book has %s safe positions, up to symmetry, with %zu or more counters, in %s bytes.\n",
           grouped(nimtix_book_entries(call->book)).s, nimtix_book_min_counters(call->book),
           grouped(length).s);
    if (samples)
        printf("Its checksums hold. %" PRIu64
               " entries and as many random positions were derived afresh, and all agree.\n",
               samples);
}

static int build(invocation *call)
{
    const options *parsed = &call->options;
    const char *path = parsed->text[FLAG_OUTPUT];
    if (!path)
        return complain(EXIT_USAGE, "book build needs a file to write: -o FILE");
    STOP_IF(read_position(call, true));
    STOP_IF(may_write(parsed, path));
    STOP_IF(check(call, nimtix_solver_use_work_dir(call->solver, parsed->text[FLAG_WORK_DIR], &call->error)));
    nimtix_book_options wanted = {.size = sizeof wanted, .max_bytes = parsed->number[FLAG_MAX_SIZE]};
    STOP_IF(check(call, nimtix_book_build(call->solver, call->position, &wanted, &call->book, &call->error)));
    size_t length;
    const void *bytes = nimtix_book_bytes(call->book, &length);
    STOP_IF(check(call, nimtix_write_file(path, bytes, length, given(parsed, FLAG_FORCE), &call->error)));
    describe(call, 0);
    return 0;
}

static int verify(invocation *call)
{
    const options *parsed = &call->options;
    const char *path = parsed->operand_count ? parsed->operands[0] : parsed->text[FLAG_FILE];
    if (parsed->operand_count > 1)
        return complain(EXIT_USAGE, "book verify takes one file");
    if (path && !call->book)
        STOP_IF(read_book(call, path));
    if (!call->book)
        STOP_IF(check(call, nimtix_book_built_in(&call->book, &call->error)));
    uint64_t samples = given(parsed, FLAG_SAMPLES) ? parsed->number[FLAG_SAMPLES] : DEFAULT_SAMPLES;
    if (!samples || samples == UINT64_MAX)
        return complain(
            EXIT_USAGE,
            "book verify takes a number of --samples from 1; to check all, build the book again and compare");
    STOP_IF(check(call, nimtix_book_verify(call->solver, call->book, parsed->number[FLAG_SEED],
                                           as_size(samples), &call->error)));
    describe(call, samples);
    return 0;
}

static int run_book(invocation *call)
{
    static const char *const jobs[] = {"build", "verify"};
    options *parsed = &call->options;
    size_t job;
    if (!parsed->operand_count)
        return complain(EXIT_USAGE, "say which: book build BOARD -o FILE, or book verify [FILE]");
    STOP_IF(choose_word("book command", *parsed->operands++, jobs, COUNT_OF(jobs), &job));
    parsed->operand_count--;
    if (job == 0)
        STOP_IF(options_check(parsed, ~(FLAG(BOOK) | FLAG(SAMPLES)), "book build"));
    else
        STOP_IF(options_check(parsed, SHARED_FLAGS | FLAG(FILE) | FLAG(BOOK) | FLAG(SAMPLES), "book verify"));
    return job == 0 ? build(call) : verify(call);
}

const command book_command = {
    "book",
    "build BOARD -o FILE | verify [FILE]",
    "Build or check an opening book",
    "  nimtix book build 5x7 -o 5x7.book\n  nimtix solve 5x7 --book 5x7.book\n  nimtix book verify "
    "5x7.book\n  nimtix book verify\n",
    POSITION_FLAGS | FLAG(WORK_DIR) | FLAG(OUTPUT) | FLAG(FORCE) | FLAG(MAX_SIZE) | FLAG(SAMPLES) |
        FLAG(BOOK),
    run_book,
};
