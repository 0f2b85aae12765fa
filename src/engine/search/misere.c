/* Most misere positions have the value that they have under the normal ending. So where that is known, the
 * options that it favours are listed first, and an unsafe position seldom costs more than one of them. */
#include "engine/search/misere_moves.h"
#include "engine/search/skeleton.h"

enum { REPLY_BITS = 14, BATCH = 8 /* of options */ };

static facts facts_of(const worker *self, search_key key)
{
    return key ? memo_find_wide(self->base.table, key) : EXACT;
}

static void learn(worker *self, search_key key, facts learnt)
{
    self->base.added += key != NO_KEY && memo_add_wide(self->base.table, key, learnt);
}

static uint64_t hash_of(search_key key)
{
    return memo_wide_hash(key);
}

static bool is_whole(const option *move)
{
    (void)move;
    return true;
}

/* The weights were fitted with those of grid.c. */
static int cost_of(const option *move, int value)
{
    enum { UNLIKELY = 1 << 16 };
    if (move->guess != NO_GUESS)
        return move->guess == value ? move->cost * 5 / 8 : move->cost + (move->has_parts ? 0 : UNLIKELY);
    int ruled_out = (move->known & 1) + (move->known >> 1 & 1) + (move->known > 3);
    return move->cost - 10 * (value ^ move->value) - 17 * ruled_out;
}

/* One of the latest options, from `first` on, that is known to be worth what is wanted; or NULL. */
static const option *recall_wanted(const worker *self, const node *at, const option *first)
{
    for (const option *move = first; at->wanted != ANY_VALUE && move < self->top; move++) {
        int value = at->wanted ^ move->value;
        if ((!move->key || memo_may_be_worth(self->base.table, hash_of(move->key), value)) &&
            confirms(facts_of(self, move->key), value))
            return move;
    }
    return NULL;
}

/* Keeps those whose values are not known. */
static void look_up(worker *self, node *at, option *first)
{
    for (const option *move = first; move < self->top; move++)
        __builtin_prefetch(memo_wide_bucket(self->base.table, hash_of(move->key)));
    for (option *move = first; move < self->top; move++) {
        move->known = (uint16_t)facts_of(self, move->key);
        int value = move->known ^ EXACT ^ move->value;
        if (move->known & EXACT && value < 64)
            at->seen |= bit((uint64_t)value);
        else
            at->options[at->open++] = *move;
    }
}

/* The same move mostly serves beside any terms of the same normal value. */
static reply *last_reply(const worker *self, const turn *now, int mover, int wanted)
{
    uint64_t hash = (uint64_t)(now->at.small.all.normal ^ wanted) + 256 * (uint64_t)mover;
    for (int i = 0; i < now->at.part_count; i++)
        hash = memo_hash(hash * 0x9e3779b97f4a7c15 + now->at.parts[i]);
    return &self->replies[hash >> (64 - REPLY_BITS)];
}

static bool recall_last_replies(worker *self, const node *at, const turn *now)
{
    const frame *in = self->space->in;
    option *first = self->top;
    for (int i = 0; i < now->at.part_count; i++) {
        const reply *last = last_reply(self, now, i, at->wanted);
        if (last->part != now->at.parts[i])
            continue;
        parted split = in->split(in, last->left);
        describe_moves_in_part(self, now, i, &split, 1);
    }
    bool recalled = recall_wanted(self, at, first);
    self->top = first;
    return recalled;
}

/* Makes the moves in a part a few at a time, until one is recalled. */
static bool recall_in_part(worker *self, const node *at, const turn *now, int mover)
{
    const frame *in = self->space->in;
    counter_set part = now->at.parts[mover], left[BATCH];
    size_t moves = in->moves(in, part, self->splits);
    for (size_t made = 0; made < moves; made += BATCH) {
        size_t count = SMALLER(moves - made, BATCH);
        const option *batch = self->top;
        for (size_t i = 0; i < count; i++)
            left[i] = self->splits[made + i].rest;
        in->split_options(in, part, self->splits + made, count);
        describe_moves_in_part(self, now, mover, self->splits + made, count);
        const option *found = recall_wanted(self, at, batch);
        if (found) {
            *last_reply(self, now, mover, at->wanted) = (reply){part, left[found - batch]};
            return true;
        }
    }
    return false;
}

/* The largest part whose moves cannot all be copied, in itself or in a twin; or -1. */
static int first_unmatched(const turn *now)
{
    for (int i = 0; i < now->at.part_count; i++) {
        if (i + 1 < now->at.part_count && now->at.parts[i] == now->at.parts[i + 1])
            i++;
        else if (!now->is_mirrored[i])
            return i;
    }
    return -1;
}

/* Many positions have an option that is known to be worth what is wanted. So nothing else is looked up
 * until none has been recalled. */
static bool list_options(worker *self, node *at)
{
    const turn *now = &self->line[self->base.depth - 1];
    option *first = self->top = at->options + at->open;
    bool by_guess = !now->at.part_count && at->wanted != ANY_VALUE;
    at->has_all = !by_guess || at->rounds;
    int lead = self->space->strays ? -1 : first_unmatched(now);
    bool recalled = recall_last_replies(self, at, now) || (lead >= 0 && recall_in_part(self, at, now, lead));
    const option *in_terms = self->top;
    if (!recalled && !list_moves_in_terms(self, now, by_guess ? at->wanted : -1, at->has_all))
        return false;
    recalled = recalled || recall_wanted(self, at, in_terms);
    for (int i = 0; i < now->at.part_count && !recalled; i++)
        recalled =
            i != lead && (!i || now->at.parts[i] != now->at.parts[i - 1]) && recall_in_part(self, at, now, i);
    self->base.steps += (size_t)(self->top - first) + 1;
    if (recalled)
        at->seen |= bit((uint64_t)at->wanted);
    else
        look_up(self, at, first);
    self->top = at->options + at->open;
    return true;
}

static int examine_next(worker *self, const option *move, int wanted)
{
    node at = {move->key, self->top, .wanted = wanted < EXCLUDABLE ? wanted : ANY_VALUE,
               .is_shared = move->cost >= self->shared_from};
    int found = examine(self, &at);
    self->top = at.options;
    return found;
}

/* Of the position that has been entered. A likelier value that is less would have to be ruled out anyway. */
static int next_is_worth(worker *self, const option *move, int wanted)
{
    int guess = move->guess == NO_GUESS ? wanted : move->guess ^ move->value;
    int found = guess < wanted && !settles(facts_of(self, move->key), guess) ? examine_next(self, move, guess)
                                                                             : ANY_VALUE;
    found = found == ANY_VALUE ? examine_next(self, move, wanted) : found;
    return found == STOPPED ? STOPPED : found == wanted;
}

static int option_is_worth(worker *self, option *move, int wanted)
{
    wanted ^= move->value;
    facts known = facts_of(self, move->key);
    if (!settles(known, wanted)) {
        make_next_turn(self, move);
        enter_turn(self, &self->line[self->base.depth]);
        int found = next_is_worth(self, move, wanted);
        if (!found && wanted < EXCLUDABLE && !(move->known & EXACT))
            move->known |= (uint16_t)(1U << wanted);
        return found;
    }
    move->known = (uint16_t)known;
    return confirms(known, wanted);
}

typedef struct {
    misere_space *space;
    const misere_position *position;
    game_bounds most;
    int wanted;
    nimtix_status *failure;
    nimtix_error *error;
} question;

/* What lasts from one question to the next comes first, so that it does not move. */
static size_t lay_out(const question *asked, worker *self)
{
    size_t turns = asked->most.moves + 1, splits = asked->space->in ? asked->most.options : 0;
    size_t recent = (sizeof(worker) + 63) / 64 * 64;
    size_t replies = recent + (asked->space->in ? sizeof(leftover) << RECENT_BITS : 0);
    size_t stack = replies + (asked->space->in ? sizeof(reply) << REPLY_BITS : 0);
    size_t line = stack + turns * asked->most.options * sizeof(option), split = line + turns * sizeof(turn);
    size_t costs = split + splits * sizeof(parted);
    if (self) {
        char *room = (char *)self;
        self->recent = (void *)(room + recent);
        self->replies = (void *)(room + replies);
        self->top = self->stack = (void *)(room + stack);
        self->line = (void *)(room + line);
        self->splits = (void *)(room + split);
        self->costs = (void *)(room + costs);
    }
    return costs + turns * asked->most.options * sizeof(int);
}

static int answer_on_thread(searcher *base, const void *context)
{
    const question *asked = context;
    worker *self = (worker *)base;
    *self = (worker){*base, asked->space, asked->failure, asked->error};
    lay_out(asked, self);
    self->line->at = *asked->position;
    enter_turn(self, self->line);
    turn whole = *self->line;
    whole.at.small.all = asked->position->small.all; /* with its counter */
    option start = describe_turn(asked->space, &whole);
    self->shared_from = least_shared(asked->space->shared_from, start.cost);
    facts known = facts_of(self, start.key);
    if (asked->wanted != ANY_VALUE) {
        int wanted = asked->wanted ^ start.value;
        return settles(known, wanted) ? confirms(known, wanted) : next_is_worth(self, &start, wanted);
    }
    int value = known & EXACT ? (int)(known ^ EXACT) : examine_next(self, &start, ANY_VALUE);
    return value == STOPPED ? STOPPED : value ^ start.value;
}

nimtix_status misere_ask(misere_space *space, const misere_position *position, game_bounds most, int wanted,
                         search_budget *budget, int *answer, nimtix_error *error)
{
    if (!position->part_count && !position->small.all.wild) {
        int value = tally_tame_value(position->small.all);
        *answer = wanted == ANY_VALUE ? value : value == wanted;
        return NIMTIX_OK;
    }
    nimtix_status failure = NIMTIX_OK;
    question asked = {space, position, most, wanted, &failure, error};
    search_task task = {answer_on_thread, &asked, lay_out(&asked, NULL), 1, &failure};
    search_budget within = *budget;
    within.limits.spent += misere_space_bytes(space) - crew_bytes(&space->crew);
    within.limits.threads = space->list_options ? 1 : within.limits.threads;
    space->crew.table.wide = true;
    nimtix_status status = crew_ask(&space->crew, &task, &within, answer, error);
    budget->spent = within.spent;
    return status;
}

uint64_t misere_space_bytes(const misere_space *space)
{
    return terms_bytes(&space->terms) + space->small_parts.bytes + crew_bytes(&space->crew);
}

void misere_space_free(misere_space *space)
{
    terms_free(&space->terms);
    crew_free(&space->crew);
    hash_free(&space->small_parts);
}
