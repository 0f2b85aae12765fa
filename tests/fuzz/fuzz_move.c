#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static const char *const starts[] = {"3,4,18446744073709551615", "9,9,9,9", "o.oo/oooo/oooo", "rings:3",
                                         "lines:1-2-3,3-4-5-3"};
    const char *typed = as_string(bytes, length);
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
        nimtix_rules rules = {.size = sizeof rules, .moore = i == 1 ? 3 : 1, .max_take = i % 2 ? 4 : 0};
        nimtix_position *start, *after;
        char *move;
        HOLDS(worked(nimtix_position_parse(starts[i], &rules, &start, &error)));
        if (worked(nimtix_position_play(start, typed, &after, &move, &error))) {
            check_position(after);
            HOLDS(worked(nimtix_position_after(start, move, &after, &error)));
            nimtix_position_free(after);
            free(move);
        }
        if (worked(nimtix_position_after(start, typed, &after, &error)))
            check_position(after);
        if (worked(nimtix_position_without(start, typed, &after, &error)))
            check_position(after);
        nimtix_position_free(start);
    }
    return 0;
}
