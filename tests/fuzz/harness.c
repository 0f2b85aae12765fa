#include "harness.h"

nimtix_error error;

static void expect_same(char *a, char *b)
{
    HOLDS(strcmp(a, b) == 0);
    free(a);
    free(b);
}

bool worked(nimtix_status status)
{
    if (status) {
        HOLDS(error.status == status && *error.message);
        expect_same(nimtix_printable(error.message), string_copy(error.message));
    }
    return !status;
}

nimtix_solver *small_solver(void)
{
    static nimtix_solver *solver;
    if (!solver)
        HOLDS(worked(nimtix_solver_new(&(nimtix_solver_options){sizeof(nimtix_solver_options), 1, 1 << 20},
                                       &solver, &error)));
    return solver;
}

char *as_string(const uint8_t *bytes, size_t length)
{
    static char *kept;
    free(kept);
    return kept = strndup((const char *)bytes, length);
}

void check_position(nimtix_position *position)
{
    nimtix_position *again;
    nimtix_rules rules = {.size = sizeof rules};
    char *written = nimtix_position_text(position);
    nimtix_position_rules(position, &rules);
    HOLDS(worked(nimtix_position_parse(written, &rules, &again, &error)));
    expect_same(written, nimtix_position_text(again));
    expect_same(nimtix_position_moves(position, 50), nimtix_position_moves(again, 50));
    free(nimtix_position_draw(position, NULL));
    free(nimtix_position_svg(position));
    nimtix_position_free(again);
    nimtix_position_free(position);
}

void check_game(nimtix_game *game)
{
    nimtix_game *loaded, *linked;
    char *saved = nimtix_game_save(game), *link = nimtix_game_link(game);
    HOLDS(worked(nimtix_game_load(saved, strlen(saved), &loaded, &error)));
    HOLDS(worked(nimtix_game_from_link(link, &linked, &error)));
    expect_same(saved, nimtix_game_save(linked));
    expect_same(link, nimtix_game_link(loaded));
    nimtix_game_free(loaded);
    nimtix_game_free(linked);
    nimtix_game_free(game);
}
