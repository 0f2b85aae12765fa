/* nimtix solve */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli.h"

static void print_takes_in_words(const char *move)
{
    for (const char *joint = "take "; *move; joint = " and ") {
        char *rest;
        uint64_t pile = strtoull(move, &rest, 10), amount = strtoull(rest + 1, &rest, 10);
        printf("%s%" PRIu64 " from pile %" PRIu64, joint, amount, pile);
        move = rest + (*rest == '+');
    }
}

static void print_moves(const nimtix_position *position, const nimtix_solution *solution, size_t limit)
{
    size_t count = nimtix_solution_move_count(solution), width = 0;
    bool complete = nimtix_solution_moves_complete(solution), on_board = nimtix_position_is_board(position);
    if (!count)
        return;
    if (complete && count == 1)
        puts("The only winning move:");
    else if (complete)
        printf("All %zu winning moves:\n", count);
    else
        printf("%zu winning move%s (%s):\n", count, count == 1 ? "" : "s",
               count == limit ? "the list may be cut; --moves all gives more" : "others may win too");
    for (size_t i = 0; i < count; i++) {
        size_t length = strlen(nimtix_solution_move(solution, i));
        width = length > width && length < 40 ? length : width;
    }
    for (size_t i = 0; i < count && !output_failed(); i++) {
        const char *move = nimtix_solution_move(solution, i), *after = nimtix_solution_after(solution, i);
        printf("  %-*s  ", (int)width, move);
        if (!on_board)
            print_takes_in_words(move);
        if (after)
            printf("%s %s", on_board ? "leaves" : ", leaving", after);
        putchar('\n');
    }
}

static void print_solution(const nimtix_position *position, const nimtix_solution *solution, size_t limit)
{
    nimtix_winner winner = nimtix_solution_winner(solution);
    print_heading(position);
    print_drawing(position, NULL);
    print_bold(winner == NIMTIX_FIRST    ? "The first player wins"
               : winner == NIMTIX_SECOND ? "The second player wins"
                                         : "The winner is unknown");
    if (winner == NIMTIX_UNKNOWN)
        printf(": %s.\n", nimtix_solution_reason(solution));
    else if (nimtix_position_is_over(position))
        puts(": the game is over, since the player about to move has no move.");
    else
        puts(winner == NIMTIX_FIRST ? ", the one about to move."
                                    : ": the position is safe, so the player about to move loses.");
    print_moves(position, solution, limit);
    uint64_t grundy;
    if (nimtix_solution_grundy(solution, &grundy))
        printf("Grundy value: %" PRIu64 "\n", grundy);
    else if (winner != NIMTIX_UNKNOWN && nimtix_solution_reason(solution))
        printf("The Grundy value is unknown: %s.\n", nimtix_solution_reason(solution));
    if (winner != NIMTIX_UNKNOWN)
        printf("Method: %s\n", nimtix_solution_method(solution));
}

static int run_batch(invocation *call, const nimtix_solve_options *wanted)
{
    const char *path = call->options.text[FLAG_FILE];
    if (call->options.operand_count)
        return complain(EXIT_USAGE,
                        "--batch reads positions from -f FILE or standard input, not from operands");
    int input = path && strcmp(path, "-") != 0 ? open(path, O_RDONLY) : STDIN_FILENO;
    if (input < 0)
        return complain(EXIT_FILE, "cannot read %s: %s", path, strerror(errno));
    int code = solve_batch(call, wanted, input, stdout);
    close(input);
    return code;
}

static int run_solve(invocation *call)
{
    const options *parsed = &call->options;
    nimtix_solve_options wanted = solve_options_given(parsed);
    STOP_IF(check(call, nimtix_solver_use_work_dir(call->solver, parsed->text[FLAG_WORK_DIR], &call->error)));
    if (given(parsed, FLAG_BATCH))
        return run_batch(call, &wanted);
    nimtix_solution *solution;
    STOP_IF(read_position(call, true));
    STOP_IF(check(call, nimtix_solve(call->solver, call->position, &wanted, &solution, &call->error)));
    if (given(parsed, FLAG_JSON))
        print_line(nimtix_solution_json(solution));
    else
        print_solution(call->position, solution, wanted.max_moves);
    int code = nimtix_solution_reason(solution) ? EXIT_OUT_OF_REACH : 0;
    nimtix_solution_free(solution);
    return code;
}

const command solve_command = {
    "solve",
    "POSITION",
    "Who wins, and every winning move",
    "  nimtix solve 3 4 5\n"
    "  nimtix solve 4x4 --after \"5-6 11-12\"\n"
    "  nimtix solve 4x5 --normal --min-take 2 --max-take 2 --grundy\n"
    "  nimtix solve --batch -f positions.txt --json\n",
    POSITION_FLAGS | FLAG(UNSIMPLIFIED) | FLAG(WORK_DIR) | FLAG(GRUNDY) | FLAG(MOVES) | FLAG(BATCH) |
        FLAG(BOOK),
    run_solve,
};
