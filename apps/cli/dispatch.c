/* Finds the command, runs it, and makes sure that its output arrived. */
#include <errno.h>
#include <signal.h>
#include <string.h>

#include "cli.h"

enum { MOST_COMMANDS = 32 };

static int take_command(options *parsed, const command **chosen)
{
    const char *typed = *parsed->operands++, *names[MOST_COMMANDS];
    parsed->operand_count--;
    for (size_t i = 0; i < command_count; i++) {
        names[i] = commands[i]->name;
        if (strcmp(typed, names[i]) == 0) {
            *chosen = commands[i];
            return 0;
        }
    }
    const char *nearest = nimtix_nearest_word(typed, names, command_count);
    if (nearest)
        return complain(EXIT_USAGE, "there is no command \"%s\"; did you mean %s?", typed, nearest);
    return complain(EXIT_USAGE,
                    "there is no command \"%s\"; try \"nimtix solve 3 4 5\", or see nimtix --help", typed);
}

static int run(int argc, char **argv, invocation *call)
{
    options *parsed = &call->options;
    STOP_IF(options_parse(argc, argv, parsed));
    if (given(parsed, FLAG_VERSION)) {
        printf("nimtix %s\n", nimtix_version());
        return 0;
    }
    if (parsed->operand_count && strcmp(parsed->operands[0], "help") == 0) {
        parsed->text[FLAG_HELP] = *parsed->operands++;
        parsed->operand_count--;
    }
    const command *chosen = NULL;
    if (parsed->operand_count)
        STOP_IF(take_command(parsed, &chosen));
    if (!chosen || given(parsed, FLAG_HELP)) {
        print_help(chosen);
        return given(parsed, FLAG_HELP) ? 0 : EXIT_USAGE;
    }
    STOP_IF(options_check(parsed, chosen->flags | SHARED_FLAGS, chosen->name));
    if (!*chosen->operands && parsed->operand_count)
        return complain(EXIT_USAGE, "%s takes no operand, and \"%s\" was given", chosen->name,
                        parsed->operands[0]);
    progress_start(given(parsed, FLAG_QUIET));
    nimtix_solver_options limits = solver_options_given(parsed);
    STOP_IF(check(call, nimtix_solver_new(&limits, &call->solver, &call->error)));
    if (given(parsed, FLAG_BOOK))
        STOP_IF(read_book(call, parsed->text[FLAG_BOOK]));
    return chosen->run(call);
}

int run_program(int argc, char **argv)
{
    /* Both then show up as failed writes, which have an exit code of their own. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    invocation call = {0};
    int code = run(argc, argv, &call);
    int cause = fflush(stdout) != 0 || output_failed() ? errno : 0;
    nimtix_game_free(call.game);
    nimtix_book_free(call.book);
    nimtix_position_free(call.position);
    nimtix_solver_free(call.solver);
    if (!output_failed())
        return code;
    /* A reader that has gone, such as head, wants no complaint. */
    return cause == EPIPE ? EXIT_FILE
                          : complain(EXIT_FILE, "cannot write the output: %s", strerror(cause ? cause : EIO));
}
