/* What a nimtix_solver holds. */
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include <nimtix/solve.h>

#include "solve/table_cache.h"

struct nimtix_solver {
    work_limits limits;
    table_cache tables;
};

/* Drops all that the solver has kept, so that the next job has its whole memory. */
void solver_forget(nimtix_solver *solver);

#endif
