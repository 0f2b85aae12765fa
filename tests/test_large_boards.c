/* The known answers for whole boards. With the operand "slow", 6x6 on every kernel instead. */
#include "support.h"

static nimtix_census *census_of(nimtix_solver *solver, const char *name, const nimtix_rules *rules)
{
    nimtix_position *position = position_of(name, rules);
    nimtix_census *census;
    OK(nimtix_census_run(solver, position, NULL, &census, &last_error));
    nimtix_position_free(position);
    return census;
}

TEST(every_known_board_has_its_counts_and_moves)
{
    for (tsv t = {0}; next_row(&t, "boards.tsv");) {
        const nimtix_rules *rules = RULES(.ending = ending_named(t.cell[1]));
        nimtix_winner winner = *t.cell[5] == 'f' ? NIMTIX_FIRST : NIMTIX_SECOND;
        nimtix_census *census = census_of(shared_solver(), t.cell[0], rules);
        assert_int_equal(nimtix_census_counters(census), atoi(t.cell[2]));
        assert_int_equal(nimtix_census_safe(census), strtoull(t.cell[4], NULL, 10));
        assert_int_equal(nimtix_census_winner(census), winner);
        nimtix_census_free(census);
        nimtix_position *position = position_of(t.cell[0], rules);
        nimtix_solution *solution = solution_of(position);
        assert_int_equal(position->board->run_count, atoi(t.cell[3]));
        assert_int_equal(nimtix_solution_winner(solution), winner);
        assert_int_equal(nimtix_solution_move_count(solution), atoi(t.cell[6]));
        if (strcmp(t.cell[7], "n/a") != 0)
            expect_moves_by_ends(position, solution, t.cell[7]);
        nimtix_solution_free(solution);
        nimtix_position_free(position);
    }
}

static void expect_six_by_six(const char *kernel)
{
    nimtix_solver *solver;
    OK(nimtix_solver_new(&(nimtix_solver_options){.size = sizeof(nimtix_solver_options), .kernel = kernel},
                         &solver, &last_error));
    nimtix_census *census = census_of(solver, "6x6", NULL);
    for (tsv t = {0}; next_row(&t, "census-6x6.tsv");)
        assert_int_equal(nimtix_census_safe_with(census, strtoul(t.cell[0], NULL, 10)),
                         strtoull(t.cell[1], NULL, 10));
    assert_int_equal(nimtix_census_safe(census), 5166659293);
    nimtix_census_free(census);
    nimtix_solver_free(solver);
}

TEST(six_by_six_has_its_safe_positions_at_every_size)
{
    expect_six_by_six(NULL);
}

TEST(every_kernel_counts_six_by_six_alike)
{
    for (size_t i = 0; nimtix_kernel_name(i); i++)
        expect_six_by_six(nimtix_kernel_name(i));
}

TEST(the_book_answers_every_known_position_of_six_by_six)
{
    for (tsv t = {0}; next_row(&t, "positions-6x6.tsv");) {
        nimtix_position *position = position_of(t.cell[0], NULL);
        nimtix_solution *solution = solution_of(position);
        assert_int_equal(nimtix_solution_winner(solution), *t.cell[1] == 'f' ? NIMTIX_FIRST : NIMTIX_SECOND);
        expect_moves_by_ends(position, solution, t.cell[2]);
        nimtix_solution_free(solution);
        nimtix_position_free(position);
    }
}

TEST(perfect_play_beats_seeded_opponents_on_six_by_six)
{
    for (uint64_t seed = 0; seed < 40; seed++)
        assert_int_equal(
            winner_of_match("6x6", NULL, (nimtix_level)(NIMTIX_EASY + seed % 4), NIMTIX_PERFECT, seed),
            NIMTIX_SECOND);
}

TEST(cram_and_kayles_have_their_published_grundy_values)
{
    for (tsv t = {0}; next_row(&t, "published.tsv");) {
        nimtix_position *position = position_of(
            t.cell[1], RULES(.ending = ending_named(t.cell[2]),
                             .min_take = strstr(t.cell[2], "--min-take 2") ? 2 : 1, .max_take = 2));
        nimtix_solution *solution;
        uint64_t grundy = UINT64_MAX;
        OK(nimtix_solve(shared_solver(), position,
                        &(nimtix_solve_options){.size = sizeof(nimtix_solve_options), .grundy = true},
                        &solution, &last_error));
        assert_true(nimtix_solution_grundy(solution, &grundy));
        assert_int_equal(grundy, atoi(t.cell[3]));
        nimtix_solution_free(solution);
        nimtix_position_free(position);
    }
}

int main(int argc, char **argv)
{
    const struct CMUnitTest slow[] = {cmocka_unit_test(every_kernel_counts_six_by_six_alike)};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_known_board_has_its_counts_and_moves),
        cmocka_unit_test(six_by_six_has_its_safe_positions_at_every_size),
        cmocka_unit_test(the_book_answers_every_known_position_of_six_by_six),
        cmocka_unit_test(perfect_play_beats_seeded_opponents_on_six_by_six),
        cmocka_unit_test(cram_and_kayles_have_their_published_grundy_values),
    };
    if (argc > 1 && strcmp(argv[1], "slow") == 0)
        return cmocka_run_group_tests(slow, NULL, NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
