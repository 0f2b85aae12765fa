#include "support.h"

static nimtix_game *game_of(const char *link)
{
    nimtix_game *game;
    OK(nimtix_game_from_link(link, &game, &last_error));
    return game;
}

#define START "v=1&position=3,4,5&ending=normal"

TEST(an_estimate_is_remembered_until_the_move_is_made_afresh)
{
    nimtix_game *game = game_of(START "&second=perfect&moves=1:1");
    OK(nimtix_game_play_chosen(game, "2:1", NIMTIX_ESTIMATED, &last_error));
    OK(nimtix_game_undo(game, &last_error));
    expect_text(nimtix_game_link(game), START "&first=person&second=perfect&undone=1:1,2:1&estimated=2");
    OK(nimtix_game_redo(game, &last_error));
    assert_false(nimtix_game_move_was_estimate(game, 0));
    assert_true(nimtix_game_move_was_estimate(game, 1));
    assert_false(nimtix_game_move_was_estimate(game, 2));
    OK(nimtix_game_go_to(game, 1, &last_error));
    OK(nimtix_game_play(game, "2:1", &last_error));
    expect_text(nimtix_game_link(game), START "&first=person&second=perfect&moves=1:1,2:1");
    nimtix_game_free(game);
}

TEST(moves_stay_with_their_makers_when_sides_change)
{
    nimtix_game *game = game_of(START "&second=easy&moves=1:1,2:1");
    OK(nimtix_game_change_sides(game, &last_error));
    OK(nimtix_game_play(game, "3:1", &last_error));
    expect_text(nimtix_game_link(game), START "&first=easy&second=person&moves=1:1,2:1,3:1&swapped=1,2");
    const nimtix_level makers[] = {NIMTIX_PERSON, NIMTIX_EASY, NIMTIX_EASY};
    for (size_t round = 0; round < 2; round++) {
        for (size_t i = 0; i < COUNT_OF(makers); i++)
            assert_int_equal(nimtix_game_seat(game, nimtix_game_mover(game, i)), makers[i]);
        OK(nimtix_game_change_sides(game, &last_error));
    }
    assert_int_equal(nimtix_game_mover(game, 3), NIMTIX_UNKNOWN);
    nimtix_game_free(game);
}

TEST(the_loser_cannot_change_sides)
{
    nimtix_game *game = game_of(START "&second=easy&moves=1:3,2:4,3:1,3:4");
    assert_int_equal(nimtix_game_change_sides(game, &last_error), NIMTIX_BAD_INPUT);
    assert_int_equal(nimtix_game_seat(game, nimtix_game_winner(game)), NIMTIX_EASY);
    nimtix_game_free(game);
}

TEST(the_sample_with_notes_is_written_as_it_was_read)
{
    char sample[256] = "";
    FILE *file = fopen(DATA_FOLDER "/formats/noted-v1.nimtix", "r");
    REQUIRE(file, "the sample is missing");
    size_t length = fread(sample, 1, sizeof sample - 1, file);
    fclose(file);
    nimtix_game *game;
    OK(nimtix_game_load(sample, length, &game, &last_error));
    expect_text(nimtix_game_save(game), sample);
    nimtix_game_free(game);
}

TEST(a_note_on_no_move_is_refused)
{
    const char *const notes[] = {"estimated=0", "estimated=1,2", "swapped=x", "swapped=-1"};
    for (size_t i = 0; i < COUNT_OF(notes); i++) {
        nimtix_game *game;
        assert_int_equal(
            nimtix_game_from_link(phrasef(START "&moves=1:1&%s", notes[i]).s, &game, &last_error),
            NIMTIX_BAD_INPUT);
        CONTAINS(last_error.message, "not the number of a move");
    }
}

static void expect_in_working(const nimtix_position *position, const char *coming, const char *words)
{
    nimtix_document *working;
    nimtix_explain_options wanted = {.size = sizeof wanted, .coming = coming};
    OK(nimtix_explain(shared_solver(), position, &wanted, &working, &last_error));
    char *json = nimtix_document_json(working);
    CONTAINS(json, words);
    nimtix_free(json);
    nimtix_document_free(working);
}

TEST(the_working_leads_to_the_move_that_is_played)
{
    random_source random = random_from(1, 0);
    size_t won = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        nimtix_position *position;
        OK(nimtix_machine_start(nimtix_machine_at(2), random_percent(&random, 50) ? NORMAL : MISERE, seed,
                                &position, &last_error));
        char *move;
        nimtix_footing footing;
        OK(nimtix_choose_move(shared_solver(), position, NIMTIX_PERFECT, seed, &move, &footing, &last_error));
        if (footing == NIMTIX_WINS)
            expect_in_working(position, move, phrasef("take %s from pile %c.", move + 2, move[0]).s);
        won += footing == NIMTIX_WINS;
        nimtix_free(move);
        nimtix_position_free(position);
    }
    assert_true(won > 100);
}

TEST(the_working_owns_up_to_a_move_that_does_not_win)
{
    nimtix_position *position = position_of("3,4,5", NORMAL);
    expect_in_working(position, "3:1", "This time, though, the move played is 3:1.");
    nimtix_position_free(position);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_estimate_is_remembered_until_the_move_is_made_afresh),
        cmocka_unit_test(moves_stay_with_their_makers_when_sides_change),
        cmocka_unit_test(the_loser_cannot_change_sides),
        cmocka_unit_test(the_sample_with_notes_is_written_as_it_was_read),
        cmocka_unit_test(a_note_on_no_move_is_refused),
        cmocka_unit_test(the_working_leads_to_the_move_that_is_played),
        cmocka_unit_test(the_working_owns_up_to_a_move_that_does_not_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
