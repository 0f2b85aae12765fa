/* What is known of each position's Grundy value, shared among threads. It may forget, but never confuses two
 * keys: the hash is one to one, its top bits pick the bucket, and an entry holds all the rest.
 *
 *     entry   | the hash, less its top FACT_BITS | facts |
 *
 * A wide table has keys of 127 bits, and keeps the upper half of each beside its entry. */
#ifndef SEARCH_MEMO_H
#define SEARCH_MEMO_H

#include <stdatomic.h>
#include <stddef.h>

#include "core/base/bits.h"

/* With EXACT, the other bits are the value. Without, bit n says that the value is not n. */
typedef unsigned facts;

enum { FACT_BITS = 12, EXCLUDABLE = FACT_BITS - 1, EXACT = 1 << EXCLUDABLE, WAYS = 4, VERSION_BITS = 10 };
enum { SHARED_MARK_BITS = 5 }; /* 2^this buckets have one word of marks */

/* In a wide bucket's first upper half, while a thread is writing to the bucket. */
#define BEING_WRITTEN (UINT64_C(1) << 63)

__extension__ typedef unsigned __int128 wide_key;

typedef struct {
    _Atomic uint64_t *words; /* each bucket has WAYS entries, filled in order, then any upper halves */
    int bits;                /* of a bucket's index: at least FACT_BITS */
    bool wide;
    /* Two words cannot be written at once. So a bucket's version, which it shares with others, is odd while
     * one key is replacing another, and a reader checks that it has not changed. */
    _Atomic uint32_t *versions;
    _Atomic uint64_t *marks; /* of a wide table: see memo_may_be_worth() */
} memo;

static inline uint64_t memo_bytes(const memo *table, int bits)
{
    uint64_t words = WAYS * sizeof(uint64_t) << bits;
    uint64_t marks = sizeof(uint64_t) << (bits - SHARED_MARK_BITS);
    return table->wide ? 2 * words + (sizeof(uint32_t) << VERSION_BITS) + marks : words;
}

static inline uint64_t memo_hash(uint64_t key)
{
    return (key ^ key >> 32) * 0x9e3779b97f4a7c15;
}

static inline uint64_t memo_wide_hash(wide_key key)
{
    return memo_hash((uint64_t)key ^ memo_hash((uint64_t)(key >> 64)));
}

static inline _Atomic uint64_t *memo_bucket(const memo *table, uint64_t hash)
{
    return table->words + (hash >> (64 - table->bits)) * WAYS;
}

static inline _Atomic uint64_t *memo_wide_bucket(const memo *table, uint64_t hash)
{
    return table->words + (hash >> (64 - table->bits)) * 2 * WAYS;
}

static inline uint64_t memo_upper_half(_Atomic uint64_t *home, int way)
{
    return atomic_load_explicit(&home[WAYS + way], memory_order_acquire) & ~(way ? 0 : BEING_WRITTEN);
}

static inline facts memo_find(const memo *table, uint64_t key)
{
    uint64_t hash = memo_hash(key), found = 0;
    _Atomic uint64_t *home = memo_bucket(table, hash);
    for (int i = 0; i < WAYS; i++) {
        uint64_t rest = atomic_load_explicit(&home[i], memory_order_relaxed) ^ hash << FACT_BITS;
        found = rest >> FACT_BITS || found ? found : rest;
    }
    return (facts)found;
}

static inline facts memo_find_wide(const memo *table, wide_key key)
{
    uint64_t hash = memo_wide_hash(key), found = 0;
    _Atomic uint64_t *home = memo_wide_bucket(table, hash);
    _Atomic uint32_t *version = &table->versions[hash >> (64 - VERSION_BITS)];
    uint32_t before = atomic_load_explicit(version, memory_order_acquire);
    for (int i = 0; i < WAYS; i++) {
        uint64_t rest = atomic_load_explicit(&home[i], memory_order_acquire) ^ hash << FACT_BITS;
        uint64_t upper = memo_upper_half(home, i) ^ (uint64_t)(key >> 64);
        found |= rest & -(uint64_t) !(rest >> FACT_BITS | upper);
    }
    return atomic_load_explicit(version, memory_order_relaxed) == (before & ~1U) ? (facts)found : 0;
}

static inline uint64_t memo_mark(uint64_t hash, int value)
{
    return bit((hash >> 18 ^ (uint64_t)value) & 63) | bit((hash >> 24 ^ (uint64_t)value) & 63) |
           bit((hash >> 30 ^ (uint64_t)value) & 63);
}

static inline _Atomic uint64_t *memo_marks(const memo *table, uint64_t hash)
{
    return &table->marks[hash >> (64 - table->bits + SHARED_MARK_BITS)];
}

/* False only if a wide table does not hold that value for the key. Few keys have a value, so this mostly is
 * false, and the marks are few enough to stay in the processor's cache. */
static inline bool memo_may_be_worth(const memo *table, uint64_t hash, int value)
{
    return !(memo_mark(hash, value) & ~atomic_load_explicit(memo_marks(table, hash), memory_order_relaxed));
}

/* These add to what is known, and say whether the key was new. A full bucket forgets its smallest position.
 */
bool memo_add(memo *table, uint64_t key, facts learnt);
bool memo_add_wide(memo *table, wide_key key, facts learnt);

typedef struct {
    wide_key key;
    facts known;
} memo_entry;

/* Copies out one bucket, and counts its entries; no thread may be using the table. */
int memo_list(const memo *table, uint64_t bucket, memo_entry entries[WAYS]);

/* Makes the table, or moves it into a larger one; no thread may be using it. False if there is no memory. */
bool memo_resize(memo *table, int bits, size_t threads);
void memo_free(memo *table);

#endif
