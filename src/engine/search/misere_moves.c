#include "engine/search/misere_moves.h"

#include <string.h>

static uint32_t handle_of(const misere_space *space, counter_set key)
{
    const small_part *found =
        hash_find(&space->small_parts, &SMALL_PARTS, hash_of_mark(&SMALL_PARTS, &key), &key, NULL);
    return found->handle;
}

static void add_part(misere_position *to, counter_set key)
{
    int place = to->part_count++;
    for (; place && to->parts[place - 1] < key; place--)
        to->parts[place] = to->parts[place - 1];
    to->parts[place] = key;
}

static void add_key(const misere_space *space, misere_position *to, counter_set key)
{
    if (count_bits(key) > space->small_counters)
        add_part(to, key);
    else if (key)
        sum_add(&space->terms, &to->small, handle_of(space, key));
}

void misere_add_counters(const misere_space *space, misere_position *to, counter_set counters)
{
    for (parted sum = {.rest = counters}; sum.rest;) {
        sum = space->in->split(space->in, sum.rest);
        add_key(space, to, sum.key);
    }
}

static wide_key product_without(const term_table *table, const term_sum *sum, size_t left_out)
{
    wide_key product = 1;
    for (size_t i = 0; i < sum->count; i++)
        product = i == left_out ? product : key_times(product, table->terms.at[sum->terms[i]].prime);
    return product;
}

static leftover *recent_slot(const worker *self, counter_set counters)
{
    return &self->recent[memo_hash(counters) >> (64 - RECENT_BITS)];
}

static const leftover *leftover_of(worker *self, counter_set counters)
{
    leftover *found = recent_slot(self, counters);
    if (found->counters == counters)
        return found;
    const misere_space *space = self->space;
    parted sum = space->in->split(space->in, counters);
    if (sum.counters > space->small_counters) {
        *found = (leftover){counters, sum.key, sum.rest, 1, .cost = sum.cost, .is_mirrored = sum.value};
        return found;
    }
    leftover small = sum.rest ? *leftover_of(self, sum.rest) : (leftover){.product = 1};
    uint32_t handle = sum.key ? handle_of(space, sum.key) : 0;
    wide_key product = key_times(small.product, space->terms.terms.at[handle / 2].prime);
    small.counters = counters;
    small.product = product >> 64 ? 0 : (uint64_t)product;
    small.all = tally_plus(small.all, tally_of(&space->terms, handle));
    *found = small;
    return found;
}

/* The large parts of an option, in decreasing order. */
typedef struct {
    int count, cost;
    struct {
        counter_set key;
        bool is_mirrored;
    } of[MOST_PARTS];
} part_list;

static inline void list_part(part_list *list, counter_set key, int cost, bool is_mirrored)
{
    int place = list->count++;
    for (; place && list->of[place - 1].key < key; place--)
        list->of[place] = list->of[place - 1];
    list->of[place].key = key;
    list->of[place].is_mirrored = is_mirrored;
    list->cost += cost;
}

static void parts_without(const turn *now, int left_out, part_list *list)
{
    list->count = list->cost = 0;
    for (int i = 0; i < now->at.part_count; i++)
        if (i != left_out)
            list_part(list, now->at.parts[i], now->costs[i], now->is_mirrored[i]);
}

/* Some parts as the end of a key, and whether the second player can copy every move among them. */
typedef struct {
    wide_key bits;
    int length, cost;
    bool cancel;
} folded_parts;

static inline folded_parts fold(const misere_space *space, const part_list *list)
{
    folded_parts folded = {0, 1, list->cost, true};
    counter_set unpaired = 0;
    for (int i = 0; i < list->count; i++) {
        counter_set key = list->of[i].key;
        int length = binary_digits(key);
        folded.bits = (folded.bits << length | key) << 7 | (unsigned)(2 * length - 1);
        folded.length += length + 7;
        unpaired ^= list->of[i].is_mirrored ? 0 : key;
    }
    folded.cancel = !unpaired && !space->strays;
    return folded;
}

static inline void describe(option *move, const folded_parts *parts, wide_key product, tally small)
{
    bool fits = product && parts->length < 127 && !(product >> (127 - parts->length));
    bool is_tame = parts->length == 1 && !small.wild;
    move->key = is_tame ? 0 : fits ? product << parts->length | parts->bits : NO_KEY;
    move->value = (uint16_t)(is_tame ? tally_tame_value(small) : small.counter);
    move->has_parts = parts->length > 1;
    move->guess = parts->cancel ? small.normal : NO_GUESS;
    move->cost = parts->cost + small.effort;
}

/* Unless it is forced inline, gcc may find that a call to it has no effect, and drop it. */
static inline __attribute__((always_inline)) void prefetch_marks(const worker *self, const option *move)
{
    __builtin_prefetch(memo_marks(self->base.table, memo_wide_hash(move->key)));
}

void describe_moves_in_part(worker *self, const turn *now, int mover, const parted *splits, size_t count)
{
    const misere_space *space = self->space;
    wide_key others = now->product;
    part_list unmoved, list;
    for (size_t i = 0; i < count; i++)
        __builtin_prefetch(recent_slot(self, splits[i].rest));
    parts_without(now, mover, &unmoved);
    for (const parted *split = splits; split < splits + count; split++) {
        wide_key product = others;
        tally small = now->at.small.all;
        list.count = unmoved.count;
        list.cost = unmoved.cost;
        for (int i = 0; i < unmoved.count; i++)
            list.of[i] = unmoved.of[i];
        counter_set rest = split->rest, largest = split->key;
        if (split->counters > space->small_counters) {
            list_part(&list, largest, split->cost, split->value);
            largest = 0;
        }
        while (rest | largest) {
            const leftover *found = leftover_of(self, largest ? largest : rest);
            if (found->part)
                list_part(&list, found->part, found->cost, found->is_mirrored);
            product = key_times(product, found->product);
            small = tally_plus(small, found->all);
            rest = largest ? rest : found->rest;
            largest = 0;
        }
        option *move = self->top++;
        folded_parts parts = fold(space, &list);
        *move = (option){.left = split->rest, .largest = split->key, .mover = (uint8_t)mover};
        describe(move, &parts, product, small);
        prefetch_marks(self, move);
    }
}

bool list_moves_in_terms(worker *self, const turn *now, int value, bool others)
{
    misere_space *space = self->space;
    const term_sum *sum = &now->at.small;
    part_list list;
    parts_without(now, -1, &list);
    folded_parts parts = fold(space, &list);
    for (size_t place = 0; place < sum->count; place++) {
        uint32_t number = sum->terms[place];
        if (place && number == sum->terms[place - 1])
            continue;
        if (!space->terms.terms.at[number].option_count &&
            (*self->failure = space->list_options(space->context, number, self->error)))
            return false;
        const term *moved = &space->terms.terms.at[number];
        wide_key product = product_without(&space->terms, sum, place);
        tally rest = tally_minus(sum->all, moved->own);
        for (uint32_t i = moved->first_option; i < moved->first_option + moved->option_count; i++) {
            const term_option *left = &space->terms.options.at[i];
            if (((left->all.normal ^ rest.normal) == value) == others)
                continue;
            option *move = self->top++;
            *move = (option){.left = i, .mover = (uint8_t)(now->at.part_count + (int)place)};
            describe(move, &parts, key_times(product, left->product), tally_plus(rest, left->all));
            prefetch_marks(self, move);
        }
    }
    return true;
}

void enter_turn(worker *self, turn *next)
{
    tally *all = &next->at.small.all;
    all->normal ^= all->counter;
    all->counter = false;
    next->product = product_without(&self->space->terms, &next->at.small, SIZE_MAX);
    for (int i = 0; i < next->at.part_count; i++) {
        const leftover *part = leftover_of(self, next->at.parts[i]);
        next->costs[i] = part->cost;
        next->is_mirrored[i] = part->is_mirrored;
    }
}

void make_next_turn(worker *self, const option *move)
{
    const misere_space *space = self->space;
    const misere_position *from = &self->line[self->base.depth - 1].at;
    misere_position *to = &self->line[self->base.depth].at;
    memcpy(to, from, offsetof(misere_position, small.terms) + from->small.count * sizeof *from->small.terms);
    if (move->mover < from->part_count) {
        for (int i = move->mover; ++i < from->part_count;)
            to->parts[i - 1] = from->parts[i];
        to->part_count--;
        add_key(space, to, move->largest);
        misere_add_counters(space, to, move->left);
        return;
    }
    sum_remove(&space->terms, &to->small, 2 * from->small.terms[move->mover - from->part_count]);
    for (const uint32_t *left = space->terms.members.at + space->terms.options.at[move->left].first_term;
         *left; left++)
        sum_add(&space->terms, &to->small, 2 * *left);
}

option describe_turn(const misere_space *space, const turn *now)
{
    part_list list;
    option whole = {0};
    parts_without(now, -1, &list);
    folded_parts parts = fold(space, &list);
    describe(&whole, &parts, product_without(&space->terms, &now->at.small, SIZE_MAX), now->at.small.all);
    return whole;
}

wide_key misere_key(const misere_space *space, const misere_position *position)
{
    return describe_turn(space, &(turn){*position}).key;
}
