#include "progress.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "exit_codes.h"
#include "platform/platform.h"
#include "terminal.h"

/* With what parts them, these stay within 80 columns: a line that wraps cannot be drawn over. */
enum { STAGE_WIDTH = 36, WIDTH = 16, LEFT_WIDTH = 18, LINE_WIDTH = STAGE_WIDTH + WIDTH + LEFT_WIDTH + 9 };

static volatile sig_atomic_t bar_shown;
static bool bar_wanted, working;
static double work_began, stage_began, last_drawn, last_fraction;
static phrase farewell; /* made beforehand, since a signal handler may not */

/* Every file is written so that it survives a sudden end, so only the terminal needs tidying. */
static void on_interrupt(int number)
{
    (void)number;
    const char *message = farewell.s + !bar_shown;
    ssize_t written = write(STDERR_FILENO, message, strlen(message));
    (void)written;
    terminal_restore(); // NOLINT(bugprone-signal-handler): it makes only calls that POSIX allows here
    _exit(EXIT_INTERRUPTED);
}

void progress_start(bool quiet)
{
    bar_wanted = !quiet && isatty(STDERR_FILENO);
    farewell = phrasef("\nnimtix: %s\n", _("interrupted"));
    signal(SIGINT, on_interrupt);
}

/* Cut or filled out to exactly that many columns. */
static phrase fitted(const char *words, size_t columns)
{
    size_t length = strlen(words);
    while (display_width(words, length) > columns)
        length--;
    return phrasef("%.*s%*s", (int)length, words, (int)(columns - display_width(words, length)), "");
}

bool progress_show(void *context, const char *stage, double fraction)
{
    (void)context;
    if (!bar_wanted)
        return true;
    double now = clock_seconds();
    if (!working)
        work_began = now;
    if (!working || fraction < last_fraction)
        stage_began = now;
    working = true;
    last_fraction = fraction;
    /* The wait is for the whole work, which may be a long run of short stages. */
    if (now - work_began < 0.25 || now - last_drawn < 0.1)
        return true;
    last_drawn = now;
    char bar[WIDTH + 1] = "";
    for (int i = 0; i < WIDTH; i++)
        bar[i] = i < fraction * WIDTH ? '#' : '.';
    double spent = now - stage_began,
           seconds = fraction > 0.02 && spent > 1 ? spent * (1 - fraction) / fraction : 0;
    phrase left = seconds < 1     ? (phrase){""}
                  : seconds < 120 ? phrasef(_("%.0f s left"), seconds)
                                  : phrasef(_("%.0f min left"), seconds / 60);
    phrase name = fitted(stage, STAGE_WIDTH);
    fprintf(stderr, "\r%s [%s] %3.0f%% %s", name.s, bar, 100 * fraction, fitted(left.s, LEFT_WIDTH).s);
    bar_shown = 1;
    return true;
}

void progress_clear(void)
{
    if (bar_shown)
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    bar_shown = 0;
    working = false;
}
