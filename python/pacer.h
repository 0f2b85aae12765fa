/* Passes on only a few reports of progress a second. Each must wait for Python's lock, which a busy thread
 * keeps for milliseconds. */
#ifndef PYTHON_PACER_H
#define PYTHON_PACER_H

#include <nimtix/base.h>

typedef struct pacer {
    nimtix_progress report;
    void *context;
    double due;     /* zero lets the next report through */
    bool cancelled; /* stays set until the owner clears it */
} pacer;

/* A nimtix_progress whose context is a pacer. */
bool pacer_report(void *context, const char *stage, double fraction);

#endif
