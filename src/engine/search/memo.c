#include "engine/search/memo.h"

#include "core/platform/platform.h"

static uint64_t unhashed(uint64_t hash)
{
    uint64_t folded = hash * 0xf1de83e19937733d; /* the inverse of memo_hash()'s factor */
    return folded ^ folded >> 32;
}

static wide_key key_at(const memo *table, _Atomic uint64_t *home, int way)
{
    uint64_t index = (uint64_t)(home - table->words) / WAYS >> table->wide;
    uint64_t entry = atomic_load_explicit(&home[way], memory_order_relaxed);
    uint64_t upper = table->wide ? memo_upper_half(home, way) : 0;
    return (wide_key)upper << 64 |
           (unhashed(index << (64 - table->bits) | entry >> FACT_BITS) ^ memo_hash(upper));
}

static int cheapest_way(const memo *table, _Atomic uint64_t *home)
{
    int cheapest = 0, fewest = 128;
    for (int i = 0; i < WAYS; i++) {
        wide_key key = key_at(table, home, i);
        int counters = count_bits((uint64_t)key) + count_bits((uint64_t)(key >> 64));
        cheapest = counters < fewest ? i : cheapest;
        fewest = SMALLER(fewest, counters);
    }
    return cheapest;
}

/* Threads that race here can lose a fact, but each entry is written whole, so none is ever false. */
bool memo_add(memo *table, uint64_t key, facts learnt)
{
    uint64_t hash = memo_hash(key), fresh = hash << FACT_BITS | learnt;
    _Atomic uint64_t *home = memo_bucket(table, hash);
    for (int i = 0; i < WAYS; i++) {
        uint64_t entry = atomic_load_explicit(&home[i], memory_order_relaxed);
        if (entry && (entry ^ fresh) >> FACT_BITS)
            continue;
        if (!(entry & EXACT))
            atomic_store_explicit(&home[i], learnt & EXACT ? fresh : fresh | entry, memory_order_relaxed);
        return !entry;
    }
    atomic_store_explicit(&home[cheapest_way(table, home)], fresh, memory_order_relaxed);
    return true;
}

/* The upper half comes first, so whoever sees a new entry sees that too. */
static void put_wide(_Atomic uint64_t *home, int way, uint64_t entry, uint64_t upper)
{
    atomic_store_explicit(&home[WAYS + way], upper | (way ? 0 : BEING_WRITTEN), memory_order_release);
    atomic_store_explicit(&home[way], entry, memory_order_release);
}

static bool replace_wide(memo *table, uint64_t hash, uint64_t entry, uint64_t upper)
{
    _Atomic uint64_t *home = memo_wide_bucket(table, hash);
    _Atomic uint32_t *version = &table->versions[hash >> (64 - VERSION_BITS)];
    uint32_t even = atomic_load_explicit(version, memory_order_relaxed) & ~1U;
    if (!atomic_compare_exchange_strong(version, &even, even + 1))
        return false;
    put_wide(home, cheapest_way(table, home), entry, upper);
    atomic_store_explicit(version, even + 2, memory_order_release);
    return true;
}

static bool write_wide(memo *table, uint64_t hash, uint64_t upper, facts learnt)
{
    uint64_t fresh = hash << FACT_BITS | learnt;
    _Atomic uint64_t *home = memo_wide_bucket(table, hash);
    if (learnt & EXACT)
        atomic_fetch_or_explicit(memo_marks(table, hash), memo_mark(hash, (int)(learnt ^ EXACT)),
                                 memory_order_relaxed);
    for (int way = 0; way < WAYS; way++) {
        uint64_t entry = atomic_load_explicit(&home[way], memory_order_relaxed);
        if (entry && ((entry ^ fresh) >> FACT_BITS || memo_upper_half(home, way) != upper))
            continue;
        if (!(entry & EXACT))
            put_wide(home, way, learnt & EXACT ? fresh : fresh | entry, upper);
        return !entry;
    }
    return replace_wide(table, hash, fresh, upper);
}

/* A thread that finds another writing lets its own fact go, and so never waits. The lock is in the bucket
 * itself, since any other place would keep passing from one processor's cache to another's. */
bool memo_add_wide(memo *table, wide_key key, facts learnt)
{
    uint64_t hash = memo_wide_hash(key);
    _Atomic uint64_t *home = memo_wide_bucket(table, hash);
    if (atomic_fetch_or_explicit(&home[WAYS], BEING_WRITTEN, memory_order_acquire) & BEING_WRITTEN)
        return false;
    bool is_new = write_wide(table, hash, (uint64_t)(key >> 64), learnt);
    atomic_store_explicit(&home[WAYS], memo_upper_half(home, 0), memory_order_release);
    return is_new;
}

typedef struct {
    const memo *from;
    memo *to;
    atomic_size_t next; /* bucket */
} removal;

enum { BUCKETS_AT_ONCE = 1 << 16 };

/* The top bits of a hash pick its bucket in both tables, so no two threads write to the same one. */
static void move_buckets(void *context, size_t worker)
{
    (void)worker;
    removal *job = context;
    size_t count = (size_t)1 << job->from->bits;
    for (size_t first; (first = atomic_fetch_add(&job->next, BUCKETS_AT_ONCE)) < count;)
        for (size_t bucket = first; bucket < SMALLER(first + BUCKETS_AT_ONCE, count); bucket++) {
            memo_entry entries[WAYS];
            int held = memo_list(job->from, bucket, entries);
            for (const memo_entry *one = entries; one < entries + held; one++)
                if (job->to->wide)
                    memo_add_wide(job->to, one->key, one->known);
                else
                    memo_add(job->to, (uint64_t)one->key, one->known);
        }
}

bool memo_resize(memo *table, int bits, size_t threads)
{
    memo larger = {pages_new(memo_bytes(table, bits)), bits, table->wide};
    if (!larger.words)
        return false;
    size_t stride = (size_t)WAYS << table->wide;
    larger.versions = (_Atomic uint32_t *)(larger.words + (stride << bits));
    larger.marks = table->wide ? (_Atomic uint64_t *)(larger.versions + (1 << VERSION_BITS)) : NULL;
    if (table->words)
        run_on_threads(LARGER(SMALLER(threads, ((size_t)1 << table->bits) / BUCKETS_AT_ONCE), 1),
                       move_buckets, &(removal){table, &larger});
    memo_free(table);
    *table = larger;
    return true;
}

int memo_list(const memo *table, uint64_t bucket, memo_entry entries[WAYS])
{
    _Atomic uint64_t *home = table->words + (bucket * WAYS << table->wide);
    int count = 0;
    for (; count < WAYS && home[count]; count++)
        entries[count] = (memo_entry){key_at(table, home, count), (facts)(home[count] & low_bits(FACT_BITS))};
    return count;
}

void memo_free(memo *table)
{
    if (table->words)
        pages_free(table->words, memo_bytes(table, table->bits));
    *table = (memo){.wide = table->wide};
}
