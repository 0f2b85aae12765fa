/* One random position. Seeds depend on the order of every draw here. */
#include <stdlib.h>

#include "play/sampling.h"
#include "sample/population.h"

enum {
    MOST_EQUAL_MOVES = 4096, /* among more moves of piles, the kind's own quick choice is taken */
    STEPS_OF_A_MOVE = 32,
    MOST_STEPS_OF_A_GAME = 1 << 27
};

/* The remainder alone would favour small numbers in a range near 2^64. */
static uint64_t evenly_between(random_source *random, uint64_t least, uint64_t most)
{
    uint64_t width = most - least, bits = low_bits((uint64_t)binary_digits(width)), offset;
    do
        offset = random_next(random) & bits;
    while (offset > width);
    return least + offset;
}

#define EACH_BYTE 0x0101010101010101U

/* Byte i counts the bits of bytes 0 to i. */
static inline uint64_t running_counts(uint64_t bits)
{
    bits -= bits >> 1 & 0x55 * EACH_BYTE;
    bits = (bits & 0x33 * EACH_BYTE) + (bits >> 2 & 0x33 * EACH_BYTE);
    return ((bits + (bits >> 4)) & 0x0F * EACH_BYTE) * EACH_BYTE;
}

/* How many of the bytes, which are below 128, are at most `limit`. */
static inline uint64_t bytes_up_to(uint64_t bytes, uint64_t limit)
{
    return (((((limit | 0x80) * EACH_BYTE) - bytes) >> 7 & EACH_BYTE) * EACH_BYTE) >> 56;
}

/* The place of the member that has `rank` below it. It has no branches, since none could be foreseen. */
static inline uint64_t member_of_rank(uint64_t bits, uint64_t rank)
{
    uint64_t counts = running_counts(bits), shift = 8 * bytes_up_to(counts, rank) % 64;
    uint64_t spread = (bits >> shift & 0xFF) * EACH_BYTE & 0x8040201008040201U; /* bit i in byte i */
    uint64_t ones = (spread + 0x7F * EACH_BYTE) >> 7 & EACH_BYTE;
    return shift + bytes_up_to(ones * EACH_BYTE, rank - (counts << 8 >> shift & 0xFF));
}

/* The legal moves are a set of indexes, which each counter that goes thins out. */
static bool mask_from_game(const population *among, random_source *random, uint64_t *room, counter_set *mask)
{
    counter_set passed[MAX_COUNTERS], left = among->start->left;
    size_t count = 0, words = among->move_words;
    uint64_t *legal = room, *before = room + words; /* how many lie in the words before each */
    for (size_t i = 0; i < words; i++) {
        legal[i] = low_bits(among->move_count - 64 * i);
        before[i] = 64 * (uint64_t)i;
    }
    for (uint64_t moves = among->move_count, counters = among->total; moves && counters >= among->least;) {
        if (counters <= among->most)
            passed[count++] = left;
        uint64_t rank = random_below(random, moves);
        size_t word = 0;
        for (size_t i = 1; i < words; i++)
            word += before[i] <= rank;
        counter_set taken = among->moves[64 * word + member_of_rank(legal[word], rank - before[word])];
        left &= ~taken;
        FOR_EACH_BIT (counter, taken) {
            counters--;
            for (size_t i = 0; i < words; i++)
                legal[i] &= ~among->takers[counter * words + i];
        }
        moves = 0;
        for (size_t i = 0; i < words; i++) {
            before[i] = moves;
            moves += running_counts(legal[i]) >> 56;
        }
    }
    *mask = count ? passed[random_below(random, count)] : 0;
    return count > 0;
}

bool mask_at_random(const population *among, random_source *random, uint64_t *room, counter_set *mask)
{
    if (among->games)
        return mask_from_game(among, random, room, mask);
    uint64_t counters = evenly_between(random, among->least, among->most);
    *mask = random_subset(random, among->start->left, (int)counters);
    return true;
}

/* Deals to the piles in random order, each time any amount that leaves the total possible. */
static nimtix_status piles_by_counters(const population *among, random_source *random,
                                       nimtix_position **piles, nimtix_error *error)
{
    size_t count = among->start->pile_count, *order = calloc(count, sizeof *order);
    uint64_t left = evenly_between(random, among->least, among->most), room = among->total;
    nimtix_status status = order ? blank_piles(among, left, piles, error) : NO_MEMORY(error);
    for (size_t i = 0; !status && i < count; i++) {
        size_t other = (size_t)random_below(random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    for (size_t i = 0; !status && i < count; i++) {
        uint64_t full = among->start->piles[order[i]];
        room -= full;
        (*piles)->piles[order[i]] =
            evenly_between(random, left > room ? left - room : 0, SMALLER(full, left));
        left -= (*piles)->piles[order[i]];
    }
    free(order);
    return status;
}

/* Goes through at most `most` moves, and says how many there were. The cursor has the last. */
static uint64_t pass_moves(const nimtix_position *position, move_cursor *cursor, uint64_t most)
{
    uint64_t count = 0;
    *cursor = (move_cursor){.room = cursor->room};
    while (count < most && position->kind->next_move(position, cursor))
        count++;
    return count;
}

static nimtix_status play_at_random(nimtix_position **position, random_source *random, move_cursor *cursor,
                                    uint64_t *steps, nimtix_error *error)
{
    uint64_t count = pass_moves(*position, cursor, MOST_EQUAL_MOVES + 1);
    *steps += STEPS_OF_A_MOVE + count + (*position)->pile_count;
    if (count <= MOST_EQUAL_MOVES) {
        pass_moves(*position, cursor, random_between(random, 1, count));
        return position_play(position, cursor->move, error);
    }
    move_list chosen = {0};
    (*position)->kind->random_move(*position, random, &chosen);
    nimtix_status status = move_list_check(&chosen, NIMTIX_OK, error);
    if (!status)
        status = position_play(position, move_list_last(&chosen), error);
    move_list_free(&chosen);
    return status;
}

/* The nth position in range replaces the one that is kept with chance 1/n, so all are as likely. */
static nimtix_status piles_from_game(const population *among, random_source *random, uint64_t *steps,
                                     nimtix_position **piles, nimtix_error *error)
{
    nimtix_position *now = nimtix_position_copy(among->start);
    move_cursor cursor = {.room = takes_new(now)};
    nimtix_status status = cursor.room ? NIMTIX_OK : NO_MEMORY(error);
    for (uint64_t passed = 0, before = *steps; !status && !now->kind->is_over(now);) {
        uint64_t counters = counters_of((drawn){.piles = now});
        if (counters < among->least)
            break;
        if (counters <= among->most && random_below(random, ++passed) == 0) {
            nimtix_position_free(*piles);
            *piles = nimtix_position_copy(now);
        }
        status = *steps - before > MOST_STEPS_OF_A_GAME
                     ? OUT_OF_REACH(error, _("a random game from this start takes too long; sample it by "
                                             "number of counters"))
                     : play_at_random(&now, random, &cursor, steps, error);
    }
    if (status) {
        nimtix_position_free(*piles);
        *piles = NULL;
    }
    free(cursor.room);
    nimtix_position_free(now);
    return status;
}

nimtix_status piles_at_random(const population *among, random_source *random, uint64_t *steps,
                              nimtix_position **piles, nimtix_error *error)
{
    *piles = NULL;
    *steps += among->start->pile_count;
    return among->games ? piles_from_game(among, random, steps, piles, error)
                        : piles_by_counters(among, random, piles, error);
}
