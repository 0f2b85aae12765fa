/* What the commands share. A function that returns int gives 0, or an exit code after complaining. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include <inttypes.h>
#include <nimtix/nimtix.h>
#include <stdio.h>

#include "options.h"

enum { EXIT_FILE = 1, EXIT_USAGE = 2, EXIT_OUT_OF_REACH = 3, EXIT_INTERRUPTED = 130 };

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define STOP_IF(call) \
    do { \
        int exit_code = (call); \
        if (exit_code) \
            return exit_code; \
    } while (0)

/* One run of the program. main() frees these handles, so commands may return at any point. */
typedef struct {
    options options;
    nimtix_solver *solver;
    nimtix_position *position;
    nimtix_game *game;
    const char *game_file; /* where the game came from, if it was saved */
    nimtix_book *book;
    nimtix_error error;
} invocation;

typedef struct {
    const char *name, *operands, *summary, *examples;
    flag_set flags; /* beside the shared ones */
    int (*run)(invocation *call);
} command;

extern const command solve_command, census_command, play_command, review_command, puzzle_command,
    explain_command, lesson_command, worksheet_command, conjecture_command, book_command, boards_command,
    bench_command, web_command;
extern const command *const commands[];
extern const size_t command_count;

/* help.c */
void print_help(const command *chosen);

/* output.c */
void say_error(const char *format, ...) __attribute__((format(printf, 1, 2)));
#define complain(code, ...) (say_error(__VA_ARGS__), (code))
int exit_code_of(nimtix_status status);
int check(invocation *call, nimtix_status status); /* complains with call->error */
void notice(const invocation *call, const char *message);

/* Ends the program cleanly if an allocation gave NULL. */
void *must(void *allocated) __attribute__((returns_nonnull));

/* These print a string from the library and free it. */
void print_taken(char *string);
void print_line(char *string);

void print_heading(const nimtix_position *position); /* the position as read, and the rule */
void print_drawing(const nimtix_position *position, const char *last_move);
void print_winning_moves(const nimtix_solution *solution); /* on one line */
void print_block(const nimtix_document *document, size_t index);
void print_document(const nimtix_document *document);

/* An unfinished JSON object with the fields "position" and "rules". */
void print_json_start(const nimtix_position *position);

void print_bold(const char *string);
const char *winner_word(nimtix_winner winner);
bool output_failed(void);

typedef struct {
    char s[32];
} short_text;
short_text grouped(uint64_t number); /* 5,166,659,293 */

short_text in_bytes(uint64_t bytes); /* 1.02 GiB */
short_text in_time(double seconds);  /* 3 minutes */

/* census.c: all of the command once the position is read. `peers` may be NULL. */
int take_census(invocation *call, const nimtix_peers *peers);

/* dispatch.c: the whole program, given `commands`. */
int run_program(int argc, char **argv);

/* progress.c */
void progress_start(bool quiet);
bool progress_show(void *context, const char *stage, double fraction);
void progress_clear(void);
double seconds_now(void);

/* input.c */
nimtix_rules rules_given(const options *parsed);
nimtix_solver_options solver_options_given(const options *parsed);
nimtix_solve_options solve_options_given(const options *parsed);
int read_file(const char *path, char **bytes, size_t *length);

/* Reads a position from `bytes`, then applies --without and, if `play_after`, --after. */
nimtix_status position_from_bytes(const options *parsed, const char *bytes, size_t length, bool play_after,
                                  nimtix_position **position, nimtix_error *error);

/* Sets call->position from the operands or -f. */
int read_position(invocation *call, bool play_after);

/* Sets call->game if -f names a saved game, and otherwise call->position, before --after. */
int read_game_or_position(invocation *call);

/* Makes call->game if there is none, seats the players unless `seats` is NULL, and plays --after. */
int finish_game(invocation *call, const nimtix_game_options *seats);

/* Sets call->book, and has the solver use it. */
int read_book(invocation *call, const char *path);

/* Refuses, before any long work, to replace a file without --force. */
int may_write(const options *parsed, const char *path);
bool is_same_path(const char *a, const char *b); /* the files need not exist */

/* prompt.c */
bool on_terminal(void);
const char *ask(const char *prompt); /* NULL at the end of input; valid until the next call. A NULL prompt
                                        prints nothing. */
bool is_word(const char *typed, const char *word);
bool is_quit(const char *typed);
uint64_t seed_given(const options *parsed); /* a fresh one unless --seed is given */

/* batch.c */
int solve_batch(invocation *call, const nimtix_solve_options *wanted, int input, FILE *output);

#endif
