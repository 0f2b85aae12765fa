/* Games. None is kept here: each request brings its game as a link, so a worker can be ended at any time. */
#include <string.h>

#include "bridge.h"

static const char *const sides[] = {NULL, "first", "second"};

static nimtix_level level_asked(const request *asked, const char *name, nimtix_level otherwise)
{
    for (nimtix_level level = NIMTIX_PERSON; nimtix_level_name(level); level++)
        if (field_is(asked, name, nimtix_level_name(level)))
            return level;
    return otherwise;
}

static nimtix_status read_start(request *asked, const nimtix_game_options *seats)
{
    nimtix_rules rules;
    TRY(rules_asked(asked, &rules));
    if (seats->machine)
        return nimtix_machine_start(seats->machine, &rules, seats->seed, &asked->position, &asked->error);
    TRY(nimtix_position_read(asked->text, asked->text_length, 0, &rules, &asked->position, &asked->error));
    reply_string(asked, "notice", nimtix_position_notice(asked->position));
    nimtix_position *read = asked->position;
    nimtix_status status = NIMTIX_OK;
    if (field(asked, "without"))
        status = nimtix_position_without(read, field(asked, "without"), &asked->position, &asked->error);
    else if (field(asked, "random"))
        status = nimtix_random_start(read, seats->seed, &asked->position, &asked->error);
    if (asked->position != read)
        nimtix_position_free(read);
    return status;
}

nimtix_status open_game(request *asked)
{
    const char *link = field(asked, "link");
    if (link || strstr(asked->text, "&position="))
        return nimtix_game_from_link(link ? link : asked->text, &asked->game, &asked->error);
    if (field(asked, "saved") || nimtix_is_saved_game(asked->text, asked->text_length))
        return nimtix_game_load(asked->text, asked->text_length, &asked->game, &asked->error);
    nimtix_game_options seats = {.size = sizeof seats};
    TRY(number_field(asked, "seed", &seats.seed));
    if (field(asked, "machine"))
        TRY(nimtix_machine_named(field(asked, "machine"), &seats.machine, &asked->error));
    TRY(read_start(asked, &seats));
    return nimtix_game_new(asked->position, &seats, &asked->game, &asked->error);
}

static nimtix_status change_game(request *asked, nimtix_game_options *seats)
{
    nimtix_game *game = asked->game;
    uint64_t played;
    nimtix_game_get_options(game, seats);
    seats->first = level_asked(asked, "first", seats->first);
    seats->second = level_asked(asked, "second", seats->second);
    TRY(nimtix_game_set_options(game, seats, &asked->error));
    TRY(number_field(asked, "go_to", &played));
    if (field(asked, "go_to"))
        TRY(nimtix_game_go_to(game, (size_t)played, &asked->error));
    if (field(asked, "step"))
        TRY((field_is(asked, "step", "undo") ? nimtix_game_undo : nimtix_game_redo)(game, &asked->error));
    return field(asked, "move") ? nimtix_game_play(game, field(asked, "move"), &asked->error) : NIMTIX_OK;
}

nimtix_status job_game(request *asked)
{
    nimtix_game_options seats = {.size = sizeof seats};
    TRY(open_game(asked));
    TRY(change_game(asked, &seats));
    const nimtix_game *game = asked->game;
    reply_taken_string(asked, "link", nimtix_game_link(game));
    reply_taken_string(asked, "saved", nimtix_game_save(game));
    reply_taken_json(asked, "start", nimtix_position_json(nimtix_game_start(game)));
    reply_taken_json(asked, "view", nimtix_position_json(nimtix_game_position(game)));
    reply_string(asked, "first", nimtix_level_name(seats.first));
    reply_string(asked, "second", nimtix_level_name(seats.second));
    reply_string(asked, "machine", seats.machine ? seats.machine->name : NULL);
    reply_string(asked, "turn", sides[nimtix_game_turn(game)]);
    reply_string(asked, "winner", sides[nimtix_game_winner(game)]);
    reply_number(asked, "played", nimtix_game_played(game));
    reply_key(asked, "moves");
    fputc('[', asked->reply);
    for (size_t i = 0; i < nimtix_game_length(game); i++) {
        fputs(i ? "," : "", asked->reply);
        reply_quoted(asked, nimtix_game_move(game, i));
    }
    fputc(']', asked->reply);
    return NIMTIX_OK;
}

/* The canonical form of a move, or why it is illegal. */
nimtix_status job_check(request *asked)
{
    TRY(open_game(asked));
    TRY(nimtix_game_play(asked->game, field(asked, "move") ? field(asked, "move") : "", &asked->error));
    reply_string(asked, "move", nimtix_game_move(asked->game, nimtix_game_played(asked->game) - 1));
    return NIMTIX_OK;
}

nimtix_status job_choose(request *asked)
{
    static const char *const footings[] = {"estimated", "wins", "resists", "unexamined"};
    nimtix_game_options seats = {.size = sizeof seats};
    nimtix_footing footing;
    char *move;
    TRY(open_game(asked));
    nimtix_game_get_options(asked->game, &seats);
    TRY(nimtix_choose_move(asked->solver, nimtix_game_position(asked->game),
                           level_asked(asked, "level", NIMTIX_PERFECT), seats.seed, &move, &footing,
                           &asked->error));
    reply_taken_string(asked, "move", move);
    reply_string(asked, "footing", footings[footing]);
    return NIMTIX_OK;
}
