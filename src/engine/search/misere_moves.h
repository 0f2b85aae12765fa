/* The positions of the misere search: their keys, and what each move leaves of them. */
#ifndef SEARCH_MISERE_MOVES_H
#define SEARCH_MISERE_MOVES_H

#include "engine/search/misere.h"

enum { RECENT_BITS = 14, NO_GUESS = UINT16_MAX };

/* A key is the product of the terms, then each part with its length. One that would not fit is NO_KEY, and is
 * never stored. A tame position needs none, and has 0. */
typedef wide_key search_key;
#define NO_KEY (~(wide_key)0)

typedef struct {
    search_key key;
    uint64_t left;    /* of a part, the counters beside the largest; of a term, the number of its option */
    uint64_t largest; /* the key of that largest part */
    int cost;
    uint16_t known;
    uint16_t value; /* 1 for a counter; or all of a tame position's value */
    uint16_t guess; /* its normal value, or NO_GUESS */
    bool has_parts;
    uint8_t mover; /* the place of the part, or of the term after the parts */
} option;

/* Some counters just as they lay: their largest part, if that is too large for a term, or else their terms.
 */
typedef struct {
    counter_set counters, part, rest;
    uint64_t product;
    tally all;
    int16_t cost;
    bool is_mirrored;
} leftover;

/* What a move that was once recalled left of a part. */
typedef struct {
    counter_set part, left;
} reply;

typedef struct {
    misere_position at;
    wide_key product; /* of its terms */
    int16_t costs[MOST_PARTS];
    bool is_mirrored[MOST_PARTS];
} turn;

typedef struct {
    searcher base;
    misere_space *space;
    nimtix_status *failure;
    nimtix_error *error;
    int shared_from; /* cost */
    turn *line;      /* the position in hand is line[base.depth - 1] */
    option *stack, *top;
    int *costs;
    parted *splits;
    leftover *recent;
    reply *replies;
} worker;

/* These two add options at `self->top`. The second adds those that leave a normal value of `value`, or with
 * `others` all the rest, and is false if the search must stop. */
void describe_moves_in_part(worker *self, const turn *now, int mover, const parted *splits, size_t count);
bool list_moves_in_terms(worker *self, const turn *now, int value, bool others);

/* Puts what an option leaves next in the line. */
void make_next_turn(worker *self, const option *move);

/* Readies a position to be searched. The option that led to it has counted its counter. */
void enter_turn(worker *self, turn *next);

/* A turn's position as an option, with a counter if `at` has one. */
option describe_turn(const misere_space *space, const turn *now);

#endif
