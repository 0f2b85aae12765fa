/* When the command line's bar appears, by a clock that the test turns. */
#include <time.h>
#include <unistd.h>

#include "cli/base/progress.h"
#include "core/base/stage.h"
#include "support.h"

static long milliseconds = 1000;
static bool on_terminal = true;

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
    return on_terminal && file == STDERR_FILENO;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

/* What standard error gets from work in stages of 40 ms each. */
static const char *shown_within(int duration, const char *stage, bool quiet)
{
    static char shown[1 << 14];
    int ends[2], usual = dup(STDERR_FILENO);
    REQUIRE(usual >= 0 && pipe(ends) == 0 && dup2(ends[1], STDERR_FILENO) >= 0, "cannot make a pipe");
    progress_start(quiet);
    for (int spent = 0; spent < duration; spent += 10, milliseconds += 10)
        progress_show(NULL, stage, spent % 40 / 40.0);
    progress_clear();
    dup2(usual, STDERR_FILENO);
    close(usual);
    close(ends[1]);
    ssize_t length = read(ends[0], shown, sizeof shown - 1);
    REQUIRE(length >= 0, "cannot read the pipe");
    shown[length] = '\0';
    close(ends[0]);
    return shown;
}

TEST(a_long_run_of_short_stages_shows_the_bar_and_brief_work_does_not)
{
    CONTAINS(shown_within(1000, "Sweeping", false), "Sweeping");
    assert_string_equal(shown_within(200, "Sweeping", false), "");
}

TEST(a_log_is_told_once_of_a_long_search_with_no_end)
{
    on_terminal = false;
    assert_string_equal(
        shown_within(5000, open_ended_stage(), false),
        "nimtix: this search has no time limit, and may take hours or days; Ctrl-C stops it\n");
    assert_string_equal(shown_within(5000, open_ended_stage(), true), "");
    assert_string_equal(shown_within(1000, open_ended_stage(), false), "");
    assert_string_equal(shown_within(5000, "Sweeping", false), "");
    on_terminal = true;
}

TEST(a_log_hears_ever_more_rarely_how_far_such_a_search_is)
{
    on_terminal = false;
    const char *shown = shown_within(1600 * 1000, open_ended_stage(), false);
    const char *const times[] = {"60 seconds", "2 minutes",  "4 minutes",
                                 "8 minutes",  "16 minutes", "26 minutes"};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        shown = strchr(shown, '\n') + 1;
        phrase start = phrasef("nimtix: the search has run for %s, and is roughly ", times[i]);
        assert_memory_equal(shown, start.s, strlen(start.s));
    }
    assert_string_equal(strchr(shown, '%'), "% done\n");
    assert_string_equal(shown_within(100 * 1000, open_ended_stage(), true), "");
    assert_string_equal(shown_within(100 * 1000, "Sweeping", false), "");
    on_terminal = true;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_run_of_short_stages_shows_the_bar_and_brief_work_does_not),
        cmocka_unit_test(a_log_is_told_once_of_a_long_search_with_no_end),
        cmocka_unit_test(a_log_hears_ever_more_rarely_how_far_such_a_search_is)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
