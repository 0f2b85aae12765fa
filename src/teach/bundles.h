/* Counters in bundles of 1, 2, 4, 8 and so on: binary that can be handled. */
#ifndef TEACH_BUNDLES_H
#define TEACH_BUNDLES_H

#include "teach/document.h"

enum { LARGEST_BUNDLED = 63, MOST_BUNDLED_PILES = 6 };

/* The piles are Nim's, and few and small enough to draw. */
bool can_be_bundled(const nimtix_position *position);

/* Adds nothing for 0, or for a number that is too large to draw. */
void show_bundles(document *page, uint64_t number);

/* The powers of two that make up `number`, largest first. */
void json_bundles(text *out, const char *key, uint64_t number);

void draw_bundles(text *out, uint64_t number);
void draw_bundled_piles(text *out, const nimtix_position *position);

#endif
