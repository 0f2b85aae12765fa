/* What a nimtix_position holds, and moves as data. */
#ifndef GAME_POSITION_H
#define GAME_POSITION_H

#include <nimtix/position.h>

#include "game/board.h"

enum {
    MAX_PILES = 10000000,
    MAX_DRAWN_PILES = 1000, /* above this, nothing is written out again for each move */
};

struct nimtix_position {
    atomic_size_t references;
    nimtix_rules rules; /* defaults resolved; max_take 0 is no limit */
    board *board;       /* NULL for piles */
    counter_set left;
    uint64_t *piles;
    size_t pile_count;
    char *notice;
};

/* Part of a move among piles, which are numbered from 0 in here. */
typedef struct {
    size_t pile;
    uint64_t amount;
} pile_take;

static inline bool is_misere(const nimtix_position *position)
{
    return position->rules.ending == NIMTIX_MISERE;
}

/* The most that one move may take from a pile of this size. */
static inline uint64_t most_to_take(const nimtix_rules *rules, uint64_t pile)
{
    return rules->max_take ? SMALLER(rules->max_take, pile) : pile;
}

/* These two take over `piles` or `unfinished`, even when they fail. The board's runs are listed here. */
nimtix_status position_of_piles(uint64_t *piles, size_t count, const nimtix_rules *rules,
                                nimtix_position **position, nimtix_error *error);
nimtix_status position_of_board(board *unfinished, counter_set left, const nimtix_rules *rules,
                                nimtix_position **position, nimtix_error *error);

/* The same board and rules with other counters. */
nimtix_status position_with_counters(const nimtix_position *like, counter_set left,
                                     nimtix_position **position, nimtix_error *error);

/* The takes must be legal. */
nimtix_status position_after_takes(const nimtix_position *before, const pile_take *takes, size_t count,
                                   nimtix_position **after, nimtix_error *error);

/* Steps through the legal moves among piles in the fixed order. Start with `*count` 0; `takes` has room
 * for as many piles as one move may touch. False when there is no further move. */
bool next_pile_move(const uint64_t *piles, size_t pile_count, const nimtix_rules *rules, pile_take *takes,
                    size_t *count);

/* Room for any one move of a position of piles. */
pile_take *takes_new(const nimtix_position *position);

uint64_t largest_pile(const nimtix_position *position);

#endif
