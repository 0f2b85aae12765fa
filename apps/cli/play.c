#include "play.h"

#include <stdlib.h>
#include <string.h>

static bool is_solo(const nimtix_game *game)
{
    return !nimtix_game_seat(game, NIMTIX_FIRST) != !nimtix_game_seat(game, NIMTIX_SECOND);
}

static nimtix_winner person_seat(const nimtix_game *game)
{
    return nimtix_game_seat(game, NIMTIX_FIRST) ? NIMTIX_SECOND : NIMTIX_FIRST;
}

static short_text name_of(const nimtix_game *game, nimtix_winner seat)
{
    short_text name;
    nimtix_level level = nimtix_game_seat(game, seat);
    const nimtix_machine *machine = options_of(game).machine;
    if (is_solo(game))
        snprintf(name.s, sizeof name.s, "%s", !level ? "You" : machine ? machine->title : "The computer");
    else
        snprintf(name.s, sizeof name.s, level ? "Player %d (%s)" : "Player %d", (int)seat,
                 nimtix_level_name(level));
    return name;
}

static void show(const match *state)
{
    size_t played = nimtix_game_played(state->game);
    const char *last = played ? nimtix_game_move(state->game, played - 1) : NULL;
    print_drawing(nimtix_game_position(state->game), last);
    fputs("Rule: ", stdout);
    print_taken(nimtix_position_rule_text(nimtix_game_position(state->game)));
    printf(last ? ". Last move: %s.\n" : ".\n", last);
}

static int show_working(match *state)
{
    nimtix_document *working;
    nimtix_explain_options wanted = {.size = sizeof wanted, .quick = true};
    STOP_IF(check(state->call, nimtix_explain(state->call->solver, nimtix_game_position(state->game), &wanted,
                                              &working, &state->call->error)));
    for (size_t i = 1; i < nimtix_document_blocks(working) && !state->quit; i++) {
        print_block(working, i);
        if (on_terminal())
            state->quit = is_quit(ask("(Enter for the next step) "));
    }
    nimtix_document_free(working);
    return 0;
}

static int computer_moves(match *state)
{
    invocation *call = state->call;
    nimtix_winner seat = nimtix_game_turn(state->game);
    nimtix_footing footing;
    char *move;
    if (state->show_working)
        STOP_IF(show_working(state));
    STOP_IF(check(call, nimtix_choose_move(call->solver, nimtix_game_position(state->game),
                                           nimtix_game_seat(state->game, seat), options_of(state->game).seed,
                                           &move, &footing, &call->error)));
    printf("%s takes ", name_of(state->game, seat).s);
    print_bold(move);
    puts(footing == NIMTIX_ESTIMATED ? " (an estimate: this position is beyond exact reach)." : ".");
    nimtix_status status = nimtix_game_play(state->game, move, &call->error);
    nimtix_free(move);
    state->changed = true;
    return check(call, status);
}

static int warn_of_lost_start(match *state)
{
    const nimtix_game *game = state->game;
    nimtix_solution *solution;
    nimtix_solve_options wanted = {.size = sizeof wanted, .no_moves = true, .quick = true};
    if (!is_solo(game) || nimtix_game_played(game) || nimtix_game_winner(game) ||
        (options_of(game).first != NIMTIX_PERFECT && options_of(game).second != NIMTIX_PERFECT))
        return 0;
    STOP_IF(check(state->call, nimtix_solve(state->call->solver, nimtix_game_position(game), &wanted,
                                            &solution, &state->call->error)));
    nimtix_winner winner = nimtix_solution_winner(solution);
    nimtix_solution_free(solution);
    if (winner == NIMTIX_UNKNOWN || winner == person_seat(game))
        return 0;
    printf("Against perfect play, whoever moves %s loses from here, and that is you.\nType swap to change "
           "sides.\n",
           winner_word(person_seat(game)));
    /* The offer stays open at the person's own prompt; only a computer about to move has to wait for it. */
    if (person_seat(game) == NIMTIX_FIRST || !on_terminal())
        return 0;
    const char *typed = ask("swap, or Enter to play on: ");
    state->quit = is_quit(typed);
    return !state->quit && (is_word(typed, "swap") || is_word(typed, "y") || is_word(typed, "yes"))
               ? swap_seats(state)
               : 0;
}

/* The person tries the position again. The answer shows only when asked for, or once it is found. */
static int retry(match *state, size_t mistake, const nimtix_solution *before)
{
    invocation *call = state->call;
    STOP_IF(check(call, nimtix_game_go_to(state->game, mistake, &call->error)));
    show(state);
    for (;;) {
        const char *typed = ask("Find a move that wins, or type show: ");
        state->quit = is_quit(typed);
        if (state->quit || is_word(typed, "show"))
            return 0;
        nimtix_position *after;
        char *move;
        if (nimtix_position_play(nimtix_game_position(state->game), typed, &after, &move, &call->error)) {
            printf("%s.\n", call->error.message);
            continue;
        }
        bool wins = false;
        for (size_t i = 0; i < nimtix_solution_move_count(before); i++)
            wins |= strcmp(move, nimtix_solution_move(before, i)) == 0;
        puts(wins                                     ? "Yes, that wins. Now see it through."
             : nimtix_solution_moves_complete(before) ? "That loses too."
                                                      : "That is not among the moves known to win.");
        nimtix_status status = wins ? nimtix_game_play(state->game, move, &call->error) : NIMTIX_OK;
        nimtix_position_free(after);
        nimtix_free(move);
        if (wins)
            return check(call, status);
    }
}

static int offer_retry(match *state, const nimtix_review *review)
{
    size_t played = nimtix_game_played(state->game),
           mistake = person_seat(state->game) == NIMTIX_FIRST ? 0 : 1;
    bool all_judged = true;
    for (; mistake < played && nimtix_review_mark(review, mistake) != NIMTIX_MISTAKE; mistake += 2)
        all_judged &= nimtix_review_mark(review, mistake) != NIMTIX_UNJUDGED;
    if (mistake >= played) {
        puts(all_judged ? "You made no mistake: there was never a win to keep."
                        : "No mistake was found, though the early moves are beyond exact reach.");
        state->quit = true;
        return 0;
    }
    printf("You could have won. Your first mistake was move %zu, %s.\n", mistake + 1,
           nimtix_game_move(state->game, mistake));
    const char *typed = ask("Go back and try again? [Y/n] ");
    bool again = typed && (!*typed || is_word(typed, "y") || is_word(typed, "yes"));
    if (!again && !is_quit(typed) && !is_word(typed, "n") && !is_word(typed, "no"))
        return obey(state, typed); /* such as save */
    if (again)
        STOP_IF(retry(state, mistake, nimtix_review_before(review, mistake)));
    if (!is_quit(typed) && !state->quit && nimtix_game_played(state->game) != mistake + 1) {
        fputs("What kept the win: ", stdout);
        print_winning_moves(nimtix_review_before(review, mistake));
    }
    state->quit |= !again;
    state->changed = again && nimtix_game_played(state->game) > mistake;
    return 0;
}

static int end_of_game(match *state)
{
    invocation *call = state->call;
    nimtix_winner winner = nimtix_game_winner(state->game);
    bool person_lost = is_solo(state->game) && winner != person_seat(state->game);
    print_bold(name_of(state->game, winner).s);
    print_bold(is_solo(state->game) && !person_lost ? " win!\n" : " wins.\n");
    if (!person_lost) {
        bool people = !options_of(state->game).first || !options_of(state->game).second;
        const char *typed = people ? ask("save, undo, or Enter to leave: ") : NULL;
        state->quit = !typed || !*typed;
        return state->quit ? 0 : obey(state, typed);
    }
    nimtix_review *review;
    nimtix_solve_options wanted = {.size = sizeof wanted, .quick = true, .max_moves = 1000};
    STOP_IF(check(call, nimtix_review_game(call->solver, state->game, &wanted, &review, &call->error)));
    int code = offer_retry(state, review);
    nimtix_review_free(review);
    return code;
}

static int take_turn(match *state)
{
    if (state->changed)
        show(state);
    state->changed = false;
    if (nimtix_game_winner(state->game))
        return end_of_game(state);
    nimtix_winner seat = nimtix_game_turn(state->game);
    if (nimtix_game_seat(state->game, seat))
        return computer_moves(state);
    char prompt[48];
    snprintf(prompt, sizeof prompt, "%s> ",
             is_solo(state->game) ? "Your move" : name_of(state->game, seat).s);
    const char *typed = ask(prompt);
    state->quit = !typed;
    return typed ? obey(state, typed) : 0;
}

static void introduce(const match *state)
{
    nimtix_game_options seats = options_of(state->game);
    print_heading(nimtix_game_start(state->game));
    if (seats.machine)
        printf("%s This is a preset of its capacity and modes, not an emulation.%s\n", seats.machine->history,
               seats.machine->shows_working ? " Type steps to watch it work." : "");
    if (is_solo(state->game))
        printf("You move %s, against level %s (seed %" PRIu64 ").\n", winner_word(person_seat(state->game)),
               nimtix_level_name(seats.first ? seats.first : seats.second), seats.seed);
    if (!seats.first || !seats.second)
        printf("Type a move such as %s, or help.\n",
               nimtix_position_is_board(nimtix_game_start(state->game)) ? "3 or 1-2" : "1:2 (2 from pile 1)");
}

static int run_play(invocation *call)
{
    if (given(&call->options, FLAG_JSON))
        return complain(EXIT_USAGE,
                        "play is a conversation and has no JSON; for a program, use solve --batch --json");
    STOP_IF(set_up_game(call));
    if (!call->game)
        return 0;
    match state = {.call = call, .game = call->game, .show_working = given(&call->options, FLAG_STEPS)};
    if (call->game_file)
        state.file = must(strdup(call->game_file));
    introduce(&state);
    show(&state);
    int code = warn_of_lost_start(&state);
    state.changed = false;
    while (!code && !state.quit && !output_failed())
        code = take_turn(&state);
    free(state.file);
    return code;
}

const command play_command = {
    "play",
    "[POSITION]",
    "Play against the computer or another person",
    "  nimtix play\n"
    "  nimtix play 6x6 --level perfect --first computer\n"
    "  nimtix play --machine nimrod --misere --steps\n"
    "  nimtix play -f game.nimtix\n",
    POSITION_FLAGS | FLAG(BOOK) | FLAG(LEVEL) | FLAG(PLAYERS) | FLAG(FIRST) | FLAG(RANDOM) | FLAG(MACHINE) |
        FLAG(STEPS),
    run_play,
};
