#include "cli/base/progress.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cli/base/amounts.h"
#include "cli/base/exit_codes.h"
#include "core/base/stage.h"
#include "core/base/text.h"
#include "core/platform/platform.h"
#include "core/platform/program_terminal.h"

/* With what parts them, these stay within 80 columns: a line that wraps cannot be drawn over. */
enum { STAGE_WIDTH = 36, WIDTH = 16, LEFT_WIDTH = 18, LINE_WIDTH = STAGE_WIDTH + WIDTH + LEFT_WIDTH + 9 };

enum { FIRST_LOG_SECONDS = 60, MOST_LOG_SECONDS = 600 }; /* between lines, which grow rarer */

static bool bar_shown, bar_wanted, log_wanted, warning_wanted, working;
static double work_began, stage_began, last_drawn, last_fraction, log_due;
static phrase farewell; /* starts by ending the bar's line */

/* Every file is written so that it survives a sudden end, so only the terminal needs tidying. */
static void note_bar(bool shown)
{
    bar_shown = shown;
    end_on_interrupt(farewell.s + !shown, EXIT_INTERRUPTED);
}

void progress_start(bool quiet)
{
    bar_wanted = !quiet && is_terminal(stderr);
    log_wanted = !quiet && !bar_wanted;
    warning_wanted = !quiet;
    farewell = phrasef("\nnimtix: %s\n", _("interrupted"));
    note_bar(bar_shown);
}

/* Cut or filled out to exactly that many columns. */
static phrase fitted(const char *words, size_t columns)
{
    size_t length = strlen(words);
    while (display_width(words, length) > columns)
        length--;
    return phrasef("%.*s%*s", (int)length, words, (int)(columns - display_width(words, length)), "");
}

static void erase_bar(void)
{
    if (!bar_shown)
        return;
    fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    note_bar(false);
}

/* Once, and to a log as well as to a terminal. */
static void warn_of_no_end(void)
{
    erase_bar();
    fprintf(stderr, "nimtix: %s\n",
            _("this search has no time limit, and may take hours or days; Ctrl-C stops it"));
    warning_wanted = false;
}

/* A long search mostly runs from a script, where no bar could tell whether to wait. */
static void log_progress(double fraction, double spent)
{
    if (spent < log_due)
        return;
    log_due = spent + fmin(spent, MOST_LOG_SECONDS);
    phrase news =
        phrasef(_("the search has run for %s, and is roughly %.0f%% done"), in_time(spent).s, 100 * fraction);
    fprintf(stderr, "nimtix: %s\n", news.s);
}

static phrase time_left(double fraction, double spent)
{
    double seconds = fraction > 0.02 && spent > 1 ? spent * (1 - fraction) / fraction : 0;
    return seconds < 1     ? (phrase){""}
           : seconds < 120 ? phrasef(_("%.0f s left"), seconds)
                           : phrasef(_("%.0f min left"), seconds / 60);
}

bool progress_show(void *context, const char *stage, double fraction)
{
    (void)context;
    if (!bar_wanted && !log_wanted)
        return true;
    double now = clock_seconds();
    if (!working) {
        work_began = now;
        log_due = FIRST_LOG_SECONDS;
    }
    if (!working || fraction < last_fraction)
        stage_began = now;
    working = true;
    last_fraction = fraction;
    /* The wait is for the whole work, which may be a long run of short stages. */
    if (now - work_began < 0.25 || now - last_drawn < 0.1)
        return true;
    last_drawn = now;
    bool open_ended = strcmp(stage, open_ended_stage()) == 0;
    if (open_ended && warning_wanted && now - work_began >= 2)
        warn_of_no_end();
    if (open_ended && log_wanted)
        log_progress(fraction, now - work_began);
    if (!bar_wanted)
        return true;
    char bar[WIDTH + 1] = "";
    for (int i = 0; i < WIDTH; i++)
        bar[i] = i < fraction * WIDTH ? '#' : '.';
    phrase left = open_ended ? phrasef("%s", _("Ctrl-C stops it")) : time_left(fraction, now - stage_began);
    phrase name = fitted(stage, STAGE_WIDTH);
    fprintf(stderr, "\r%s [%s] %3.0f%% %s", name.s, bar, 100 * fraction, fitted(left.s, LEFT_WIDTH).s);
    note_bar(true);
    return true;
}

void progress_clear(void)
{
    erase_bar();
    working = false;
}
