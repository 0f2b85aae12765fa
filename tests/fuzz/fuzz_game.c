#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    nimtix_game *game;
    nimtix_is_saved_game(bytes, length);
    if (worked(nimtix_game_load(bytes, length, &game, &error)))
        check_game(game);
    return 0;
}
