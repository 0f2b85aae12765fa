#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    nimtix_game *game;
    if (worked(nimtix_game_from_link(as_string(bytes, length), &game, &error)))
        check_game(game);
    return 0;
}
