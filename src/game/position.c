#include "game/position.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"

static nimtix_status resolve_rules(const nimtix_rules *given, bool on_board, nimtix_rules *rules,
                                   nimtix_error *error)
{
    TRY(options_read(rules, sizeof *rules, given, error));
    rules->size = sizeof *rules;
    if (rules->ending == NIMTIX_USUAL_ENDING)
        rules->ending = on_board ? NIMTIX_MISERE : NIMTIX_NORMAL;
    if (rules->ending != NIMTIX_NORMAL && rules->ending != NIMTIX_MISERE)
        return BAD_INPUT(error, "the ending must be normal or misere");
    rules->moore = LARGER(rules->moore, 1);
    rules->min_take = LARGER(rules->min_take, 1);
    if (on_board && rules->moore > 1)
        return BAD_INPUT(error, "Moore's rule (--moore) is for piles, and this position is a board");
    if (!on_board && rules->min_take > 1)
        return BAD_INPUT(error, "a least take (--min-take) is for boards, and this position is piles");
    if (rules->max_take && rules->max_take < rules->min_take)
        return BAD_INPUT(
            error, "no move can take at least %" PRIu64 " (--min-take) and at most %" PRIu64 " (--max-take)",
            rules->min_take, rules->max_take);
    return NIMTIX_OK;
}

static nimtix_status position_new(const nimtix_rules *rules, bool on_board, nimtix_position **position,
                                  nimtix_error *error)
{
    nimtix_rules resolved;
    *position = NULL;
    TRY(resolve_rules(rules, on_board, &resolved, error));
    *position = calloc(1, sizeof **position);
    if (!*position)
        return NO_MEMORY(error);
    atomic_init(&(*position)->references, 1);
    (*position)->rules = resolved;
    return NIMTIX_OK;
}

nimtix_status position_of_piles(uint64_t *piles, size_t count, const nimtix_rules *rules,
                                nimtix_position **position, nimtix_error *error)
{
    nimtix_status status = position_new(rules, false, position, error);
    if (status) {
        free(piles);
        return status;
    }
    (*position)->piles = piles;
    (*position)->pile_count = count;
    return NIMTIX_OK;
}

nimtix_status position_of_board(board *unfinished, counter_set left, const nimtix_rules *rules,
                                nimtix_position **position, nimtix_error *error)
{
    nimtix_status status = position_new(rules, true, position, error);
    if (!status)
        status = board_list_runs(unfinished, (*position)->rules.min_take, (*position)->rules.max_take, error);
    if (status) {
        board_release(unfinished);
        free(*position);
        *position = NULL;
        return status;
    }
    (*position)->board = unfinished;
    (*position)->left = left;
    return NIMTIX_OK;
}

nimtix_status position_with_counters(const nimtix_position *like, counter_set left,
                                     nimtix_position **position, nimtix_error *error)
{
    TRY(position_new(&like->rules, true, position, error));
    (*position)->board = board_share(like->board);
    (*position)->left = left;
    return NIMTIX_OK;
}

nimtix_status nimtix_position_from_piles(const uint64_t *piles, size_t count, const nimtix_rules *rules,
                                         nimtix_position **position, nimtix_error *error)
{
    *position = NULL;
    if (count < 1 || count > MAX_PILES)
        return BAD_INPUT(error, "there are %zu piles; a position has from 1 to 10,000,000", count);
    uint64_t *copy = malloc(count * sizeof *copy);
    if (!copy)
        return NO_MEMORY(error);
    memcpy(copy, piles, count * sizeof *copy);
    return position_of_piles(copy, count, rules, position, error);
}

nimtix_status position_after_takes(const nimtix_position *before, const pile_take *takes, size_t count,
                                   nimtix_position **after, nimtix_error *error)
{
    TRY(nimtix_position_from_piles(before->piles, before->pile_count, &before->rules, after, error));
    for (size_t i = 0; i < count; i++)
        (*after)->piles[takes[i].pile] -= takes[i].amount;
    return NIMTIX_OK;
}

static size_t next_full_pile(const uint64_t *piles, size_t pile_count, size_t from)
{
    while (from < pile_count && piles[from] == 0)
        from++;
    return from;
}

/* Dictionary order: add a take if there is room, else raise the last one, else move it on, else drop it. */
bool next_pile_move(const uint64_t *piles, size_t pile_count, const nimtix_rules *rules, pile_take *takes,
                    size_t *count)
{
    if (*count < rules->moore) {
        size_t pile = next_full_pile(piles, pile_count, *count ? takes[*count - 1].pile + 1 : 0);
        if (pile < pile_count) {
            takes[(*count)++] = (pile_take){pile, 1};
            return true;
        }
    }
    for (; *count; --*count) {
        pile_take *last = &takes[*count - 1];
        if (last->amount < most_to_take(rules, piles[last->pile])) {
            last->amount++;
            return true;
        }
        *last = (pile_take){next_full_pile(piles, pile_count, last->pile + 1), 1};
        if (last->pile < pile_count)
            return true;
    }
    return false;
}

pile_take *takes_new(const nimtix_position *position)
{
    return calloc((size_t)SMALLER(position->rules.moore, position->pile_count) + 1, sizeof(pile_take));
}

nimtix_position *nimtix_position_copy(const nimtix_position *position)
{
    nimtix_position *same = (nimtix_position *)position;
    if (same)
        atomic_fetch_add(&same->references, 1);
    return same;
}

void nimtix_position_free(nimtix_position *position)
{
    if (!position || atomic_fetch_sub(&position->references, 1) > 1)
        return;
    board_release(position->board);
    free(position->piles);
    free(position->notice);
    free(position);
}

const char *nimtix_position_notice(const nimtix_position *position)
{
    return position->notice;
}

void nimtix_position_rules(const nimtix_position *position, nimtix_rules *rules)
{
    options_write(rules, &position->rules, sizeof *rules);
}

bool nimtix_position_is_board(const nimtix_position *position)
{
    return position->board != NULL;
}

bool nimtix_position_is_over(const nimtix_position *position)
{
    if (position->board)
        return board_live_counters(position->board, position->left) == 0;
    return next_full_pile(position->piles, position->pile_count, 0) == position->pile_count;
}

size_t nimtix_position_places(const nimtix_position *position)
{
    return position->board ? (size_t)position->board->counters : position->pile_count;
}

uint64_t nimtix_position_counters_at(const nimtix_position *position, size_t number)
{
    if (number < 1 || number > nimtix_position_places(position))
        return 0;
    return position->board ? has_bit(position->left, number - 1) : position->piles[number - 1];
}

uint64_t largest_pile(const nimtix_position *position)
{
    uint64_t largest = 0;
    for (size_t i = 0; i < position->pile_count; i++)
        largest = LARGER(largest, position->piles[i]);
    return largest;
}
