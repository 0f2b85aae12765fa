/* Endless puzzles: random positions, kept if they are new and of the kind and grade wanted. */
#include <stdlib.h>

#include "base/error.h"
#include "base/sorted.h"
#include "play/game.h"
#include "play/opponent.h"
#include "play/puzzle.h"
#include "play/sampling.h"

/* Small enough for any machine to solve, so that a seed's puzzles do not depend on its memory. */
enum { MOST_COUNTERS = 22, MOST_PILES = 32, TRIES = 4000, GRADES = 5 };

/* From Gardner's Figure 89, as transcribed in the public repository cameyo42/newLISP-Note. */
const char *const hein_problems[2] = {"...o/.ooo/oooo/oooo", ".o../.o../oooo/..o."};

struct nimtix_puzzle_set {
    nimtix_puzzle_options options;
    nimtix_position *like; /* for Nim of any size, it holds only the rules */
    random_source random;
    text seen; /* increasing fingerprints */
    size_t made;
};

nimtix_status nimtix_puzzle_set_new(const nimtix_puzzle_options *options, nimtix_puzzle_set **set,
                                    nimtix_error *error)
{
    nimtix_puzzle_options given;
    *set = NULL;
    TRY(options_read(&given, sizeof given, options, error));
    if (given.grade < 0 || given.grade > GRADES || given.kind > NIMTIX_FIRST_OR_SECOND)
        return BAD_INPUT(error, "a puzzle's grade is 1 to %d, and its kind is move or side", GRADES);
    if (given.like && given.like->pile_count > MOST_PILES)
        return BAD_INPUT(error, "a puzzle has at most %d piles", MOST_PILES);
    nimtix_position *like = nimtix_position_copy(given.like);
    if (!like)
        TRY(nimtix_position_parse("1", given.rules, &like, error));
    *set = malloc(sizeof **set);
    if (!*set) {
        nimtix_position_free(like);
        return NO_MEMORY(error);
    }
    **set = (nimtix_puzzle_set){.options = given, .like = like, .random = random_from(given.seed, 0)};
    return NIMTIX_OK;
}

void nimtix_puzzle_set_free(nimtix_puzzle_set *set)
{
    if (!set)
        return;
    nimtix_position_free(set->like);
    text_free(&set->seen);
    free(set);
}

static nimtix_status random_position(nimtix_puzzle_set *set, nimtix_position **position, nimtix_error *error)
{
    static const struct {
        uint64_t counters, piles, size;
    } typical[GRADES] = {{5, 2, 6}, {8, 3, 7}, {11, 3, 12}, {14, 4, 15}, {17, 4, 31}};
    const nimtix_position *like = set->like;
    random_source *random = &set->random;
    uint64_t grade = set->options.grade ? (uint64_t)set->options.grade - 1 : random_below(random, GRADES);
    if (like->board) {
        uint64_t counters = random_between(random, typical[grade].counters - 2, typical[grade].counters + 5);
        counters = SMALLER(counters, MOST_COUNTERS);
        if (counters > (uint64_t)count_bits(like->left))
            counters = random_between(random, 2, LARGER((uint64_t)count_bits(like->left), 2));
        /* On a large board, scattered counters would rarely touch, so they come from one stretch of it. */
        uint64_t spare =
            (uint64_t)count_bits(like->left) - SMALLER((uint64_t)count_bits(like->left), 2 * counters + 4);
        counter_set stretch =
            unpack_bits(low_bits(2 * counters + 4) << random_below(random, spare + 1), like->left);
        return position_with_counters(like, random_subset(random, stretch, (int)counters), position, error);
    }
    if (set->options.like)
        return random_piles(random, like->pile_count, 1, LARGER(largest_pile(like), 1), &like->rules,
                            position, error);
    /* The range widens as the typical positions are used, so that the supply lasts. */
    size_t count = (size_t)(typical[grade].piles + random_below(random, 2 + SMALLER(set->made / 6, 7)));
    uint64_t most = typical[grade].size + set->made / 20;
    most = count > typical[grade].piles + 1 ? random_between(random, 2, most) : most;
    bool searched = like->rules.moore > 1 && like->rules.max_take;
    return random_piles(random, count, 1, searched ? SMALLER(most, 12) : most, &like->rules, position, error);
}

/* Equal for positions that are the same game: turned, mirrored, slid along or reordered. */
static uint64_t fingerprint(const nimtix_position *position)
{
    uint64_t total = 0, colours[MAX_COUNTERS] = {0};
    for (size_t i = 0; i < position->pile_count; i++)
        total += position->piles[i] ? hash_with(0, position->piles[i]) : 0;
    const board *on = position->board;
    for (int round = 0; on && round < 4; round++) {
        uint64_t next[MAX_COUNTERS] = {0};
        for (const board_run *run = on->runs; run < on->runs + on->run_count; run++) {
            if (!is_subset(run->counters, position->left))
                continue;
            uint64_t colour = 0;
            FOR_EACH_BIT (counter, run->counters)
                colour += hash_with(1, colours[counter]);
            FOR_EACH_BIT (counter, run->counters)
                next[counter] += scramble(colour);
            total += scramble(colour);
        }
        memcpy(colours, next, sizeof colours);
    }
    return total;
}

static bool is_new(nimtix_puzzle_set *set, const nimtix_position *position, bool remember)
{
    uint64_t print = fingerprint(position);
    size_t count = set->seen.length / sizeof print;
    if (sorted_has((const uint64_t *)(const void *)set->seen.data, count, print))
        return false;
    if (remember)
        text_add_bytes(&set->seen, &print, sizeof print);
    uint64_t *seen = (uint64_t *)(void *)set->seen.data;
    for (size_t at = count; remember && !set->seen.failed && at > 0 && seen[at - 1] > print; at--) {
        seen[at] = seen[at - 1];
        seen[at - 1] = print;
    }
    return true;
}

/* Safe positions are rare, so they are reached by a winning move. */
static nimtix_status make_safe(nimtix_solver *solver, nimtix_position **position, nimtix_error *error)
{
    nimtix_solution *solution;
    TRY(nimtix_solve(solver, *position, NULL, &solution, error));
    nimtix_status status = solution->moves.count
                               ? position_advance(position, string_list_at(&solution->moves, 0), error)
                               : NIMTIX_OK;
    nimtix_solution_free(solution);
    return status;
}

static bool is_worth_asking(const nimtix_puzzle_set *set, const nimtix_puzzle *puzzle, nimtix_winner winner)
{
    const nimtix_solution *solution = puzzle->solution;
    return solution->winner == winner && (!set->options.grade || puzzle->grade == set->options.grade) &&
           count_moves(solution->position, solution->moves.count + 2) >= solution->moves.count + 2;
}

static nimtix_status try_one(nimtix_solver *solver, nimtix_puzzle_set *set, nimtix_puzzle_kind kind,
                             nimtix_winner winner, nimtix_puzzle **puzzle, nimtix_error *error)
{
    nimtix_position *position;
    TRY(random_position(set, &position, error));
    nimtix_status status = winner == NIMTIX_SECOND ? make_safe(solver, &position, error) : NIMTIX_OK;
    if (!status && is_new(set, position, false))
        status = puzzle_make(solver, position, kind, puzzle, error);
    if (*puzzle && !(is_worth_asking(set, *puzzle, winner) && is_new(set, position, true))) {
        nimtix_puzzle_free(*puzzle);
        *puzzle = NULL;
    }
    nimtix_position_free(position);
    return status;
}

static nimtix_status next_of_heins(nimtix_solver *solver, nimtix_puzzle_set *set, nimtix_puzzle **puzzle,
                                   nimtix_error *error)
{
    static const char *const questions[] = {"Piet Hein's first problem. Find a move that wins.",
                                            "Piet Hein's second problem. Find a move that wins."};
    if (set->made == COUNT_OF(hein_problems))
        return OUT_OF_REACH(error, "Piet Hein set two problems, and that was both");
    nimtix_position *position;
    TRY(nimtix_position_parse(hein_problems[set->made], NULL, &position, error));
    nimtix_status status = puzzle_make(solver, position, NIMTIX_FIND_THE_MOVE, puzzle, error);
    nimtix_position_free(position);
    if (!status)
        (*puzzle)->question = questions[set->made++];
    return status;
}

nimtix_status nimtix_puzzle_next(nimtix_solver *solver, nimtix_puzzle_set *set, nimtix_puzzle **puzzle,
                                 nimtix_error *error)
{
    *puzzle = NULL;
    if (set->options.hein)
        return next_of_heins(solver, set, puzzle, error);
    if (set->seen.failed)
        return NO_MEMORY(error);
    nimtix_puzzle_kind kind = set->options.kind;
    if (!kind)
        kind = random_percent(&set->random, 67) ? NIMTIX_FIND_THE_MOVE : NIMTIX_FIRST_OR_SECOND;
    bool safe = kind == NIMTIX_FIRST_OR_SECOND && random_percent(&set->random, 50);
    for (int tries = 0; !*puzzle && tries < TRIES; tries++)
        TRY(try_one(solver, set, kind, safe && tries < TRIES / 4 ? NIMTIX_SECOND : NIMTIX_FIRST, puzzle,
                    error));
    if (!*puzzle)
        return OUT_OF_REACH(
            error, "no %spuzzle of that kind and grade was found; try another grade, or a larger game",
            set->made ? "further " : "");
    set->made++;
    return NIMTIX_OK;
}
