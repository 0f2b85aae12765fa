/* A census solves every subset of a board's counters, always afresh, and counts the safe ones. */
#ifndef NIMTIX_CENSUS_H
#define NIMTIX_CENSUS_H

#include <nimtix/solve.h>

typedef struct nimtix_census nimtix_census;

typedef struct nimtix_census_options {
    size_t size;
} nimtix_census_options;

/* NIMTIX_OUT_OF_REACH comes at once if the solver's memory is too small, and says what is needed.
 * The census holds that memory until it is freed. */
NIMTIX_API nimtix_status nimtix_census_run(nimtix_solver *solver, const nimtix_position *board,
                                           const nimtix_census_options *options, nimtix_census **census,
                                           nimtix_error *error);
NIMTIX_API void nimtix_census_free(nimtix_census *census);

/* The board has 2 to the power of this many positions. */
NIMTIX_API size_t nimtix_census_counters(const nimtix_census *census);
NIMTIX_API uint64_t nimtix_census_safe(const nimtix_census *census);
NIMTIX_API uint64_t nimtix_census_safe_with(const nimtix_census *census, size_t counters_left);
NIMTIX_API nimtix_winner nimtix_census_winner(const nimtix_census *census);
NIMTIX_API double nimtix_census_seconds(const nimtix_census *census);

/* The bytes that the solved positions take up. */
NIMTIX_API uint64_t nimtix_census_bytes(const nimtix_census *census);

/* Calls `visit` with each safe position in canonical form, ordered as binary numbers in which counter 1
 * is the lowest digit. If `visit` returns false the result is NIMTIX_CANCELLED. */
NIMTIX_API nimtix_status nimtix_census_list(nimtix_census *census,
                                            bool (*visit)(void *context, const char *position), void *context,
                                            nimtix_error *error);

/* The object that `nimtix census --json` prints. */
NIMTIX_API char *nimtix_census_json(const nimtix_census *census);

#endif
