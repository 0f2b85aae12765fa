#include "solve/solver.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "platform/platform.h"

nimtix_status nimtix_solver_new(const nimtix_solver_options *options, nimtix_solver **solver,
                                nimtix_error *error)
{
    nimtix_solver_options given;
    *solver = NULL;
    TRY(options_read(&given, sizeof given, options, error));
    if (given.threads > MAX_THREADS)
        return BAD_INPUT(error, "%zu threads are too many; the limit is %d", given.threads, MAX_THREADS);
    work_limits limits = {
        .plain = given.kernel && strcmp(given.kernel, "plain") == 0,
        .threads = given.threads ? given.threads : processors_available(),
        .memory = given.memory ? given.memory : memory_available() / 4 * 3,
        .progress = given.progress,
        .progress_context = given.progress_context,
    };
    TRY(kernel_named(limits.plain ? NULL : given.kernel, &limits.kernel, error));
    *solver = calloc(1, sizeof **solver);
    if (!*solver)
        return NO_MEMORY(error);
    (*solver)->limits = limits;
    return NIMTIX_OK;
}

void solver_forget(nimtix_solver *solver)
{
    table_cache_clear(&solver->tables);
}

void nimtix_solver_free(nimtix_solver *solver)
{
    if (!solver)
        return;
    solver_forget(solver);
    free(solver);
}

const char *nimtix_solver_kernel(const nimtix_solver *solver)
{
    return solver->limits.plain ? "plain" : solver->limits.kernel->name;
}

size_t nimtix_solver_threads(const nimtix_solver *solver)
{
    return solver->limits.threads;
}

uint64_t nimtix_solver_memory(const nimtix_solver *solver)
{
    return solver->limits.memory;
}
