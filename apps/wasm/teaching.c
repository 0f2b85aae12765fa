/* The menus, puzzles, the lesson and worksheets. */
#include <stdlib.h>
#include <string.h>

#include "bridge.h"

static void reply_named(request *asked, const char *key,
                        const char *(*at)(size_t index, const char **description))
{
    const char *name, *description;
    reply_key(asked, key);
    for (size_t i = 0; (name = at(i, &description)) != NULL; i++) {
        fputs(i ? ",{\"name\":" : "[{\"name\":", asked->reply);
        reply_quoted(asked, name);
        reply_string(asked, "description", description);
        fputc('}', asked->reply);
    }
    fputc(']', asked->reply);
}

nimtix_status job_catalogue(request *asked)
{
    const nimtix_machine *machine;
    reply_named(asked, "boards", nimtix_named_board);
    reply_named(asked, "topics", nimtix_topic_at);
    reply_key(asked, "machines");
    for (size_t i = 0; (machine = nimtix_machine_at(i)) != NULL; i++) {
        fputs(i ? ",{\"name\":" : "[{\"name\":", asked->reply);
        reply_quoted(asked, machine->name);
        reply_string(asked, "title", machine->title);
        reply_string(asked, "history", machine->history);
        reply_number(asked, "lamps", machine->most);
        reply_number(asked, "moves_first", machine->moves_first);
        reply_number(asked, "shows_working", machine->shows_working);
        fputc('}', asked->reply);
    }
    fputc(']', asked->reply);
    return NIMTIX_OK;
}

/* The set in hand, so that puzzle 30 does not cost the 29 before it each time. */
static struct {
    char *name;
    nimtix_puzzle_set *set;
    nimtix_puzzle *puzzle;
    uint64_t drawn;
} kept;

static nimtix_status start_set(request *asked)
{
    nimtix_puzzle_options wanted = {.size = sizeof wanted, .hein = field(asked, "hein") != NULL};
    nimtix_rules rules;
    uint64_t grade;
    TRY(rules_asked(asked, &rules));
    TRY(number_field(asked, "seed", &wanted.seed));
    TRY(number_field(asked, "grade", &grade));
    if (asked->text_length)
        TRY(nimtix_position_read(asked->text, asked->text_length, 0, &rules, &asked->position,
                                 &asked->error));
    wanted.grade = grade > INT8_MAX ? INT8_MAX : (int)grade;
    wanted.like = asked->position;
    wanted.rules = wanted.like || wanted.hein ? NULL : &rules;
    return nimtix_puzzle_set_new(&wanted, &kept.set, &asked->error);
}

static nimtix_status draw_puzzle(request *asked)
{
    uint64_t index;
    TRY(number_field(asked, "index", &index));
    if (!kept.name || !kept.puzzle || !field_is(asked, "set", kept.name) || kept.drawn > index + 1) {
        free(kept.name);
        nimtix_puzzle_set_free(kept.set);
        nimtix_puzzle_free(kept.puzzle);
        memset(&kept, 0, sizeof kept);
        TRY(start_set(asked));
        kept.name = field(asked, "set") ? strdup(field(asked, "set")) : NULL;
    }
    for (; kept.drawn <= index; kept.drawn++) {
        nimtix_puzzle_free(kept.puzzle);
        TRY(nimtix_puzzle_next(asked->solver, kept.set, &kept.puzzle, &asked->error));
    }
    return NIMTIX_OK;
}

nimtix_status job_puzzle(request *asked)
{
    TRY(draw_puzzle(asked));
    if (field(asked, "answer")) {
        bool right;
        char *reply;
        TRY(nimtix_puzzle_answer(asked->solver, kept.puzzle, field(asked, "answer"), &right, &reply,
                                 &asked->error));
        reply_number(asked, "right", right);
        reply_taken_string(asked, "reply", reply);
    }
    reply_taken_json(asked, "puzzle", nimtix_puzzle_json(kept.puzzle));
    reply_taken_json(asked, "view", nimtix_position_json(nimtix_puzzle_position(kept.puzzle)));
    reply_taken_string(asked, "key", nimtix_puzzle_key(kept.puzzle));
    return NIMTIX_OK;
}

static nimtix_status act_on_lesson(request *asked, nimtix_lesson *lesson)
{
    if (field(asked, "chapter"))
        return nimtix_lesson_open(lesson, field(asked, "chapter"), &asked->error);
    if (field_is(asked, "action", "answer"))
        return nimtix_lesson_answer(lesson, asked->text, &asked->error);
    if (field_is(asked, "action", "hint"))
        return nimtix_lesson_hint(lesson, &asked->error);
    if (field_is(asked, "action", "practise"))
        return nimtix_lesson_practise(lesson, &asked->error);
    return field_is(asked, "action", "next") ? nimtix_lesson_next(lesson, &asked->error) : NIMTIX_OK;
}

nimtix_status job_lesson(request *asked)
{
    static nimtix_lesson *lesson;
    bool starting = field_is(asked, "action", "start");
    if (starting || !lesson) {
        nimtix_lesson_options wanted = {.size = sizeof wanted,
                                        .progress = starting && asked->text_length ? asked->text : NULL,
                                        .progress_length = asked->text_length};
        TRY(number_field(asked, "seed", &wanted.seed));
        nimtix_lesson_free(lesson);
        TRY(nimtix_lesson_new(asked->solver, &wanted, &lesson, &asked->error));
    }
    TRY(act_on_lesson(asked, lesson));
    reply_taken_json(asked, "lesson", nimtix_lesson_json(lesson));
    reply_taken_string(asked, "progress", nimtix_lesson_save(lesson));
    return NIMTIX_OK;
}

static nimtix_status count_field(request *asked, const char *name, size_t *count)
{
    uint64_t number;
    TRY(number_field(asked, name, &number));
    *count = number > SIZE_MAX ? SIZE_MAX : (size_t)number;
    return NIMTIX_OK;
}

nimtix_status job_worksheet(request *asked)
{
    nimtix_worksheet_options wanted = {
        .size = sizeof wanted, .code = field(asked, "code"), .title = field(asked, "title")};
    nimtix_worksheet *worksheet;
    if (!wanted.code) {
        wanted.topics = field(asked, "topics");
        wanted.level = field(asked, "level");
        TRY(number_field(asked, "seed", &wanted.seed));
        TRY(count_field(asked, "exercises", &wanted.exercises));
        TRY(count_field(asked, "copies", &wanted.copies));
    }
    TRY(nimtix_worksheet_make(asked->solver, &wanted, &worksheet, &asked->error));
    unsigned parts = (field_is(asked, "parts", "keys") ? 0 : NIMTIX_SHEETS) |
                     (field_is(asked, "parts", "sheets") ? 0 : NIMTIX_KEYS);
    reply_taken_string(asked, "html", nimtix_worksheet_html(worksheet, parts));
    nimtix_worksheet_free(worksheet);
    return NIMTIX_OK;
}
