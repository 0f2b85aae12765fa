/* Results on standard output; errors and notices on standard error. */
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cli.h"

void say_error(const char *format, ...)
{
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    char *printable = nimtix_printable(message);
    progress_clear();
    fflush(stdout);
    fprintf(stderr, "nimtix: %s\n", printable ? printable : "out of memory");
    nimtix_free(printable);
}

int exit_code_of(nimtix_status status)
{
    switch (status) {
    case NIMTIX_OK:
        return 0;
    case NIMTIX_BAD_FILE:
        return EXIT_FILE;
    case NIMTIX_BAD_INPUT:
        return EXIT_USAGE;
    case NIMTIX_CANCELLED:
        return EXIT_INTERRUPTED;
    default:
        return EXIT_OUT_OF_REACH;
    }
}

int check(invocation *call, nimtix_status status)
{
    progress_clear();
    return status ? complain(exit_code_of(status), "%s", call->error.message) : 0;
}

void notice(const invocation *call, const char *message)
{
    if (message && !given(&call->options, FLAG_QUIET))
        say_error("%s", message);
}

void *must(void *allocated)
{
    if (!allocated)
        _exit(complain(EXIT_OUT_OF_REACH, "out of memory"));
    return allocated;
}

void print_taken(char *string)
{
    fputs(must(string), stdout);
    nimtix_free(string);
}

void print_line(char *string)
{
    print_taken(string);
    putchar('\n');
}

void print_heading(const nimtix_position *position)
{
    nimtix_rules rules = {.size = sizeof rules};
    nimtix_position_rules(position, &rules);
    fputs(nimtix_position_is_board(position) ? "Tac Tix "
          : rules.moore > 1                  ? "Moore's Nim "
                                             : "Nim ",
          stdout);
    print_taken(nimtix_position_text(position));
    fputs(" (", stdout);
    print_taken(nimtix_position_rule_text(position));
    puts(")");
}

void print_drawing(const nimtix_position *position, const char *last_move)
{
    char *drawing = must(nimtix_position_draw(position, last_move));
    printf("\n%s%s", drawing, *drawing ? "\n" : "");
    nimtix_free(drawing);
}

void print_bold(const char *string)
{
    const char *no_color = getenv("NO_COLOR"), *terminal = getenv("TERM");
    bool styled =
        isatty(STDOUT_FILENO) && !(no_color && *no_color) && terminal && strcmp(terminal, "dumb") != 0;
    printf(styled ? "\033[1m%s\033[0m" : "%s", string);
}

const char *winner_word(nimtix_winner winner)
{
    return winner == NIMTIX_FIRST ? "first" : winner == NIMTIX_SECOND ? "second" : "unknown";
}

bool output_failed(void)
{
    return ferror(stdout) != 0;
}

short_text grouped(uint64_t number)
{
    short_text result = {""};
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%" PRIu64, number);
    for (int i = 0, at = 0; i < count; i++) {
        if (i && (count - i) % 3 == 0)
            result.s[at++] = ',';
        result.s[at++] = digits[i];
    }
    return result;
}

void print_winning_moves(const nimtix_solution *solution)
{
    for (size_t i = 0; i < nimtix_solution_move_count(solution); i++)
        printf("%s%s", i ? ", " : "", nimtix_solution_move(solution, i));
    puts(nimtix_solution_moves_complete(solution) ? "" : " (others may win too)");
}

void print_block(const nimtix_document *document, size_t index)
{
    enum { WIDEST = 88 };
    struct winsize window;
    bool narrow =
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 20 && window.ws_col <= WIDEST;
    print_line(nimtix_document_text(document, index, narrow ? window.ws_col - 1U : WIDEST));
}

void print_document(const nimtix_document *document)
{
    for (size_t i = 0; i < nimtix_document_blocks(document); i++)
        print_block(document, i);
}

void print_json_start(const nimtix_position *position)
{
    nimtix_rules rules = {.size = sizeof rules};
    nimtix_position_rules(position, &rules);
    fputs("{\"position\":\"", stdout);
    print_taken(nimtix_position_text(position));
    printf("\",\"rules\":{\"ending\":\"%s\",\"moore\":%" PRIu64 ",\"min_take\":%" PRIu64 ",\"max_take\":",
           rules.ending == NIMTIX_MISERE ? "misere" : "normal", rules.moore, rules.min_take);
    printf(rules.max_take ? "%" PRIu64 "}" : "null}", rules.max_take);
}

short_text in_bytes(uint64_t bytes)
{
    static const char *const units[] = {"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    short_text written;
    size_t unit = 0;
    double size = (double)bytes;
    for (; size >= 1000; unit++)
        size /= 1024;
    snprintf(written.s, sizeof written.s, "%.3g %s", size, units[unit]);
    return written;
}

short_text in_time(double seconds)
{
    static const struct {
        const char *name;
        double seconds;
    } units[] = {{"years", 31557600}, {"days", 86400}, {"hours", 3600}, {"minutes", 60}, {"seconds", 1}};
    short_text written = {"a second"};
    for (size_t i = COUNT_OF(units); i--;)
        if (seconds >= 2 * units[i].seconds)
            snprintf(written.s, sizeof written.s, "%.0f %s", seconds / units[i].seconds, units[i].name);
    return written;
}
