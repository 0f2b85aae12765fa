/* The computer's choice of move.
 *
 * A lower level sees simple positions perfectly. Past that horizon it looks only sometimes, and less often
 * the more tangled the position is. When it does not look it still avoids what it could see to be fatal. */
#include "play/opponent.h"

#include <stdlib.h>

#include "base/error.h"
#include "play/sampling.h"
#include "solve/methods.h"

static const struct {
    uint64_t horizon; /* in the units of tangle() */
    uint64_t care;    /* percent, just past the horizon */
} levels[] = {[NIMTIX_EASY] = {3, 20}, [NIMTIX_MEDIUM] = {7, 60}, [NIMTIX_HARD] = {12, 85}};

enum { CARELESS_CANDIDATES = 24 };

nimtix_status solve_promptly(nimtix_solver *solver, const nimtix_position *position, size_t max_moves,
                             nimtix_solution **solution, nimtix_error *error)
{
    nimtix_solve_options options = {
        .size = sizeof options, .max_moves = max_moves, .no_moves = !max_moves, .quick = true};
    return nimtix_solve(solver, position, &options, solution, error);
}

nimtix_status winner_promptly(nimtix_solver *solver, const nimtix_position *position, nimtix_winner *winner,
                              nimtix_error *error)
{
    nimtix_solution *solution;
    TRY(solve_promptly(solver, position, 0, &solution, error));
    *winner = solution->winner;
    nimtix_solution_free(solution);
    return NIMTIX_OK;
}

/* Counters on a board. For piles, the binary digits beside the largest pile, since one pile is no puzzle. */
static uint64_t tangle(const nimtix_position *position)
{
    if (position->board)
        return (uint64_t)count_bits(board_live_counters(position->board, position->left));
    uint64_t digits = 0;
    for (size_t i = 0; i < position->pile_count; i++)
        digits += (uint64_t)binary_digits(position->piles[i]);
    uint64_t largest = largest_pile(position), most = most_to_take(&position->rules, largest);
    return 3 * (digits - (uint64_t)binary_digits(largest)) +
           (most < largest ? SMALLER(largest / most, 40) : 0);
}

static bool looks(const nimtix_position *position, nimtix_level level, random_source *random)
{
    if (level == NIMTIX_PERFECT)
        return true;
    uint64_t horizon = levels[level].horizon, size = tangle(position);
    return size <= horizon || random_percent(random, levels[level].care * 2 * horizon / (horizon + size));
}

static nimtix_status is_plain_blunder(nimtix_solver *solver, const nimtix_position *position,
                                      const char *move, uint64_t horizon, bool *blunder, nimtix_error *error)
{
    nimtix_position *after;
    nimtix_winner winner = NIMTIX_UNKNOWN;
    TRY(nimtix_position_play(position, move, &after, NULL, error));
    nimtix_status status =
        tangle(after) <= horizon ? winner_promptly(solver, after, &winner, error) : NIMTIX_OK;
    nimtix_position_free(after);
    *blunder = winner == NIMTIX_FIRST;
    return status;
}

/* Leaves `move` empty if every move that it tried is a plain blunder. */
static nimtix_status careless_move(nimtix_solver *solver, const nimtix_position *position, uint64_t horizon,
                                   random_source *random, text *move, nimtix_error *error)
{
    string_list candidates = {0};
    sample_moves(position, random, CARELESS_CANDIDATES, &candidates);
    nimtix_status status = string_list_failed(&candidates) ? NO_MEMORY(error) : NIMTIX_OK;
    bool blunder = true;
    for (size_t i = 0; !status && blunder && i < candidates.count; i++) {
        status = is_plain_blunder(solver, position, string_list_at(&candidates, i), horizon, &blunder, error);
        if (!status && !blunder)
            text_add(move, string_list_at(&candidates, i));
    }
    string_list_free(&candidates);
    return status;
}

static void add_any(text *move, const string_list *moves, random_source *random)
{
    if (moves->count)
        text_add(move, string_list_at(moves, (size_t)random_below(random, moves->count)));
}

/* Even under the misere ending most mirrored positions are safe, so a move to one is the best guess. */
static nimtix_status estimated_move(nimtix_solver *solver, const nimtix_position *position,
                                    random_source *random, text *move, nimtix_error *error)
{
    nimtix_solution mirrored = {.position = nimtix_position_copy(position), .max_moves = SIZE_MAX};
    nimtix_status status = position->board ? solve_by_mirror(&mirrored, error) : NIMTIX_OK;
    add_any(move, &mirrored.moves, random);
    solution_clear_moves(&mirrored);
    nimtix_position_free(mirrored.position);
    if (!status && !move->length)
        status = position->board ? hardest_move(solver, position, random, move, error)
                                 : careless_move(solver, position, 0, random, move, error);
    return status;
}

static nimtix_status considered_move(nimtix_solver *solver, const nimtix_position *position,
                                     random_source *random, text *move, nimtix_footing *footing,
                                     nimtix_error *error)
{
    nimtix_solution *solution;
    TRY(solve_promptly(solver, position, position->pile_count > MAX_DRAWN_PILES ? 1 : NIMTIX_DEFAULT_MOVES,
                       &solution, error));
    add_any(move, &solution->moves, random);
    *footing = solution->moves.count               ? NIMTIX_WINS
               : solution->winner == NIMTIX_SECOND ? NIMTIX_RESISTS
                                                   : NIMTIX_ESTIMATED;
    nimtix_solution_free(solution);
    if (*footing == NIMTIX_ESTIMATED)
        TRY(estimated_move(solver, position, random, move, error));
    return move->length ? NIMTIX_OK : hardest_move(solver, position, random, move, error);
}

nimtix_status nimtix_choose_move(nimtix_solver *solver, const nimtix_position *position, nimtix_level level,
                                 uint64_t seed, char **move, nimtix_footing *footing, nimtix_error *error)
{
    *move = NULL;
    if (level < NIMTIX_EASY || level > NIMTIX_PERFECT)
        return BAD_INPUT(error, "the computer's level must be easy, medium, hard or perfect");
    if (nimtix_position_is_over(position))
        return BAD_INPUT(error, "the game is over");
    uint64_t digest = position->left;
    for (size_t i = 0; i < position->pile_count; i++)
        digest = hash_with(digest, position->piles[i]);
    random_source random = random_from(seed, digest);
    nimtix_footing found = NIMTIX_UNEXAMINED;
    text chosen = {0};
    nimtix_status status =
        looks(position, level, &random)
            ? NIMTIX_OK
            : careless_move(solver, position, levels[level].horizon, &random, &chosen, error);
    if (!status && !chosen.length)
        status = considered_move(solver, position, &random, &chosen, &found, error);
    if (footing)
        *footing = found;
    return text_finish(&chosen, status, move, error);
}
