/* Moves, as people write them. */
#include "support.h"

TEST(moves_are_read_in_every_form)
{
    static const char *const moves[][3] = {
        {"3,4,5", "2 from 1", "1:2"},
        {"3,4,5", "(1,4,5)", "1:2"},
        {"3,4,5", "Take 2 from pile 1", "1:2"},
        {"3,4,5", "3:1 + 1:2", "1:2+3:1"},
        {"4x4", "4-16", "4-8-12-16"},
        {"4x4", "7 3", "3-7"},
        {"4x4", "12,4,8", "4-8-12"},
        {"lines:1-2-3-4-1", "4-1", "1-4"},
        {"lines:1-2-3-4-1", "3-4-1-2", "1-2-3-4"},
        {"lines:3-1-4-2-3", "1 2 3 4", "1-3-2-4"},
        {"lines:1-2-3-4-1=o.oo", "1-3", "1-4-3"},
        {"lines:1-2-3,1-3", "1-3", "1-3"},
    };
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        nimtix_position *position = position_of(moves[i][0], i == 3 ? RULES(.moore = 2) : NULL), *after;
        char *canonical;
        OK(nimtix_position_play(position, moves[i][1], &after, &canonical, &last_error));
        expect_text(canonical, moves[i][2]);
        nimtix_position_free(after);
        nimtix_position_free(position);
    }
}

TEST(an_illegal_move_is_refused_with_its_reason)
{
    static const char *const moves[][3] = {
        {"4x4", "6 6", "move 2: \"6\" is not a move: counter 6 is already gone"},
        {"4x4", "6 5-8", "gap at 6"},
        {"4x4", "1-6", "not on one line"},
        {"4x4", "4-5", "not on one line"},
        {"4x4", "17", "no counter 17"},
        {"4x4", "1-2-4", "skips 3"},
        {"4x4", "1-4", "at most 3"},
        {"4x4", "5,6 11,12", "one move or several"},
        {"lines:1-2-3-4-1", "1-3", "1-2-3 or 1-4-3"},
        {"1x1", "1 1", "game is over"},
        {"3,4,5", "1:4", "only 3"},
        {"3,4,5", "4:1", "no pile 4"},
        {"3,4,5", "1:0", "at least one"},
        {"3,4,5", "3:5", "at most 3"},
        {"3,4,5", "1:1+2:1", "one pile only"},
        {"3,4,5", "(4,4,5)", "grow"},
        {"3,4,5", "1:3 1:1", "empty"},
        {"7,1", "2", "PILE:AMOUNT"},
    };
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        nimtix_position *position = position_of(moves[i][0], RULES(.max_take = 3)), *after;
        assert_int_equal(nimtix_position_after(position, moves[i][1], &after, &last_error), NIMTIX_BAD_INPUT);
        CONTAINS(last_error.message, moves[i][2]);
        nimtix_position_free(position);
    }
}

TEST(lists_of_moves_are_split_where_people_mean)
{
    static const char *const games[][3] = {
        {"4x4", "1. 5 - 6, 11-12\n2. 1; 16", ".ooo/..oo/oo../ooo."},
        {"3,4,5", "2 from 1, take 1 from pile 2 (1,3,4) 1,3,2 1:1,2:1", "0,2,2"},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        nimtix_position *position = play(position_of(games[i][0], NULL), games[i][1]);
        expect_text(nimtix_position_text(position), games[i][2]);
        nimtix_position_free(position);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_read_in_every_form),
        cmocka_unit_test(an_illegal_move_is_refused_with_its_reason),
        cmocka_unit_test(lists_of_moves_are_split_where_people_mean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
