/* Fails each allocation of a job in turn. The job must say so, or else give its usual answer; under the
 * sanitizers it must leak nothing. The linker sends the library's allocations here. */
#ifndef TESTS_ALLOCATION_FAILING_H
#define TESTS_ALLOCATION_FAILING_H

#include "../support.h"

/* A job that fails gives NULL, with last_error set. */
typedef char *job(nimtix_solver *solver, const nimtix_position *position);

void survives(job *run, const char *written, const nimtix_rules *rules);

/* A function that returns a string takes no error: its NULL is the report. */
char *reported(char *string);

/* The status that a call returns must be the one in its error. */
bool fails(nimtix_status status);

#endif
