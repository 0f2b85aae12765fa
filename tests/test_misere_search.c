/* The misere search on grids, against the definition of a Grundy value and the published values of Cram. */
#include "support.h"

#include "core/platform/platform.h"
#include "engine/misere_forms/on_grid.h"
#include "engine/search/memo.h"
#include "engine/solve/methods.h"
#include "play/record/sampling.h"

#define CRAM RULES(.ending = NIMTIX_MISERE, .min_take = 2, .max_take = 2)

enum { AMPLE = 64 << 20 };

static search_budget endless(size_t threads, uint64_t memory)
{
    return (search_budget){{.threads = threads, .memory = memory}, ENDLESS, 0};
}

static int asked(grid_search *search, counter_set left, int wanted, search_budget budget)
{
    int answer;
    OK(grid_search_ask(search, left, wanted, &budget, &answer, &last_error));
    assert_true(grid_search_bytes(search) <= budget.limits.memory);
    return answer;
}

/* The whole board comes first, while the table is empty. */
TEST(grids_and_their_sums_have_the_values_of_the_definition)
{
    static const char *const boards[] = {"2x10", "3x6",     "4x5",     "1x19",
                                         "6x3",  "3x4+2x3", "2x5+2x5", "4x4+1x3"};
    static const char *const takes[] = {NULL, "2", "1,2", "3", "2,3", "1,3", "2,4"};
    random_source random = random_from(30, 1);
    for (size_t round = 0; round < 3 * COUNT_OF(boards); round++) {
        nimtix_position *position =
            position_of(boards[round % COUNT_OF(boards)],
                        RULES(.ending = NIMTIX_MISERE, .take = takes[round % COUNT_OF(takes)]));
        const board *on = position->board;
        uint8_t *values = grundy_by_definition(position);
        grid_search *search = NULL;
        OK(grid_search_for(position, round % 3 ? kernel_at(0) : &kernel_portable, &search, &last_error));
        for (int i = 0; i < 200; i++) {
            counter_set left = random_subset(&random, board_all(on), on->counters - i * on->counters / 300);
            counter_set live = board_live_counters(on, left);
            if (!grid_search_suits(search, live))
                continue;
            search_budget budget = endless(1 + round % 2, AMPLE);
            int wanted = (int)random_below(&random, 4);
            REQUIRE(asked(search, live, wanted, budget) == (values[left] == wanted) &&
                        asked(search, live, ANY_VALUE, budget) == values[left],
                    "round %zu: %" PRIx64 " is worth %d", round, left, values[left]);
        }
        assert_true(grid_search_bytes(search) > 1 << 19 ||
                    round % COUNT_OF(boards) >= 5); /* it has searched */
        grid_search_free(search);
        free(values);
        nimtix_position_free(position);
    }
}

/* Two large parts need more counters than the definition can take. */
TEST(positions_in_several_large_parts_have_the_winners_of_the_sweep)
{
    static const char *const boards[] = {"2x15", "3x9", "5x5", "4x7"};
    random_source random = random_from(30, 2);
    for (size_t round = 0; round < COUNT_OF(boards); round++) {
        nimtix_position *position = position_of(boards[round], round == 3 ? CRAM : NULL);
        const board *on = position->board;
        const board_table *table;
        grid_search *search = NULL;
        OK(solver_sweep(shared_solver(), position, board_all(on), UINT64_MAX, &table, &last_error));
        OK(grid_search_for(position, kernel_at(0), &search, &last_error));
        for (int i = 0; i < 150; i++) {
            counter_set left = random_subset(&random, board_all(on), on->counters - 2 - i % 6);
            REQUIRE(asked(search, board_live_counters(on, left), 0, endless(2, AMPLE)) ==
                        board_table_is_safe(table, left),
                    "%" PRIx64 " of %s", left, boards[round]);
        }
        grid_search_free(search);
        nimtix_position_free(position);
    }
}

/* Schneider; Lemoine and Viennot. */
TEST(cram_has_its_published_values_in_a_table_that_forgets)
{
    static const char *const worth_one[] = {"4x9", "5x7", "6x6"};
    for (size_t i = 0; i < COUNT_OF(worth_one); i++) {
        nimtix_position *position = position_of(worth_one[i], CRAM);
        grid_search *search = NULL;
        OK(grid_search_for(position, kernel_at(0), &search, &last_error));
        assert_int_equal(asked(search, 3, ANY_VALUE, endless(1, AMPLE)),
                         0); /* which values the small shapes */
        uint64_t memory = grid_search_bytes(search) + (3 << 20);
        assert_int_equal(asked(search, position->left, ANY_VALUE, endless(1 + i % 2, memory)), 1);
        grid_search_free(search);
        nimtix_position_free(position);
    }
}

TEST(the_wide_table_never_gives_one_key_the_facts_of_another)
{
    memo table = {.wide = true};
    size_t remembered = 0;
    assert_true(memo_resize(&table, FACT_BITS, 2));
    for (uint64_t i = 1; i <= 100000; i++) /* a thousand at a time have the very same hash */
        memo_add_wide(&table, (wide_key)i << 64 | (i / 1000 ^ memo_hash(i)), EXACT | (facts)(i % 65));
    assert_true(memo_resize(&table, FACT_BITS + 2, 2));
    for (uint64_t i = 1; i <= 100000; i++) {
        facts found = memo_find_wide(&table, (wide_key)i << 64 | (i / 1000 ^ memo_hash(i)));
        assert_true(!found || found == (EXACT | i % 65));
        remembered += found != 0;
    }
    assert_in_range(remembered, 100 * WAYS - 20, 101 * WAYS);
    memo_free(&table);
}

struct crowd {
    memo table;
    atomic_int remembered, confused;
};

static wide_key crowded_key(uint64_t number)
{
    return (wide_key)number << 64 | (number % 3 ^ memo_hash(number)); /* all have one of three hashes */
}

static void crowd_buckets(void *context, size_t worker)
{
    struct crowd *shared = context;
    for (uint64_t turn = 0; turn < 200000; turn++) {
        uint64_t added = 1 + (turn + 7 * worker) % 19, sought = 1 + turn % 17;
        memo_add_wide(&shared->table, crowded_key(added), EXACT | (facts)added);
        facts found = memo_find_wide(&shared->table, crowded_key(sought));
        shared->remembered += found != 0;
        shared->confused += found && found != (EXACT | sought);
    }
}

TEST(threads_that_fight_over_a_bucket_never_confuse_its_keys_or_leave_it_locked)
{
    struct crowd shared = {{.wide = true}};
    assert_true(memo_resize(&shared.table, FACT_BITS, 1));
    run_on_threads(4, crowd_buckets, &shared);
    assert_int_equal(shared.confused, 0);
    assert_true(shared.remembered > 0);
    for (uint64_t number = 100; number < 103; number++) {
        assert_true(memo_add_wide(&shared.table, crowded_key(number), EXACT | 1));
        assert_int_equal(memo_find_wide(&shared.table, crowded_key(number)), EXACT | 1);
    }
    memo_free(&shared.table);
}

TEST(a_search_ends_when_told_to_or_out_of_steps_or_memory)
{
    nimtix_position *position = position_of("2x20", NULL);
    grid_search *search = NULL;
    int calls_left = 3, answer;
    search_budget none = endless(2, 1000), stopped = endless(2, AMPLE), brief = endless(2, AMPLE);
    stopped.limits.progress = stop_at_zero;
    stopped.limits.progress_context = &calls_left;
    brief.steps = 100000;
    OK(grid_search_for(position, kernel_at(0), &search, &last_error));
    assert_int_equal(grid_search_ask(search, position->left, 0, &none, &answer, &last_error),
                     NIMTIX_OUT_OF_REACH);
    assert_int_equal(grid_search_ask(search, position->left, 0, &stopped, &answer, &last_error),
                     NIMTIX_CANCELLED);
    assert_int_equal(grid_search_ask(search, position->left, 0, &brief, &answer, &last_error),
                     NIMTIX_OUT_OF_REACH);
    assert_int_equal(asked(search, low_bits(12) << 20 | low_bits(12), 0, endless(2, AMPLE)), 1);
    grid_search_free(search);
    nimtix_position_free(position);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids_and_their_sums_have_the_values_of_the_definition),
        cmocka_unit_test(positions_in_several_large_parts_have_the_winners_of_the_sweep),
        cmocka_unit_test(cram_has_its_published_values_in_a_table_that_forgets),
        cmocka_unit_test(the_wide_table_never_gives_one_key_the_facts_of_another),
        cmocka_unit_test(threads_that_fight_over_a_bucket_never_confuse_its_keys_or_leave_it_locked),
        cmocka_unit_test(a_search_ends_when_told_to_or_out_of_steps_or_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
