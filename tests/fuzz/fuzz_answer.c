#include "harness.h"
#include "teach/exercise.h"

static bool passes(const exercise *posed, const char *before, const char *typed, const char *after)
{
    text answer = {0}, hint = {0};
    bool right = false;
    text_addf(&answer, "%s%s%s", before, typed, after);
    bool read = worked(exercise_judge(posed, text_string(&answer), &right, &hint, &error));
    HOLDS(!read || right == !hint.length);
    text_free(&answer);
    text_free(&hint);
    return read && right;
}

/* The input answers one question of each kind. A right answer is no longer one once it is denied or hedged.
 */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static const exercise_spec specs[] = {
        {&ask_from_binary, SMALL_NUMBER, "15"}, {&ask_to_binary, SMALL_NUMBER, "13"},
        {&ask_digit_count, SMALL_NUMBER, "13"}, {&ask_totals, ANY_PILES, "2,3,4"},
        {&ask_balanced, ANY_PILES, "7,2,5"},    {&ask_row_edit, ANY_PILES, "2,3,4", .take = {2, 4}},
        {&ask_fingers, ANY_PILES, "4,8"},       {&ask_odd_column, ANY_PILES, "7,2,5", .take = {0, 5}},
        {&ask_side, ANY_PILES, "5,5"},          {&ask_move, ANY_PILES, "3,4,5", .moore = 2},
    };
    static exercise posed[COUNT_OF(specs)];
    const char *typed = as_string(bytes, length);
    bool is_plain = true; /* no comment hides the end, and no other encoding changes the start */
    for (const char *c = typed; *c; c++)
        is_plain &= *c >= ' ' && *c <= '~' && *c != '#';
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        if (!posed[i].solver)
            HOLDS(
                worked(exercise_make(small_solver(), &specs[i], 0, &(random_source){0}, &posed[i], &error)));
        if (passes(&posed[i], "", typed, "") && is_plain && specs[i].task != &ask_move)
            HOLDS(!passes(&posed[i], "not ", typed, "") && !passes(&posed[i], "", typed, " or 3"));
    }
    return 0;
}
