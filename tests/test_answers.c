/* Answers as children type them: right ones pass, wrong ones are named, and unclear ones get a question back.
 */
#include "answering.h"

TEST(numbers_come_as_words_and_as_true_sums)
{
    expect(NUMBER(ask_from_binary, "2"), "two|Two.|it's 2|10 = 2|the answer is two!| 2 |(2)|\"2\"|2?",
           "ten|10|twenty two", "too|2 2|-2|2.5|.2|2 != 2|2 digits");
    expect(NUMBER(ask_from_binary, "15"),
           "8+4+2+1=15|15 = 8 + 4 + 2 + 1|1111 is fifteen|8 and 4 and 2 and 1 makes 15|16-1=15|"
           "1\u00d78 + 1x4 + 1*2 + 1 = 15|1111 = 8+4+2+1 = 15",
           "8+4=12|fifty|1111",
           "8+4=15|8+4+2+1=14|8+4+2+1|not 15|15 or 14|14/15|maybe 15|15 is not|more than 15|1110=15|15+|"
           "3x(2+3)=15|99999999999999999999|9999999999x9999999999=15");
    expect(NUMBER(ask_digit_count, "13"), "4 digits|four binary digits|it needs 4", "3 digits",
           "not 4|3 or 4|3-4|4 counters|4th");
    expect((exercise_spec){&ask_place_value, DECIMAL_NUMBER, "6503"},
           "five hundred|5 hundreds|5 x 100 = 500|it is worth 500",
           "five|5 tens|hundreds|five hundred and three|6,503|six thousand five hundred and three", "5 00");
    expect(NUMBER(ask_from_binary, "21"), "twenty-one|twenty one", "twenty", "one twenty|two one");
}

TEST(binary_and_totals_come_digit_by_digit)
{
    expect(NUMBER(ask_to_binary, "13"),
           "1101|1 1 0 1|01101|0b1101|1,101|one one zero one|13 = 1101|13 in binary is 1101|1101 = 13|"
           "13 = 8+4+1 = 1101",
           "1011|0", "13|1201|12 = 1101|1101 or 1011|not 1101|1100+1|-1101|eleven zero one");
    expect(PILES(ask_totals, "2,3,4"), "1 2 1|121|1 and 2 and 1|one, two, one|1-2-1|1, 2 and 1|0 1 2 1",
           "1001|9|1 2", "1+2+1|1 2 or 1|not 121|twelve one|1 2 and");
}

TEST(columns_fingers_and_choices_come_in_words)
{
    expect(PILES(ask_odd_column, "7,2,5", .take = {0, 4}),
           "the 4 column|column 4|the fours|4s|four|4's column", "the 2 column|4 and 2|2 and 4",
           "4 or 2|not 4|the 4th column|the first column|all");
    expect(PILES(ask_odd_column, "7,2,5", .take = {0, 5}), "4 and 1|the 4 and 1 columns", "4, 2 and 1",
           "4+1");
    expect(PILES(ask_row_edit, "2,3,4", .take = {2, 4}), "all|all of them|all 4|it takes four counters|4-0=4",
           "none", "all 3|4 left|pile 4|not all");
    expect(
        PILES(ask_fingers, "7,13,24,30"),
        "pointer and middle|Middle, index.|my pointer finger & my middle finger are bent|8 4|8+4",
        "all|none|no fingers|pinky|index, middle and ring",
        "2 fingers|12|index or middle|not ring|all but ring|none and index|fingers|index and middle are up");
    expect(PILES(ask_fingers, "16,15"), "all|all five fingers|all of them", "thumb", "all and thumb");
    expect(PILES(ask_balanced, "2,4,7"), "no|Nope!|not balanced|no, it isn't|it is not safe|unbalanced",
           "yes|yes it is|it's balanced", "yes no|yes, unbalanced|not unbalanced|not sure|not no|it is");
    expect(PILES(ask_side, "5,5"), "second|2nd|I'll go second|you go first|player two|the second player|s",
           "first|me first|I start|1", "first or second|not first|me|third|first loses|you");
}

TEST(lists_come_in_words_too)
{
    expect((exercise_spec){&ask_strip, ONE_PILE, "9", .max_take = 3}, "0 4 8|zero, four and eight|8, 4 & 0",
           "4 8", "0 4 or 8|not 0 4 8|0-8|0.4 8");
    expect(NUMBER(ask_table_from_binary, "2,4,15"), "2 4 15|two, four and fifteen", "two 4 fifty",
           "2 4|2 4 or 15");
    expect(NUMBER(ask_table_from_binary, "20,4,8"), "twenty, four and eight", "twenty one, four and eight",
           "twenty four and eight");
    expect(NUMBER(ask_table_to_binary, "2,4,15"), "10 100 1111|10,100,1111|0010 0100 and 1111", "10 101 1111",
           "10 100|2 4 15");
}

TEST(moves_come_in_words)
{
    expect((exercise_spec){&ask_move, ONE_PILE, "6"},
           "all|All of them!|six|take the whole pile|everything|6 counters", "take five",
           "not all|all but one|seven|5 or 6");
    expect(
        PILES(ask_move, "3,4,5"),
        "take two from pile one|2 counters from the first pile|from pile 1 take two|two from the pile of 3",
        "all of pile 2|the whole third pile|2 from the 5|two from pile 3",
        "all|two|2 from the 3|two from the pile of 9|two from pile 1 or pile 2|not 2 from pile 1|2 from pile "
        "1 and");
    expect(PILES(ask_move, "1,1,1,1,1", .moore = 2), "one from pile 1 and all of the second pile",
           "one from pile 1", "one from pile 1 and one");
}

TEST(the_usual_mistakes_are_named)
{
    const struct {
        exercise_spec spec;
        const char *typed, *part;
    } mistakes[] = {
        {PILES(ask_totals, "2,3,4"), "1001", "You carried"},
        {PILES(ask_totals, "2,3,4"), "9", "all the counters added up"},
        {PILES(ask_totals, "2,3,4"), "2 3 4", "sizes of the piles"},
        {PILES(ask_totals, "2,3,4"), "101", "which totals are odd"},
        {PILES(ask_totals, "4,6"), "0 1 2", "run from the right"},
        {PILES(ask_row_edit, "2,3,4", .take = {2, 1}), "3", "how many are left"},
        {PILES(ask_row_edit, "2,3,4", .take = {2, 1}), "0", "Pile 3 has 4 counters. Pile 2 has 3 counters."},
        {PILES(ask_safe_pile, "1,2"), "11", "the right row, in binary"},
        {PILES(ask_fingers, "7,13,24,30"), "thumb ring little", "stay up"},
        {PILES(ask_move, "3,4,5"), "1 from pile 1", "1 is the number to leave"},
        {PILES(ask_move, "3,4,5"), "2 from pile 3", "Pile 3 has 5 counters. Pile 1 has 3 counters."},
        {PILES(ask_move, "2,4,7"), "1 from pile 7", "do you mean pile 3"},
        {PILES(ask_move, "1,1,1,1,8", .ending = NIMTIX_MISERE), "5:6", "Leave no pile of more than 1."},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++)
        assert_int_not_equal(judge(mistakes[i].spec, mistakes[i].typed, mistakes[i].part), PASSES);
}

TEST(a_question_back_costs_no_try)
{
    nimtix_lesson *lesson;
    OK(nimtix_lesson_new(shared_solver(), NULL, &lesson, &last_error));
    while (nimtix_lesson_wants(lesson) != NIMTIX_WANTS_MOVE)
        OK(nimtix_lesson_next(lesson, &last_error));
    char *before = nimtix_lesson_json(lesson);
    for (int i = 0; i < 4; i++)
        assert_int_equal(nimtix_lesson_answer(lesson, "3 or 4", &last_error), NIMTIX_BAD_INPUT);
    expect_text(nimtix_lesson_json(lesson), before);
    free(before);
    nimtix_lesson_free(lesson);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_come_as_words_and_as_true_sums),
        cmocka_unit_test(binary_and_totals_come_digit_by_digit),
        cmocka_unit_test(columns_fingers_and_choices_come_in_words),
        cmocka_unit_test(lists_come_in_words_too),
        cmocka_unit_test(moves_come_in_words),
        cmocka_unit_test(the_usual_mistakes_are_named),
        cmocka_unit_test(a_question_back_costs_no_try),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
