/* The question on the safe pairs of Wythoff's game, and help with playing it. */
#include "piles/golden.h"
#include "teach/ask_games.h"

enum { LARGEST_ASKED = 20, LARGEST_ON_THE_GRID = 20 };

static uint64_t partner_of(uint64_t size)
{
    uint64_t partner = 0;
    wythoff_partner(size, false, &partner);
    return partner;
}

static uint64_t gap(uint64_t one, uint64_t other)
{
    return LARGER(one, other) - SMALLER(one, other);
}

static nimtix_status pose_partner(exercise *posed, nimtix_error *error)
{
    (void)error;
    uint64_t size = posed->numbers[0], partner = partner_of(size), before;
    if (size > LARGEST_ASKED)
        return NIMTIX_OK;
    say(&posed->question,
        _("In Wythoff's game one pile has %" PRIu64 ". Which size of the other pile makes a safe pair?"),
        size);
    text_add(&posed->hint, _("List the safe pairs, from 0 and 0. Each starts with the smallest number not "
                             "used yet, and its difference is 1 more."));
    wythoff_pair(gap(size, partner) - 1, false, &before);
    text_addf(&posed->second_hint, _("The safe pair just before this one is %" PRIu64 " and %" PRIu64 "."),
              before, partner_of(before));
    add_number_answer(posed, partner);
    show_safe_pairs(&posed->working, gap(size, partner), false);
    say(&posed->working, _("So %" PRIu64 " goes with %" PRIu64 "."), size, partner);
    return NIMTIX_OK;
}

static nimtix_status aim_partner(const exercise *posed, const char *answer, text *hint, nimtix_error *error)
{
    uint64_t piles[2] = {posed->numbers[0], number_in(answer)};
    nimtix_rules rules = {.size = sizeof rules, .game = "wythoff"};
    nimtix_position *position;
    nimtix_solution *solution;
    TRY(nimtix_position_from_piles(piles, 2, &rules, &position, error));
    nimtix_status status = nimtix_solve(posed->solver, position, NULL, &solution, error);
    nimtix_position_free(position);
    TRY(status);
    game_move move = move_list_at(&solution->winning, 0);
    for (size_t i = 0; i < move.take_count; i++)
        piles[move.takes[i].pile] -= move.takes[i].amount;
    text_addf(hint,
              _("From %" PRIu64 " and %s, one move leaves the safe pair %" PRIu64 " and %" PRIu64
                ". So yours is not safe."),
              posed->numbers[0], answer, piles[0], piles[1]);
    nimtix_solution_free(solution);
    return NIMTIX_OK;
}

const task ask_partner = {"partner", NIMTIX_WANTS_TEXT, {0}, pose_partner, read_number_answer, aim_partner};

static bool is_worth_asking(const nimtix_position *position)
{
    return position->piles[0] && position->piles[1];
}

static const char *first_hint(const exercise *posed)
{
    (void)posed;
    return _("List the safe pairs. Can a move leave one? Try each pile, and then both at once.");
}

static void point_to_move(text *hint, const nimtix_position *position, game_move winning)
{
    if (winning.take_count > 1)
        text_add(hint, _("There is a winning move that takes from both piles."));
    else
        text_addf(hint, _("There is a winning move that keeps a pile of %" PRIu64 " as it is."),
                  position->piles[1 - winning.takes[0].pile]);
}

static nimtix_status write_working(exercise *posed, nimtix_error *error)
{
    if (largest_pile(posed->position) > LARGEST_ON_THE_GRID)
        return explain_wythoff(posed->solver, &posed->working, posed->solution, error);
    show_queens_grid(&posed->working, posed->position, (size_t)largest_pile(posed->position) + 1);
    say(&posed->working, posed->solution->winner == NIMTIX_FIRST
                             ? _("The queen can reach a safe square, so the first player wins.")
                             : _("The queen is on a safe square, so the second player wins."));
    return NIMTIX_OK;
}

static void write_mistake(text *hint, const exercise *posed, game_move move, const nimtix_position *after)
{
    bool only_both = posed->solution->winning.count > 0;
    for (size_t i = 0; i < posed->solution->winning.count; i++)
        only_both &= move_list_at(&posed->solution->winning, i).take_count > 1;
    if (after->piles[0] && after->piles[0] == after->piles[1])
        text_add_sentence(hint, _("Equal piles are safe in Nim, but here a move can take from both."));
    else if (only_both && move.take_count == 1)
        text_add_sentence(hint, _("Remember that you may take from both piles."));
}

const coach queen_coach = {
    .is_worth_asking = is_worth_asking,
    .first_hint = first_hint,
    .point_to_move = point_to_move,
    .write_working = write_working,
    .write_mistake = write_mistake,
    .names_positions = true,
};
