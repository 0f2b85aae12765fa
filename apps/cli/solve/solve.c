/* nimtix solve */
#include <math.h>
#include <string.h>

#include "cli/base/amounts.h"
#include "cli/base/command.h"
#include "cli/base/input.h"
#include "cli/base/output.h"
#include "cli/base/paths.h"
#include "cli/solve/batch.h"
#include "cli/solve/values.h"

static void print_move(const nimtix_position *position, const char *move, const char *after, size_t width)
{
    char *words = move_gloss(position, move);
    if (!words && !after) {
        printf_line("  %s", move);
        return;
    }
    printf("  %-*s  ", padded_width(move, width), move);
    if (words && after) /* TRANSLATORS: a move in words, and the position after it. */
        printf_line(_("%s, leaving %s"), words, after);
    else if (after) /* TRANSLATORS: a cell beside a move: the position after it. */
        printf_line(_("leaves %s"), after);
    else
        puts(words);
    nimtix_free(words);
}

static void print_moves(const nimtix_position *position, const nimtix_solution *solution, size_t limit)
{
    size_t count = nimtix_solution_move_count(solution), width = 0;
    bool complete = nimtix_solution_moves_complete(solution);
    if (!count)
        return;
    if (complete && count == 1)
        puts(_("The only winning move:"));
    else if (complete)
        printf_line(P_("All %zu winning move:", "All %zu winning moves:", count), count);
    else if (count == limit)
        printf_line(P_("%zu winning move (the list may be cut; --moves all gives more):",
                       "%zu winning moves (the list may be cut; --moves all gives more):", count),
                    count);
    else
        printf_line(
            P_("%zu winning move (others may win too):", "%zu winning moves (others may win too):", count),
            count);
    for (size_t i = 0; i < count; i++) {
        size_t length = string_width(nimtix_solution_move(solution, i));
        width = length > width && length < 40 ? length : width;
    }
    for (size_t i = 0; i < count && !output_failed(); i++)
        print_move(position, nimtix_solution_move(solution, i), nimtix_solution_after(solution, i), width);
}

static const char *verdict(const nimtix_position *position, nimtix_winner winner)
{
    if (nimtix_position_is_over(position))
        return winner == NIMTIX_FIRST ? _("The game is over: the player to move has no move, and so wins.")
                                      : _("The game is over: the player to move has no move, and so loses.");
    return winner == NIMTIX_FIRST ? _("The player to move wins.")
                                  : _("The position is safe, so the player to move loses.");
}

static void offer_work_dir(double seconds)
{
    if (seconds <= 0)
        return;
    puts(_("With --work-dir DIR, nimtix searches with no time limit, and can go on after a stop."));
    if (isinf(seconds))
        puts(_("That may take days or far longer, and it gives up if the memory is far too small."));
    else
        printf_line(_("A guess, which may be out by a factor of ten or more, is %s on one thread. It "
                      "gives up if the memory is far too small."),
                    in_time(seconds).s);
}

static void print_solution(const nimtix_position *position, const nimtix_solution *solution,
                           const nimtix_solve_options *wanted)
{
    nimtix_winner winner = nimtix_solution_winner(solution);
    print_heading(position);
    print_drawing(position, NULL);
    if (winner == NIMTIX_UNKNOWN)
        printf_line(_("The winner is unknown: %s."), nimtix_solution_reason(solution));
    else
        print_bold(verdict(position, winner));
    if (!nimtix_solution_legal_move(solution, 0, NULL))
        print_moves(position, solution, wanted->max_moves);
    print_values(solution, wanted);
    print_legal_moves(solution, wanted);
    if (winner != NIMTIX_UNKNOWN && nimtix_solution_reason(solution))
        printf_line(_("Not all that was asked for is known: %s."), nimtix_solution_reason(solution));
    offer_work_dir(nimtix_solution_search_seconds(solution));
    if (winner != NIMTIX_UNKNOWN)
        printf_line(_("Method: %s"), nimtix_solution_method(solution));
}

static int run_batch(invocation *call, const nimtix_solve_options *wanted)
{
    const char *path = call->options.text[FLAG_FILE];
    if (call->options.operand_count)
        return complain(EXIT_USAGE,
                        _("--batch reads positions from -f FILE or standard input, not from operands"));
    if (given(&call->options, FLAG_EVERY_MOVE) && !given(&call->options, FLAG_JSON))
        return complain(EXIT_USAGE,
                        _("one row cannot hold every move: with --batch, --every-move needs --json"));
    FILE *input;
    STOP_IF(open_input(path ? path : "-", &input));
    int code = solve_batch(call, wanted, input, stdout);
    close_input(input);
    return code;
}

/* With --moves 0 there is nothing to mark, and so nothing to solve. */
static int draw_solution(invocation *call, const nimtix_solve_options *wanted)
{
    nimtix_figure_options form = figure_options_given(&call->options);
    nimtix_solution *solution = NULL;
    char *figure;
    if (!wanted->no_moves)
        STOP_IF(check(call, nimtix_solve(call->solver, call->position, wanted, &solution, &call->error)));
    int code =
        check(call, solution ? nimtix_solution_figure(solution, &form, &figure, &call->error)
                             : nimtix_position_figure(call->position, NULL, &form, &figure, &call->error));
    if (!code)
        print_taken(figure);
    if (!code && solution && nimtix_solution_reason(solution))
        code = complain(EXIT_OUT_OF_REACH, "%s", nimtix_solution_reason(solution));
    nimtix_solution_free(solution);
    return code;
}

static int run_solve(invocation *call)
{
    const options *parsed = &call->options;
    nimtix_solve_options wanted = solve_options_given(parsed);
    STOP_IF(check_figure_flags(parsed, FLAGS(FLAG_BATCH, FLAG_GRUNDY, FLAG_GENUS, FLAG_CANONICAL,
                                             FLAG_REMOTENESS, FLAG_EVERY_MOVE)));
    STOP_IF(check(call, nimtix_solver_work_in(call->solver, parsed->text[FLAG_WORK_DIR], &call->error)));
    if (given(parsed, FLAG_BATCH))
        return run_batch(call, &wanted);
    nimtix_solution *solution;
    STOP_IF(read_position(call, true));
    if (figure_flag(parsed))
        return draw_solution(call, &wanted);
    STOP_IF(check(call, nimtix_solve(call->solver, call->position, &wanted, &solution, &call->error)));
    if (given(parsed, FLAG_JSON))
        print_line(nimtix_solution_json(solution));
    else
        print_solution(call->position, solution, &wanted);
    int code = nimtix_solution_reason(solution) ? EXIT_OUT_OF_REACH : 0;
    nimtix_solution_free(solution);
    return code;
}

const command solve_command = {
    "solve",
    N_("POSITION"),
    N_("Who wins, and every winning move"),
    "  nimtix solve 3 4 5\n"
    "  nimtix solve 4x4 --after \"5-6 11-12\"\n"
    "  nimtix solve 4x5 --normal --min-take 2 --max-take 2 --grundy\n"
    "  nimtix solve ooo/oo.+2x2 --genus --remoteness --every-move\n"
    "  nimtix solve 4x4 --after 5-6 --tikz\n"
    "  nimtix solve \"graph:a>b,a>c,b>c@a+b\" --grundy\n"
    "  nimtix solve --batch -f positions.txt --json\n",
    FLAGS(POSITION_FLAGS, FLAG_UNSIMPLIFIED, FLAG_WORK_DIR, FLAG_GRUNDY, FLAG_GENUS, FLAG_CANONICAL,
          FLAG_REMOTENESS, FLAG_EVERY_MOVE, FLAG_MOVES, FLAG_BATCH, FLAG_CASES, FLAG_TOKENS, FLAG_BOOK,
          FIGURE_FLAGS),
    run_solve,
};
