/* Fails each allocation of a job in turn. The job must say so, or else give its usual answer; under the
 * sanitizers it must leak nothing. The linker sends the library's allocations here. */
#include "support.h"

static long allowed = -1; /* allocations before the one that fails */

static bool refuses(void)
{
    return allowed >= 0 && allowed-- == 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses): the linker chooses these names
#define WRAP(name, parameters, arguments) \
    void *__real_##name parameters; \
    void *__wrap_##name parameters; \
    void *__wrap_##name parameters \
    { \
        return refuses() ? NULL : __real_##name arguments; \
    }
WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(realloc, (void *old, size_t size), (old, size))
WRAP(aligned_alloc, (size_t alignment, size_t size), (alignment, size))
// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses)

/* A job that fails gives NULL, with last_error set. */
typedef char *job(nimtix_solver *solver, const nimtix_position *position);

/* A function that returns a string takes no error: its NULL is the report. */
static char *reported(char *string)
{
    if (!string)
        last_error = (nimtix_error){NIMTIX_NO_MEMORY, "no string"};
    return string;
}

/* The status that a call returns must be the one in its error. */
static bool fails(nimtix_status status)
{
    REQUIRE(!status || status == last_error.status, "status %d, but the error has %d", status,
            last_error.status);
    return status != NIMTIX_OK;
}

static char *attempt(job *run, const char *written, const nimtix_rules *rules)
{
    nimtix_solver *solver = NULL;
    nimtix_position *position = NULL;
    char *answer = NULL;
    last_error = (nimtix_error){0};
    if (!fails(nimtix_solver_new(&(nimtix_solver_options){sizeof(nimtix_solver_options), 1, 1 << 30}, &solver,
                                 &last_error)) &&
        !fails(nimtix_position_parse(written, rules, &position, &last_error)))
        answer = run(solver, position);
    nimtix_position_free(position);
    nimtix_solver_free(solver);
    return answer;
}

static void survives(job *run, const char *written, const nimtix_rules *rules)
{
    enum { EVERY_ONE_OF = 400 };
    char *usual = attempt(run, written, rules);
    REQUIRE(usual, "%s: %s", written, last_error.message);
    size_t failures = 0;
    for (long count = 0, unused = -1; unused < 0; count += 1 + count / EVERY_ONE_OF * 3) {
        allowed = count;
        char *answer = attempt(run, written, rules);
        unused = allowed;
        allowed = -1;
        failures += !answer;
        REQUIRE(answer ? strcmp(answer, usual) == 0
                       : last_error.status == NIMTIX_NO_MEMORY && *last_error.message,
                "%s, allocation %ld: %s", written, count, answer ? answer : last_error.message);
        free(answer);
    }
    assert_true(failures > 3);
    free(usual);
}

static char *solving(nimtix_solver *solver, const nimtix_position *position)
{
    nimtix_solution *solution;
    nimtix_solve_options wanted = {.size = sizeof wanted, .grundy = nimtix_position_places(position) < 20};
    char *json = fails(nimtix_solve(solver, position, &wanted, &solution, &last_error))
                     ? NULL
                     : reported(nimtix_solution_json(solution));
    nimtix_solution_free(solution);
    return json;
}

static char *tabling(nimtix_solver *solver, const nimtix_position *position)
{
    nimtix_table *table;
    uint64_t mask = 0x1F;
    uint8_t bits[8] = {0};
    bool failed = fails(nimtix_table_new(solver, position, &table, &last_error)) ||
                  fails(nimtix_table_winning_bits(table, &mask, 1, NULL, bits, &last_error));
    nimtix_table_free(table);
    return failed ? NULL : reported(nimtix_json_quote(phrasef("%d %d", bits[0], bits[1]).s));
}

static char *listing_every_move(nimtix_solver *solver, const nimtix_position *position)
{
    nimtix_solution *solution;
    nimtix_solve_options wanted = {.size = sizeof wanted, .grundy = true, .values = NIMTIX_EVERY_MOVE};
    char *json = fails(nimtix_solve(solver, position, &wanted, &solution, &last_error))
                     ? NULL
                     : reported(nimtix_solution_json(solution));
    nimtix_solution_free(solution);
    return json;
}

static char *bundling(nimtix_solver *solver, const nimtix_position *position)
{
    return reported(nimtix_bundles_json(solver, position));
}

static char *picturing(nimtix_solver *solver, const nimtix_position *position)
{
    (void)solver;
    return reported(nimtix_position_svg(position));
}

static char *explaining(nimtix_solver *solver, const nimtix_position *position)
{
    nimtix_document *document;
    nimtix_explain_options wanted = {.size = sizeof wanted,
                                     .move = nimtix_position_is_board(position) ? "1" : "1:1"};
    char *json = fails(nimtix_explain(solver, position, &wanted, &document, &last_error))
                     ? NULL
                     : reported(nimtix_document_json(document));
    nimtix_document_free(document);
    return json;
}

static char *valuing(nimtix_solver *solver, const nimtix_position *position)
{
    nimtix_solution *solution;
    nimtix_solve_options wanted = {.size = sizeof wanted,
                                   .values = NIMTIX_GENUS | NIMTIX_CANONICAL | NIMTIX_REMOTENESS};
    char *json = fails(nimtix_solve(solver, position, &wanted, &solution, &last_error))
                     ? NULL
                     : reported(nimtix_solution_json(solution));
    nimtix_solution_free(solution);
    return json;
}

static char *playing(nimtix_solver *solver, const nimtix_position *position)
{
    nimtix_game *game, *loaded = NULL;
    nimtix_review *review = NULL;
    char *move = NULL, *saved = NULL;
    bool failed = fails(nimtix_game_new(position, NULL, &game, &last_error)) ||
                  fails(nimtix_choose_move(solver, position, NIMTIX_PERFECT, 0, &move, NULL, &last_error)) ||
                  fails(nimtix_game_play_chosen(game, move, NIMTIX_ESTIMATED, &last_error)) ||
                  !(saved = reported(nimtix_game_save(game))) ||
                  fails(nimtix_game_load(saved, strlen(saved), &loaded, &last_error)) ||
                  fails(nimtix_review_game(solver, loaded, NULL, &review, &last_error));
    char *json = failed ? NULL : reported(nimtix_review_json(review));
    if (json && !reported((void *)nimtix_review_before(review, 0))) {
        nimtix_free(json);
        json = NULL;
    }
    nimtix_review_free(review);
    nimtix_game_free(loaded);
    nimtix_game_free(game);
    free(saved);
    free(move);
    return json;
}

static char *coding(nimtix_solver *solver, const nimtix_position *position)
{
    static const char link[] = "view=friend&match=1&round=0&to=first&first-name=A&second-name=B&v=1&position="
                               "2x2&ending=misere&first=person&second=person&moves=1,2";
    char *code, *back = NULL;
    (void)solver, (void)position;
    if (fails(nimtix_link_to_code(link, &code, &last_error)))
        return NULL;
    bool failed = fails(nimtix_link_from_code(code, strlen(code), &back, &last_error));
    free(code);
    return failed ? NULL : back;
}

static char *assigning(nimtix_solver *solver, const nimtix_position *position)
{
    nimtix_assignment *made = NULL, *read = NULL;
    nimtix_lesson *lesson = NULL;
    nimtix_results *results = NULL;
    char *code = NULL, *work = NULL;
    bool failed = fails(nimtix_assignment_new("Monday", &made, &last_error)) ||
                  fails(nimtix_assignment_add_position(solver, made, position, 0, &last_error)) ||
                  fails(nimtix_assignment_code(made, &code, &last_error)) ||
                  fails(nimtix_assignment_read(code, strlen(code), &read, &last_error)) ||
                  fails(nimtix_assignment_start(solver, read, NULL, &lesson, &last_error)) ||
                  fails(nimtix_lesson_next(lesson, &last_error)) ||
                  fails(nimtix_assignment_hand_in(read, lesson, "Ann", 1, &work, &last_error)) ||
                  fails(nimtix_results_new(solver, made, &results, &last_error)) ||
                  fails(nimtix_results_add(results, NULL, work, strlen(work), &last_error));
    char *answer = failed ? NULL : reported(nimtix_results_json(results));
    nimtix_results_free(results);
    nimtix_lesson_free(lesson);
    nimtix_assignment_free(read);
    nimtix_assignment_free(made);
    free(code);
    free(work);
    return answer;
}

static char *booking(nimtix_solver *solver, const nimtix_position *position)
{
    nimtix_book *book;
    bool failed = fails(nimtix_book_build(solver, position, NULL, &book, &last_error)) ||
                  fails(nimtix_book_verify(solver, book, 0, 2, &last_error));
    char *answer = failed ? NULL : reported(nimtix_position_text(nimtix_book_board(book)));
    nimtix_book_free(book);
    return answer;
}

static char *counting(nimtix_solver *solver, const nimtix_position *position)
{
    nimtix_census *census;
    nimtix_census_options wanted = {.size = sizeof wanted,
                                    .peers = &(nimtix_peers){.size = sizeof(nimtix_peers)}};
    char *answer = fails(nimtix_census_run(solver, position, &wanted, &census, &last_error))
                       ? NULL
                       : reported(string_copy(phrasef("%" PRIu64, nimtix_census_safe(census)).s));
    nimtix_census_free(census);
    return answer;
}

static char *puzzling(nimtix_solver *solver, const nimtix_position *position)
{
    nimtix_puzzle_set *set;
    nimtix_puzzle *puzzle = NULL;
    bool failed =
        fails(nimtix_puzzle_set_new(&(nimtix_puzzle_options){sizeof(nimtix_puzzle_options), 1, position},
                                    &set, &last_error)) ||
        fails(nimtix_puzzle_next(solver, set, &puzzle, &last_error));
    char *json = failed ? NULL : reported(nimtix_puzzle_json(puzzle));
    nimtix_puzzle_free(puzzle);
    nimtix_puzzle_set_free(set);
    return json;
}

static char *practising(nimtix_solver *solver, const nimtix_position *unused)
{
    (void)unused;
    static const char record[] = "nimtix practice 1\nmissed: 0 ooo.../....../oo..../....../....../......\n";
    nimtix_practice *practice;
    nimtix_game *line = NULL;
    nimtix_practice_options wanted = {sizeof wanted, 1, record, sizeof record - 1};
    bool failed = fails(nimtix_practice_new(solver, &wanted, &practice, &last_error)) ||
                  fails(nimtix_practice_next(practice, NULL, &last_error)) ||
                  fails(nimtix_practice_answer(practice, "1", &last_error)) ||
                  fails(nimtix_practice_load(practice, record, sizeof record - 1, &last_error)) ||
                  fails(nimtix_practice_hint(practice, &last_error)) ||
                  fails(nimtix_practice_give_up(practice, &last_error)) ||
                  fails(nimtix_practice_line(practice, &line, &last_error)) ||
                  fails(nimtix_practice_pose_position(practice, nimtix_game_start(line), NIMTIX_FIND_THE_MOVE,
                                                      &last_error));
    nimtix_game_free(line);
    char *saved = failed ? NULL : reported(nimtix_practice_save(practice));
    nimtix_practice_free(practice);
    return saved;
}

/* Through a code, so that writing and reading one are both tried. */
static char *second_edition(nimtix_solver *solver, const nimtix_position *position)
{
    (void)position;
    nimtix_worksheet *worksheet;
    nimtix_worksheet_options wanted = {.size = sizeof wanted,
                                       .topics = "strip,wythoff",
                                       .level = "easy",
                                       .exercises = 2,
                                       .positions = "1,2"};
    if (fails(nimtix_worksheet_make(solver, &wanted, &worksheet, &last_error)))
        return NULL;
    char *json = reported(nimtix_worksheet_json(worksheet)), *html = NULL;
    nimtix_worksheet_free(worksheet);
    if (!json)
        return NULL;
    char *code = strstr(json, "\"W2") + 1;
    *strchr(code, '"') = 0;
    wanted.code = code;
    if (!fails(nimtix_worksheet_make(solver, &wanted, &worksheet, &last_error)))
        html = reported(nimtix_worksheet_html(worksheet, NIMTIX_SHEETS | NIMTIX_KEYS | NIMTIX_CLASS_KEY));
    nimtix_worksheet_free(worksheet);
    nimtix_free(json);
    return html;
}

static char *teaching(nimtix_solver *solver, const nimtix_position *position)
{
    (void)position;
    nimtix_lesson *lesson;
    nimtix_worksheet *worksheet = NULL;
    bool failed = fails(nimtix_lesson_new(solver, NULL, &lesson, &last_error)) ||
                  fails(nimtix_lesson_open(lesson, "12", &last_error)) ||
                  fails(nimtix_lesson_merge(lesson, "nimtix lesson 1\n", 16, &last_error)) ||
                  fails(nimtix_lesson_hint(lesson, &last_error)) ||
                  fails(nimtix_worksheet_make(
                      solver,
                      &(nimtix_worksheet_options){
                          .size = sizeof(nimtix_worksheet_options), .topics = "all", .exercises = 9},
                      &worksheet, &last_error));
    char *html = failed ? NULL : reported(nimtix_worksheet_html(worksheet, NIMTIX_SHEETS | NIMTIX_KEYS));
    nimtix_worksheet_free(worksheet);
    nimtix_lesson_free(lesson);
    return html;
}

static char *teaching_shapes(nimtix_solver *solver, const nimtix_position *position)
{
    (void)position;
    static const char progress[] = "nimtix lesson 3\nwrote: equal-piles 4 1 So.\ncourse: tac-tix\nchapter: "
                                   "nine-shapes\nstep: 2\nhint:\n";
    nimtix_lesson_options options = {sizeof options, 0, progress, sizeof progress - 1};
    nimtix_lesson *lesson;
    bool failed = fails(nimtix_lesson_new_in_course(solver, "tac-tix", &options, &lesson, &last_error)) ||
                  fails(nimtix_lesson_answer(lesson, "2", &last_error));
    char *saved = failed ? NULL : reported(nimtix_lesson_save(lesson));
    nimtix_lesson_free(lesson);
    return saved;
}

static char *teaching_games(nimtix_solver *solver, const nimtix_position *position)
{
    (void)position;
    static const struct {
        const char *course, *place, *wrong;
    } steps[] = {{"games", "strips\nstep: 4", "0 5"},
                 {"games", "kayles\nstep: 4", "0"},
                 {"games", "adding-values\nstep: 5", "1:4"},
                 {"games", "queen\nstep: 6", "9"},
                 {"nim", "converting\nstep: 7", "1 1 1"}};
    char *said = NULL;
    for (size_t i = 0; i < COUNT_OF(steps) && (said || !i); i++) {
        char progress[80];
        int length = snprintf(progress, sizeof progress, "nimtix lesson 2\ncourse: %s\nchapter: %s\n",
                              steps[i].course, steps[i].place);
        nimtix_lesson_options options = {sizeof options, 0, progress, (size_t)length};
        nimtix_lesson *lesson;
        nimtix_free(said);
        bool failed =
            fails(nimtix_lesson_new_in_course(solver, steps[i].course, &options, &lesson, &last_error)) ||
            fails(nimtix_lesson_answer(lesson, steps[i].wrong, &last_error));
        said = failed ? NULL : reported(nimtix_lesson_save(lesson));
        nimtix_lesson_free(lesson);
    }
    return said;
}

static char *mapping(nimtix_solver *solver, const nimtix_position *unused)
{
    (void)unused;
    nimtix_atlas *atlas;
    nimtix_atlas_options wanted = {.size = sizeof wanted, .up_to = 2};
    if (fails(nimtix_atlas_new(solver, &wanted, &atlas, &last_error)))
        return NULL;
    char *json = reported(nimtix_atlas_entry_json(atlas, 1, 0));
    char *html = json ? reported(nimtix_atlas_html(atlas)) : NULL;
    nimtix_free(json);
    nimtix_atlas_free(atlas);
    return html;
}

static char *batching(nimtix_solver *solver, const nimtix_position *unused)
{
    (void)solver, (void)unused;
    static const char *const lines[] = {"name,board", "A,\"oo", "o.\"", "B,\"1,234\""};
    nimtix_batch *batch;
    text read = {0};
    bool failed = fails(nimtix_batch_new(NULL, &batch, &last_error));
    for (size_t i = 0; !failed && i < COUNT_OF(lines); i++) {
        failed = fails(nimtix_batch_feed(batch, lines[i], strlen(lines[i]), &last_error));
        for (nimtix_position *game; !failed && nimtix_batch_next(batch, &game, &last_error);) {
            failed = !game;
            if (game)
                text_addf(&read, "%s %zu ", nimtix_batch_label(batch), nimtix_position_places(game));
            nimtix_position_free(game);
        }
    }
    failed = failed || fails(nimtix_batch_end(batch, &last_error));
    nimtix_batch_free(batch);
    if (failed)
        text_free(&read);
    return failed ? NULL : reported(text_take(&read));
}

static bool collect(void *out, const char *piece)
{
    text_add(out, piece);
    return true;
}

static char *sequencing(nimtix_solver *solver, const nimtix_position *position)
{
    nimtix_sequence *sequence;
    text out = {0};
    nimtix_sequence_options wanted = {.size = sizeof wanted, .up_to = position->piles[0]};
    bool failed = fails(nimtix_sequence_new(solver, &position->rules, &wanted, &sequence, &last_error)) ||
                  fails(nimtix_sequence_json(sequence, collect, &out, &last_error));
    nimtix_sequence_free(sequence);
    if (failed)
        text_free(&out);
    return failed ? NULL : reported(text_take(&out));
}

/* Of a board it asks for more rows than there are, so that the last come from a list. */
static char *sampling(nimtix_solver *solver, const nimtix_position *position)
{
    nimtix_sample *sample;
    text out = {0};
    nimtix_sample_options wanted = {.size = sizeof wanted,
                                    .count = position->board ? 9 : 2,
                                    .safe = "0.5",
                                    .counters = position->limit ? "3-6" : NULL};
    bool failed = fails(nimtix_sample_new(solver, position, &wanted, &sample, &last_error));
    for (const char *lines = "?"; !failed && *lines; text_add(&out, lines))
        failed = fails(nimtix_sample_lines(sample, NIMTIX_SAMPLE_JSON, &lines, &last_error));
    nimtix_sample_free(sample);
    if (failed)
        text_free(&out);
    return failed ? NULL : reported(text_take(&out));
}

TEST(every_solver_survives)
{
    survives(sampling, "1x3", RULES(.game = "cram"));
    survives(sampling, "2,3", NULL);
    survives(sampling, "7@2", RULES(.game = "fibonacci"));
    survives(sequencing, "700", RULES(.octal = "0.16"));
    survives(sequencing, "5", RULES(.game = "fibonacci"));
    survives(solving, "1000,5", RULES(.game = "kayles"));
    survives(solving, "1000,5", RULES(.take = "1,3,4", .ending = NIMTIX_MISERE));
    survives(batching, "id,a,b\n7,1,2", NULL);
    survives(solving, "Row 1: |||\nRow 2: |", NULL);
    survives(solving, "Monday\n3 4 5", NULL);
    survives(solving, "2x2+o.+circle:3", NULL);
    survives(solving, "3x4+circle:14", RULES(.game = "cram"));
    survives(solving, "2x9", RULES(.game = "cram"));
    survives(listing_every_move, "o.o+2x2", NULL);
    survives(solving, "7,9", RULES(.game = "wythoff"));
    survives(solving, "9,12", RULES(.octal = "0.77", .ending = NIMTIX_MISERE));
    survives(solving, "100,7", RULES(.octal = "0.33", .ending = NIMTIX_MISERE));
    survives(solving, "20@6", RULES(.game = "fibonacci"));
    survives(valuing, "ooo/oo.", MISERE);
    survives(solving, "1x28", RULES(.take = "1,2", .ending = NIMTIX_MISERE));
    survives(valuing, "2,3,4", MISERE);
    survives(valuing, "triangle:3", NORMAL);
    survives(valuing, "6,2", RULES(.octal = "0.77", .ending = NIMTIX_MISERE));
    survives(valuing, "9", RULES(.game = "fibonacci", .ending = NIMTIX_MISERE));
    survives(valuing, "3,4", RULES(.game = "wythoff"));
    survives(playing, "7,9", RULES(.game = "wythoff"));
    survives(playing, "2x4", RULES(.take = "1,3"));
    survives(solving, "3,5,6,7", RULES(.moore = 2));
    survives(solving, "3,4,4", RULES(.moore = 2, .max_take = 2));
    survives(solving, "lines:1-2-3,3-4-5-3", NULL);
    survives(solving, "ooo.ooo.ooo/ooo.ooo.oo./ooo.ooo.ooo", NULL);
    survives(tabling, "3x3", NULL);
    survives(solving, "torus:7x8", NORMAL);
    survives(counting, "3x4", NULL);
    survives(booking, "3x3", NULL);
}

TEST(play_and_teaching_survive)
{
    survives(mapping, "1", NULL);
    survives(coding, "1", NULL);
    survives(assigning, "1,2", NULL);
    survives(playing, "1,2,3", NULL);
    survives(playing, "triangle:3", NULL);
    survives(puzzling, "3x3", NULL);
    survives(practising, "1", NULL);
    survives(bundling, "3,4,5", MISERE);
    survives(picturing, "3x3", NULL);
    survives(explaining, "3,4,5", MISERE);
    survives(explaining, "9", &(nimtix_rules){sizeof(nimtix_rules), .max_take = 3});
    survives(explaining, "9", &(nimtix_rules){sizeof(nimtix_rules), .take = "1,3,4"});
    survives(explaining, "4,3", &(nimtix_rules){sizeof(nimtix_rules), .game = "kayles"});
    survives(explaining, "5,2", &(nimtix_rules){sizeof(nimtix_rules), NIMTIX_MISERE, .game = "kayles"});
    survives(explaining, "3,4", &(nimtix_rules){sizeof(nimtix_rules), .game = "wythoff"});
    survives(explaining, "7", &(nimtix_rules){sizeof(nimtix_rules), .game = "fibonacci"});
    survives(explaining, "ooo/o..", NULL); /* no symmetry, since finding fewer is allowed */
    survives(teaching, "1", NULL);
    survives(second_edition, "1", NULL);
    survives(teaching_shapes, "1", NULL);
    survives(teaching_games, "1", NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_solver_survives),
        cmocka_unit_test(play_and_teaching_survive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
