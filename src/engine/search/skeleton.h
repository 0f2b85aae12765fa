/* The search itself, which each ending compiles for its own positions. A game is worth n if no option is, and
 * it is not worth less, so one option can settle "no" (Lemoine and Viennot, "Nimbers are inevitable").
 *
 * A file first defines three types: `search_key`; `option`, which has a `key`, the facts `known` of it, and a
 * `value` to add to the key's; and `worker`, which begins with a searcher called `base`, and has a `stack` of
 * options with as many `costs`. It then includes this, and defines the functions that are only declared here.
 */
#include <math.h>

#include "engine/search/searcher.h"

enum { SETTLED = -2 }; /* another thread has answered for the position */

/* A position, its options so far, and the values that they are known to have. */
typedef struct {
    search_key key;
    option *options;
    size_t open; /* those whose values are not known lie first */
    uint64_t seen;
    int wanted;
    int rounds;     /* of list_options() */
    bool has_all;   /* of its options */
    bool is_shared; /* it lasts long enough for another thread to help */
    facts learnt;   /* by another thread meanwhile */
} node;

static facts facts_of(const worker *self, search_key key);
static void learn(worker *self, search_key key, facts learnt);
static uint64_t hash_of(search_key key);

/* Adds some more of the options, the likeliest to be of the wanted value first, and looks them up. It may
 * stop at one that is. False if the search must stop. */
static bool list_options(worker *self, node *at);

/* Whether the facts about an option's key tell of the whole option. */
static bool is_whole(const option *move);
static int cost_of(const option *move, int value);

/* 1, 0 or STOPPED. */
static int option_is_worth(worker *self, option *move, int value);

static bool confirms(facts known, int value)
{
    return known == (EXACT | (facts)value);
}

static bool settles(facts known, int value)
{
    return known & EXACT || (value < EXCLUDABLE && known >> value & 1);
}

/* Some help is wasted on options that prove not to be needed. So only positions that are large for the
 * question get any. */
static int least_shared(int least, int size_of_question)
{
    return LARGER(least, size_of_question * 3 / 5);
}

static bool has_seen(const node *at, int value)
{
    return value < 64 && has_bit(at->seen, (uint64_t)value);
}

/* Brings the options that may be worth `value` to the front, and counts them. */
static size_t open_options(node *at, int value, int *costs)
{
    size_t open = 0;
    for (size_t i = 0; i < at->open; i++) {
        option move = at->options[i];
        if (is_whole(&move) && !confirms(move.known, value ^ move.value) &&
            settles(move.known, value ^ move.value))
            continue;
        at->options[i] = at->options[open];
        costs[open] = cost_of(&move, value);
        at->options[open++] = move;
    }
    return open;
}

static void swap_options(option *a, option *b)
{
    option kept = *a;
    *a = *b;
    *b = kept;
}

/* As option_is_worth(), marked as busy. If it is so already and `may_wait`, the option is left for later. */
static int share_option(worker *self, option *move, int value, bool may_wait, bool *put_off)
{
    uint64_t hash = memo_hash(hash_of(move->key) + (uint64_t)(value ^ move->value));
    _Atomic uint32_t *mark = &self->base.busy[hash >> (64 - BUSY_BITS)];
    uint32_t name = (uint32_t)(hash >> 16) | 1;
    *put_off = may_wait && atomic_load_explicit(mark, memory_order_relaxed) == name;
    if (*put_off)
        return 0;
    atomic_store_explicit(mark, name, memory_order_relaxed);
    int found = option_is_worth(self, move, value);
    atomic_store_explicit(mark, 0, memory_order_relaxed);
    return found;
}

/* Most of a proof lies in the options of the question, and in the options of the one reply to each. Those
 * from `waiting` up to `next`, and from `open` on, are settled, and the table knows of more. The dear ones
 * come last and take most of the time, so they count for more. */
static void note_progress(worker *self, const node *at, int value, size_t waiting, size_t next, size_t open)
{
    enum { COST_TO_DOUBLE = 32 };
    searcher *base = &self->base;
    double whole = 0, settled = 0, in_hand = 0;
    for (size_t i = 0; i < at->open; i++) {
        const option *move = &at->options[i];
        double weight = exp2(fmin((double)move->cost / COST_TO_DOUBLE, 500));
        whole += weight;
        if ((waiting <= i && i < next) || i >= open ||
            (is_whole(move) && settles(facts_of(self, move->key), value ^ move->value)))
            settled += weight;
        else if (move->key == at->options[next].key)
            in_hand += weight;
    }
    if (base->depth == 1) {
        base->done = base->settled = settled / whole;
        base->share = in_hand / whole;
    } else {
        base->done = base->settled + base->share * settled / whole;
        base->is_news_wanted = false;
    }
}

/* The first few tries mostly settle it, so the cheapest is picked afresh for each, and nothing is sorted. */
static void bring_cheapest(option *options, int *costs, size_t count)
{
    size_t cheapest = 0;
    int least = costs[0];
    for (size_t i = 1; i < count; i++) {
        cheapest = costs[i] < least ? i : cheapest;
        least = SMALLER(least, costs[i]);
    }
    costs[cheapest] = costs[0];
    swap_options(options, options + cheapest);
}

/* Whether one of the options so far is worth `value`; or STOPPED, or SETTLED. */
static int has_option_worth(worker *self, node *at, int value)
{
    if (has_seen(at, value))
        return 1;
    bool shared = self->base.busy && at->is_shared;
    int *costs = self->costs + (at->options - self->stack);
    size_t open = open_options(at, value, costs);
    for (bool first_round = true; open; first_round = false) {
        size_t waiting = 0;
        for (size_t i = 0; i < open; i++) {
            option *move = &at->options[i];
            bool put_off = false;
            if (first_round)
                bring_cheapest(move, costs + i, open - i);
            if (self->base.depth == 1 ? self->base.is_watched
                                      : self->base.depth == 3 && self->base.is_news_wanted)
                note_progress(self, at, value, waiting, i, open);
            /* The first is so likely to settle it that every thread helps with that one. */
            int found = shared ? share_option(self, move, value, first_round && i, &put_off)
                               : option_is_worth(self, move, value);
            if (found)
                return found;
            at->learnt = shared ? facts_of(self, at->key) : 0;
            if (settles(at->learnt, at->wanted))
                return SETTLED;
            if (put_off)
                swap_options(&at->options[waiting++], move);
        }
        open = waiting;
    }
    return 0;
}

/* The wanted value comes first, since one option can rule it out; then the others from 0 up. */
static int decide(worker *self, node *at)
{
    int found = 0;
    for (; !found && !at->has_all; at->rounds++) {
        if (!list_options(self, at))
            return STOPPED;
        found = at->wanted == ANY_VALUE ? 0 : has_option_worth(self, at, at->wanted);
    }
    facts seen = (facts)at->seen & (EXACT - 1);
    if (found == 1)
        learn(self, at->key, seen | 1U << at->wanted);
    if (found)
        return found == 1 ? ANY_VALUE : found;
    for (int value = 0;; value++) {
        facts known = facts_of(self, at->key);
        if (known & EXACT)
            return (int)(known ^ EXACT);
        found = value == at->wanted ? 0 : settles(known, value) ? 1 : has_option_worth(self, at, value);
        if (found < 0)
            return found;
        if (!found) {
            learn(self, at->key, EXACT | (facts)value);
            return value;
        }
        if (value < EXCLUDABLE && !has_seen(at, value))
            learn(self, at->key, seen | 1U << value);
    }
}

/* The value of a position that has some move; or ANY_VALUE, once it is known not to be the wanted one, which
 * is below EXCLUDABLE; or STOPPED. */
static int examine(worker *self, node *at)
{
    searcher *base = &self->base;
    if (base->steps >= base->patience && !base->go_on(base))
        return STOPPED;
    base->depth++;
    int found = decide(self, at);
    base->depth--;
    if (found != SETTLED)
        return found;
    return at->learnt & EXACT ? (int)(at->learnt ^ EXACT) : ANY_VALUE;
}
