/* Options structs from programs that were built against an older or a newer header. */
#include "support.h"

/* No function's type shows these, so the check of the ABI cannot see them. */
_Static_assert(NIMTIX_READ_COUNTED == 1 && NIMTIX_SHEETS == 1 && NIMTIX_KEYS == 2, "released constants");

static nimtix_position *small_board;
static nimtix_game *game;

/* Each entry point that takes options. It must make its handle, or leave it NULL. */
#define TAKER(name, type, function, ...) \
    static nimtix_status name(const void *given) \
    { \
        nimtix_##type *made = NULL; \
        nimtix_status status = function(__VA_ARGS__, &made, &last_error); \
        assert_true(!status == (made != NULL)); \
        nimtix_##type##_free(made); \
        return status; \
    }
#define WITH_PEERS(given) (&(nimtix_census_options){.size = sizeof(nimtix_census_options), .peers = (given)})
TAKER(parse, position, nimtix_position_parse, "3,4", given)
TAKER(parse_board, position, nimtix_position_parse, "3x3", given)
TAKER(read_bytes, position, nimtix_position_read, "3,4", 3, 0, given)
TAKER(from_piles, position, nimtix_position_from_piles, (uint64_t[]){3}, 1, given)
TAKER(machine_start, position, nimtix_machine_start, nimtix_machine_at(0), given, 1)
TAKER(puzzle_rules, puzzle_set, nimtix_puzzle_set_new,
      &(nimtix_puzzle_options){.size = sizeof(nimtix_puzzle_options), .rules = given})
TAKER(solver_new, solver, nimtix_solver_new, given)
TAKER(solve, solution, nimtix_solve, shared_solver(), small_board, given)
TAKER(review, review, nimtix_review_game, shared_solver(), game, given)
TAKER(explain, document, nimtix_explain, shared_solver(), small_board, given)
TAKER(census_run, census, nimtix_census_run, shared_solver(), small_board, given)
TAKER(census_peers, census, nimtix_census_run, shared_solver(), small_board, WITH_PEERS(given))
TAKER(book_build, book, nimtix_book_build, shared_solver(), small_board, given)
TAKER(game_new, game, nimtix_game_new, small_board, given)
TAKER(puzzle_set_new, puzzle_set, nimtix_puzzle_set_new, given)
TAKER(lesson_new, lesson, nimtix_lesson_new, shared_solver(), given)
TAKER(atlas_new, atlas, nimtix_atlas_new, shared_solver(), given)
TAKER(worksheet_make, worksheet, nimtix_worksheet_make, shared_solver(), given)

static nimtix_status set_options(const void *given)
{
    return nimtix_game_set_options(game, given, &last_error);
}

static nimtix_status plan(const void *given)
{
    nimtix_census_needs needs = {.size = sizeof needs};
    return nimtix_census_plan(shared_solver(), small_board, given, &needs, &last_error);
}

static nimtix_status plan_peers(const void *given)
{
    return plan(WITH_PEERS(given));
}

#define ROW(call, type) \
    { \
#call, call, sizeof(nimtix_##type) \
    }
static const struct {
    const char *name;
    nimtix_status (*call)(const void *given);
    size_t size;
} TAKERS[] = {
    ROW(parse, rules),
    ROW(parse_board, rules),
    ROW(read_bytes, rules),
    ROW(from_piles, rules),
    ROW(machine_start, rules),
    ROW(puzzle_rules, rules),
    ROW(solver_new, solver_options),
    ROW(solve, solve_options),
    ROW(review, solve_options),
    ROW(explain, explain_options),
    ROW(census_run, census_options),
    ROW(plan, census_options),
    ROW(census_peers, peers),
    ROW(plan_peers, peers),
    ROW(book_build, book_options),
    ROW(game_new, game_options),
    ROW(set_options, game_options),
    ROW(puzzle_set_new, puzzle_options),
    ROW(lesson_new, lesson_options),
    ROW(atlas_new, atlas_options),
    ROW(worksheet_make, worksheet_options),
};

/* On the heap and of just that size, so that the sanitizers see a read past it. */
static unsigned char *defaults(size_t size)
{
    unsigned char *options = calloc(1, size);
    REQUIRE(options, "out of memory");
    memcpy(options, &size, sizeof size);
    return options;
}

TEST(an_unknown_field_is_refused_unless_it_is_zero)
{
    for (size_t i = 0; i < sizeof TAKERS / sizeof *TAKERS; i++) {
        size_t known = TAKERS[i].size;
        unsigned char *newer = defaults(known + 16);
        REQUIRE(!TAKERS[i].call(newer), "%s: %s", TAKERS[i].name, last_error.message);
        for (size_t at = known; at < known + 16; at++) {
            newer[at] = 1;
            REQUIRE(TAKERS[i].call(newer) == NIMTIX_BAD_INPUT, "%s ignores byte %zu", TAKERS[i].name, at);
            CONTAINS(last_error.message, "use a newer library");
            newer[at] = 0;
        }
        free(newer);
    }
}

TEST(a_shorter_struct_gets_defaults_and_an_unset_size_is_refused)
{
    for (size_t i = 0; i < sizeof TAKERS / sizeof *TAKERS; i++) {
        OK(TAKERS[i].call(&(size_t){sizeof(size_t)}));
        assert_int_equal(TAKERS[i].call(&(size_t){0}), NIMTIX_BAD_INPUT);
        assert_int_equal(TAKERS[i].call(&(size_t){SIZE_MAX}), NIMTIX_BAD_INPUT);
        CONTAINS(last_error.message, "sizeof");
    }
}

/* `used` is where the last released field ends. */
static void expect_padding_ignored(nimtix_status (*call)(const void *), size_t used, size_t alignment)
{
    size_t released = (used + alignment - 1) / alignment * alignment;
    unsigned char *options = defaults(released);
    assert_true(used < released);
    memset(options + used, 0xA5, released - used);
    OK(call(options));
    free(options);
}

TEST(garbage_in_released_padding_is_not_refused)
{
#define PADDED(call, type, last) expect_padding_ignored(call, offsetof(type, last) + 1, _Alignof(type))
    PADDED(solver_new, nimtix_solver_options, unsimplified);
    PADDED(solve, nimtix_solve_options, quick);
    PADDED(review, nimtix_solve_options, quick);
    PADDED(explain, nimtix_explain_options, quick);
    PADDED(puzzle_set_new, nimtix_puzzle_options, hein);
}

TEST(released_positional_initialisers_keep_their_meaning)
{
    nimtix_solver_options solver = {sizeof solver, 1, 2, NULL, NULL, NULL, true};
    nimtix_solve_options solving = {sizeof solving, 1, false, false, true};
    nimtix_explain_options explaining = {sizeof explaining, NULL, false, true};
    nimtix_puzzle_options puzzles = {sizeof puzzles, 1, NULL, NULL, NIMTIX_FIRST_OR_SECOND, 2, true};
    assert_true(solver.unsimplified && solving.quick && explaining.quick && puzzles.hein);
}

TEST(a_newer_struct_is_filled_so_that_it_can_be_given_back)
{
    struct {
        nimtix_rules known;
        uint64_t newer, neighbour;
    } rules = {{.size = sizeof(nimtix_rules) + sizeof(uint64_t)}, 7, 7};
    nimtix_position_rules(small_board, (void *)&rules);
    assert_int_equal(rules.known.ending, NIMTIX_MISERE);
    assert_int_equal(rules.newer, 0);
    assert_int_equal(rules.neighbour, 7);
    OK(parse_board(&rules));
}

TEST(an_unknown_way_of_reading_is_refused)
{
    nimtix_position *position;
    assert_int_equal(nimtix_position_read("3,4,5", 5, 1U << 30, NULL, &position, &last_error),
                     NIMTIX_BAD_INPUT);
    assert_null(position);
}

TEST(an_options_struct_from_an_older_header_still_works)
{
    nimtix_rules old = {.size = offsetof(nimtix_rules, moore), .ending = NIMTIX_MISERE, .moore = 99};
    nimtix_position *position = position_of("3,4", &old);
    expect_text(nimtix_position_rule_text(position), "last counter loses");
    nimtix_position_free(position);
}

int main(void)
{
    small_board = position_of("2x3", NULL);
    OK(nimtix_game_new(small_board, NULL, &game, &last_error));
    OK(nimtix_game_play(game, "1 2", &last_error));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unknown_field_is_refused_unless_it_is_zero),
        cmocka_unit_test(a_shorter_struct_gets_defaults_and_an_unset_size_is_refused),
        cmocka_unit_test(an_options_struct_from_an_older_header_still_works),
        cmocka_unit_test(garbage_in_released_padding_is_not_refused),
        cmocka_unit_test(released_positional_initialisers_keep_their_meaning),
        cmocka_unit_test(an_unknown_way_of_reading_is_refused),
        cmocka_unit_test(a_newer_struct_is_filled_so_that_it_can_be_given_back),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    nimtix_game_free(game);
    nimtix_position_free(small_board);
    return failures;
}
