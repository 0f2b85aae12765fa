/* nimtix review */
#include "cli.h"

static void print_review(const nimtix_game *game, const nimtix_review *review)
{
    static const char *const remarks[] = {"beyond reach", "keeps the win", "already lost",
                                          "MISTAKE. These kept the win: "};
    size_t mistakes = 0, unjudged = 0;
    print_heading(nimtix_game_start(game));
    print_drawing(nimtix_game_start(game), NULL);
    for (size_t i = 0; i < nimtix_game_played(game); i++) {
        nimtix_mark mark = nimtix_review_mark(review, i);
        printf("%3zu. %-7s %-12s %s", i + 1, i % 2 ? "second" : "first", nimtix_game_move(game, i),
               remarks[mark]);
        if (mark == NIMTIX_MISTAKE)
            print_winning_moves(nimtix_review_before(review, i));
        else
            putchar('\n');
        mistakes += mark == NIMTIX_MISTAKE;
        unjudged += mark == NIMTIX_UNJUDGED;
    }
    printf("\n%zu mistake%s", mistakes, mistakes == 1 ? "" : "s");
    printf(unjudged ? " found; %zu not judged." : ".", unjudged);
    printf(nimtix_game_winner(game) ? " The %s player won.\n" : "\n", winner_word(nimtix_game_winner(game)));
}

static int run_review(invocation *call)
{
    STOP_IF(read_game_or_position(call));
    STOP_IF(finish_game(call, NULL));
    if (!nimtix_game_played(call->game))
        return complain(EXIT_USAGE,
                        "there are no moves to review: give them with --after, or a saved game with -f");
    nimtix_review *review;
    nimtix_solve_options wanted = solve_options_given(&call->options);
    STOP_IF(check(call, nimtix_review_game(call->solver, call->game, &wanted, &review, &call->error)));
    if (given(&call->options, FLAG_JSON))
        print_line(nimtix_review_json(review));
    else
        print_review(call->game, review);
    int code = 0;
    for (size_t i = 0; i < nimtix_game_played(call->game); i++)
        code = nimtix_review_mark(review, i) == NIMTIX_UNJUDGED ? EXIT_OUT_OF_REACH : code;
    nimtix_review_free(review);
    return code;
}

const command review_command = {
    "review",
    "POSITION",
    "Mark each move of a game that threw away a win",
    "  nimtix review 4x4 --after \"5-6 11-12 1 16 4 13 3-7\"\n  nimtix review -f game.nimtix\n",
    POSITION_FLAGS | FLAG(BOOK) | FLAG(MOVES),
    run_review,
};
