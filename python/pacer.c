#include "pacer.h"

#include <time.h>

static const double SECONDS_BETWEEN_REPORTS = 0.05;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

bool pacer_report(void *context, const char *stage, double fraction)
{
    pacer *pace = context;
    if (!pace->cancelled && now() >= pace->due) {
        pace->cancelled = !pace->report(pace->context, stage, fraction);
        pace->due = now() + SECONDS_BETWEEN_REPORTS;
    }
    return !pace->cancelled;
}
