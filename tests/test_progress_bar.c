/* When the command line's bar appears, by a clock that the test turns. */
#include <time.h>
#include <unistd.h>

#include "../apps/cli/progress.h"
#include "support.h"

static long milliseconds = 1000;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker chooses these names
int __wrap_clock_gettime(clockid_t clock, struct timespec *now);
int __wrap_isatty(int file);

int __wrap_clock_gettime(clockid_t clock, struct timespec *now)
{
    (void)clock;
    *now = (struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000};
    return 0;
}

int __wrap_isatty(int file)
{
    return file == STDERR_FILENO;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

/* Of work in stages of 40 ms each. */
static bool bar_shows_within(int duration)
{
    int ends[2], usual = dup(STDERR_FILENO);
    char first;
    REQUIRE(usual >= 0 && pipe(ends) == 0 && dup2(ends[1], STDERR_FILENO) >= 0, "cannot make a pipe");
    progress_start(false);
    for (int spent = 0; spent < duration; spent += 10, milliseconds += 10)
        progress_show(NULL, "Sweeping", spent % 40 / 40.0);
    progress_clear();
    dup2(usual, STDERR_FILENO);
    close(usual);
    close(ends[1]);
    bool shown = read(ends[0], &first, 1) == 1;
    close(ends[0]);
    return shown;
}

TEST(a_long_run_of_short_stages_shows_the_bar_and_brief_work_does_not)
{
    assert_true(bar_shows_within(1000));
    assert_false(bar_shows_within(200));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_run_of_short_stages_shows_the_bar_and_brief_work_does_not)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
