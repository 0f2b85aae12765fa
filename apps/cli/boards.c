/* nimtix boards */
#include "cli.h"

static void print_board(const invocation *call, const char *description)
{
    char *name = must(nimtix_position_text(call->position));
    size_t counters = nimtix_position_places(call->position);
    if (given(&call->options, FLAG_JSON)) {
        print_json_start(call->position);
        printf(",\"counters\":%zu,\"description\":", counters);
        print_taken(nimtix_json_quote(description));
        char *drawing = must(nimtix_position_draw(call->position, NULL));
        fputs(",\"drawing\":", stdout);
        print_taken(nimtix_json_quote(drawing));
        puts("}");
        nimtix_free(drawing);
    } else {
        print_bold(name);
        printf(", %zu counters. %s\n", counters, description);
        print_drawing(call->position, NULL);
    }
    nimtix_free(name);
}

static int run_boards(invocation *call)
{
    if (call->options.operand_count) {
        STOP_IF(read_position(call, false));
        if (!nimtix_position_is_board(call->position))
            return complain(EXIT_USAGE, "that position is piles; give a board, such as hexagon:4");
        print_board(call, "");
        return 0;
    }
    const char *name, *description;
    for (size_t i = 0; (name = nimtix_named_board(i, &description)) != NULL; i++) {
        nimtix_position_free(call->position);
        STOP_IF(check(call, nimtix_position_parse(name, NULL, &call->position, &call->error)));
        print_board(call, description);
    }
    if (!given(&call->options, FLAG_JSON))
        puts("Any other figure can be given as its lines, as in lines:1-2-3,3-4-5,1-4-6-1.");
    return 0;
}

const command boards_command = {
    "boards",
    "[BOARD]",
    "Draw the named boards, with their numbers",
    "  nimtix boards\n  nimtix boards hexagon:4\n",
    0,
    run_boards,
};
