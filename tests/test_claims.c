/* What Gardner's chapter and Radko's lesson say about who wins. */
#include "support.h"

static nimtix_winner winner_of_piles(const uint64_t *piles, size_t count, const nimtix_rules *rules)
{
    nimtix_position *position;
    OK(nimtix_position_from_piles(piles, count, rules, &position, &last_error));
    nimtix_winner winner = winner_of(position);
    nimtix_position_free(position);
    return winner;
}

TEST(gardners_first_examples_hold_in_both_endings)
{
    for (nimtix_ending ending = NIMTIX_NORMAL; ending <= NIMTIX_MISERE; ending++) {
        expect_winning_moves(position_of("3,4,5", RULES(.ending = ending)), "1:2");
        expect_winning_moves(position_of("1,2,3", RULES(.ending = ending)), "");
        expect_winning_moves(position_of("7,13,24,30", RULES(.ending = ending)), "2:12 3:4 4:12");
        for (int n = 2; n < 40; n++)
            expect_winning_moves(position_of(phrasef("%d,%d", n, n).s, RULES(.ending = ending)), "");
    }
}

TEST(misere_play_leaves_an_odd_number_of_ones)
{
    expect_winning_moves(position_of("1,1,1,3", MISERE), "4:3");
    expect_winning_moves(position_of("1,1,1,1,8", MISERE), "5:7");
}

TEST(one_start_in_eight_is_safe_with_four_rows_of_up_to_seven)
{
    int safe = 0;
    for (uint64_t code = 0; code < 4096; code++)
        safe += winner_of_piles((uint64_t[]){code & 7, code >> 3 & 7, code >> 6 & 7, code >> 9}, 4, NULL) ==
                NIMTIX_SECOND;
    assert_int_equal(safe, 512);
}

TEST(moores_three_four_five_goes_only_to_three_threes)
{
    expect_winning_moves(position_of("3,4,5", RULES(.moore = 2)), "2:1+3:2");
}

TEST(chapmans_machine_wins_every_start)
{
    for (uint64_t code = 0; code < 343; code++)
        assert_int_equal(
            winner_of_piles((uint64_t[]){4 + code % 7, 4 + code / 7 % 7, 4 + code / 49}, 3, NULL),
            NIMTIX_FIRST);
}

TEST(normal_tac_tix_falls_to_symmetry)
{
    for (int side = 1; side <= 8; side++) {
        nimtix_position *position = position_of(phrasef("%dx%d", side, side).s, NORMAL);
        if (side % 2)
            position = play(position, phrasef("%d", side * side / 2 + 1).s);
        expect_winning_moves(position, "");
    }
}

TEST(three_by_three_has_seven_winning_moves)
{
    expect_winning_moves(position_of("3x3", NULL), "1 2-5-8 3 4-5-6 5 7 9");
}

TEST(the_sample_game_is_lost_by_its_second_move)
{
    expect_winning_moves(play(position_of("4x4", NULL), "5-6"), "3-7-11 9-10 11-15");
    expect_winning_moves(play(position_of("4x4", NULL), "5-6 11-12 1 16 4 13"), "3-7 10-14");
    expect_winning_moves(play(position_of("4x4", NULL), "5-6 11-12 1 16 4 13 3-7"), "");
}

TEST(the_second_player_wins_four_by_four_with_or_without_corners)
{
    expect_winning_moves(position_of("4x4", NULL), "");
    expect_winning_moves(position_of(".oo./oooo/oooo/.oo.", NULL), "");
}

TEST(heins_two_problems_have_their_printed_answers)
{
    expect_winning_moves(position_of("...o/.ooo/oooo/oooo", NULL),
                         "4-8-12-16 7-8 9-10-11-12 10-14 13-14 15-16");
    expect_winning_moves(position_of(".o../.o../oooo/..o.", NULL), "9 10");
}

TEST(radkos_exercises_have_their_keys)
{
    static const char *const keys[][2] = {
        {"9", "1:9"},       {"5,5", ""},
        {"5,6", "2:1"},     {"2,7,7", "1:2 2:2 3:2"},
        {"4,3,3", "1:4"},   {"1,1,1", "1:1 2:1 3:1"},
        {"1,1,1,1", ""},    {"2,4,7", "3:1"},
        {"1,2,3,4", "4:4"}, {"2,3,4", "3:3"},
        {"7,2,5", ""},      {"3,2,5", "3:4"},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        expect_winning_moves(position_of(keys[i][0], NULL), keys[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gardners_first_examples_hold_in_both_endings),
        cmocka_unit_test(misere_play_leaves_an_odd_number_of_ones),
        cmocka_unit_test(one_start_in_eight_is_safe_with_four_rows_of_up_to_seven),
        cmocka_unit_test(moores_three_four_five_goes_only_to_three_threes),
        cmocka_unit_test(chapmans_machine_wins_every_start),
        cmocka_unit_test(normal_tac_tix_falls_to_symmetry),
        cmocka_unit_test(three_by_three_has_seven_winning_moves),
        cmocka_unit_test(the_sample_game_is_lost_by_its_second_move),
        cmocka_unit_test(the_second_player_wins_four_by_four_with_or_without_corners),
        cmocka_unit_test(heins_two_problems_have_their_printed_answers),
        cmocka_unit_test(radkos_exercises_have_their_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
