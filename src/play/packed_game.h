/* A game in a few bits, for short codes. docs/formats.md has the layout. */
#ifndef PLAY_PACKED_GAME_H
#define PLAY_PACKED_GAME_H

#include "base/packing.h"
#include "play/game.h"

nimtix_status pack_game(packer *out, const nimtix_game *game, nimtix_error *error);

/* The caller frees the game even after a failure, and checks `in` for damage. */
nimtix_status unpack_game(unpacker *in, nimtix_game **game, nimtix_error *error);

#endif
