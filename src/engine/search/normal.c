#include "engine/search/normal.h"

enum {
    SMALL_REST = 16,  /* leftovers of up to so many counters are valued before any option is searched */
    SMALL_PART = 12,  /* and such a part is valued outright, since every value will be asked about */
    SHARED_PART = 18, /* a smaller part is over before another thread could help */
    RECENT_BITS = 13,
    FIRST_BATCH = 8,     /* of options */
    RUNS_TO_A_STEP = 32, /* off a grid, each option goes through every run and every symmetry */
};

typedef counter_set search_key;
typedef parted option;

typedef struct {
    searcher base;
    const frame *in;
    int shared_from; /* counters */
    struct {
        counter_set counters;
        int value;
    } recent[1 << RECENT_BITS]; /* small leftovers, just as they lay */
    int *costs;                 /* after the stack */
    option *top, stack[];       /* room for the board's runs, once for each counter */
} worker;

#include "engine/search/skeleton.h"

static facts facts_of(const worker *self, search_key key)
{
    return key ? memo_find(self->base.table, key << self->in->shift) : EXACT;
}

static void learn(worker *self, search_key key, facts learnt)
{
    self->base.added += memo_add(self->base.table, key << self->in->shift, learnt);
}

static uint64_t hash_of(search_key key)
{
    return memo_hash(key);
}

static bool is_whole(const option *move)
{
    return !move->rest;
}

/* Counts up to four bits. Here count_bits() would be a call, since not every processor can count. */
static int few_bits(unsigned set)
{
    return (int)(UINT64_C(0x4332322132212110) >> 4 * set & 15);
}

/* An option that is known not to have many small values is the likelier to have this one. */
static int cost_of(const option *move, int value)
{
    return move->cost - 24 * few_bits(move->known & 15) + 5 * (move->value ^ value);
}

static int examine_part(worker *self, const parted *sum, int wanted)
{
    node at = {sum->key, self->top, .wanted = wanted, .is_shared = sum->counters >= self->shared_from};
    int found = examine(self, &at);
    self->top = at.options;
    return found;
}

static size_t recent_slot(counter_set placed)
{
    return (size_t)(memo_hash(placed) >> (64 - RECENT_BITS));
}

static int value_of(worker *self, counter_set counters)
{
    if (!counters)
        return 0;
    counter_set placed = counters << self->in->shift;
    size_t slot = recent_slot(placed);
    if (self->recent[slot].counters == placed)
        return self->recent[slot].value;
    parted sum = self->in->split(self->in, counters);
    facts known = facts_of(self, sum.key);
    int largest = known & EXACT ? (int)(known ^ EXACT) : examine_part(self, &sum, ANY_VALUE);
    int rest = largest == STOPPED ? STOPPED : value_of(self, sum.rest);
    if (rest == STOPPED)
        return STOPPED;
    self->recent[slot].counters = placed;
    return self->recent[slot].value = sum.value ^ largest ^ rest;
}

static bool value_rest(worker *self, option *move)
{
    int value = value_of(self, move->rest);
    move->value ^= (uint8_t)value;
    move->rest = 0;
    return value != STOPPED;
}

static int option_is_worth(worker *self, option *move, int wanted)
{
    if (move->rest && !value_rest(self, move))
        return STOPPED;
    wanted ^= move->value;
    facts known = facts_of(self, move->key);
    if (settles(known, wanted))
        return confirms(known, wanted);
    int counters = move->counters;
    if (wanted > counters)
        return 0;
    int found = examine_part(self, move, counters <= SMALL_PART || wanted >= EXCLUDABLE ? ANY_VALUE : wanted);
    return found == STOPPED ? STOPPED : found == wanted;
}

/* Notes an option's value if that is known, and otherwise keeps it open. */
static void look_up(worker *self, node *at, option *move)
{
    facts known = facts_of(self, move->key);
    bool is_valued = !move->rest && known & EXACT;
    at->seen |= (uint64_t)is_valued << ((known ^ move->value) & 63);
    at->options[at->open] = *move;
    at->options[at->open].known = (uint16_t)known;
    at->open += !is_valued;
}

/* Most parts have an option that is known to be worth what is wanted, so options are split a few at a time.
 * Each batch waits once for the table, so the batches grow, and leftovers are valued during the wait. */
static bool list_options(worker *self, node *at)
{
    const frame *in = self->in;
    at->has_all = true;
    self->top += in->moves(in, at->key, at->options);
    size_t count = FIRST_BATCH / 2;
    for (option *first = at->options; first < self->top && !has_seen(at, at->wanted); first += count) {
        count = SMALLER((size_t)(self->top - first), 2 * count);
        in->split_options(in, at->key, first, count);
        self->base.steps += count;
        for (size_t i = 0; i < count; i++) {
            __builtin_prefetch(memo_bucket(self->base.table, memo_hash(first[i].key << in->shift)));
            __builtin_prefetch(&self->recent[recent_slot(first[i].rest << in->shift)]);
        }
        for (option *move = first; move < first + count; move++)
            if (move->rest && move->other_counters <= SMALL_REST && !value_rest(self, move))
                return false;
        for (size_t i = 0; i < count; i++)
            look_up(self, at, first + i);
    }
    if (in->weigh && !has_seen(at, at->wanted))
        in->weigh(in, at->options, at->open);
    return true;
}

typedef struct {
    const frame *in;
    counter_set counters;
    int wanted;
    size_t room; /* of a worker's stack */
} question;

static int answer_on_thread(searcher *base, const void *context)
{
    const question *asked = context;
    worker *self = (worker *)base;
    self->in = asked->in;
    self->top = self->stack;
    self->costs = (void *)(self->stack + asked->room);
    self->shared_from = least_shared(SHARED_PART, count_bits(asked->counters));
    if (asked->wanted == ANY_VALUE)
        return value_of(self, asked->counters);
    parted sum = self->in->split(self->in, asked->counters);
    return option_is_worth(self, &sum, asked->wanted);
}

nimtix_status normal_ask(search_crew *crew, const board *on, const frame *in, counter_set counters,
                         int wanted, search_budget *budget, int *answer, nimtix_error *error)
{
    size_t room = on->run_count * (size_t)on->counters;
    search_task task = {
        .answer = answer_on_thread,
        .question = &(question){in, counters, wanted, room},
        .searcher_bytes = sizeof(worker) + room * (sizeof(option) + sizeof(int)),
        .step_weight =
            in->figure ? 4 + (uint64_t)in->figure->group.count / 2 + on->run_count / RUNS_TO_A_STEP : 1,
    };
    return crew_ask(crew, &task, budget, answer, error);
}
