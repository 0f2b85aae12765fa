/* nimtix play: play_setup.c makes the game, play.c runs it, and play_commands.c has what can be typed. */
#ifndef CLI_PLAY_H
#define CLI_PLAY_H

#include "cli.h"

typedef struct {
    invocation *call;
    nimtix_game *game;
    char *file; /* where `save` writes by default; NULL until the game has a file */
    bool show_working, quit, changed;
} match;

/* Leaves call->game NULL if the person leaves the menu. */
int set_up_game(invocation *call);

/* Carries out a command or a move. A slip is answered on standard output, and is no error. */
int obey(match *state, const char *typed);

nimtix_game_options options_of(const nimtix_game *game);
int swap_seats(match *state);

#endif
