/* getopt_long is not used because it accepts abbreviations, which a later flag could make ambiguous. */
#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"

const flag_spec flag_specs[FLAG_TOTAL] = {
    [FLAG_FILE] = {"--file", "-f", TEXT, "FILE", "read from a file; - is standard input"},
    [FLAG_COUNTED] = {"--counted", NULL, NO_VALUE, NULL, "the first number is the count of piles"},
    [FLAG_WITHOUT] = {"--without", NULL, TEXT, "COUNTERS", "remove these counters first, as in 1,4,13,16"},
    [FLAG_AFTER] = {"--after", NULL, TEXT, "MOVES", "play these moves first, as in \"5-6 11-12\""},
    [FLAG_NORMAL] = {"--normal", NULL, NO_VALUE, NULL, "the last counter wins (default for piles)"},
    [FLAG_MISERE] = {"--misere", "--reverse", NO_VALUE, NULL, "the last counter loses (default for boards)"},
    [FLAG_MOORE] = {"--moore", NULL, POSITIVE, "K", "piles: take from up to K piles at once"},
    [FLAG_MAX_TAKE] = {"--max-take", NULL, POSITIVE, "N", "take at most N from a pile or along a line"},
    [FLAG_MIN_TAKE] = {"--min-take", NULL, POSITIVE, "N", "boards: take at least N"},
    [FLAG_GRUNDY] = {"--grundy", NULL, NO_VALUE, NULL, "find the Grundy value too"},
    [FLAG_MOVES] = {"--moves", NULL, NUMBER_OR_ALL, "N|all", "list at most N winning moves (default 100)"},
    [FLAG_BATCH] = {"--batch", NULL, NO_VALUE, NULL, "one position to a line in, one row for each out"},
    [FLAG_LIST] = {"--list", NULL, NO_VALUE, NULL, "list what there is, one to a line"},
    [FLAG_QUICK] = {"--quick", NULL, NO_VALUE, NULL, "print the signature alone"},
    [FLAG_BOOK] = {"--book", NULL, TEXT, "FILE", "use this opening book"},
    [FLAG_LEVEL] = {"--level", NULL, TEXT, "LEVEL", "easy, medium, hard or, in play, perfect"},
    [FLAG_PLAYERS] = {"--players", NULL, NUMBER, "N", "how many people play: 0, 1 (default) or 2"},
    [FLAG_FIRST] = {"--first", NULL, TEXT, "WHO", "who starts: me (default), computer or random"},
    [FLAG_RANDOM] = {"--random", NULL, NO_VALUE, NULL,
                     "a random start, in the style of the position if one is given"},
    [FLAG_MACHINE] = {"--machine", NULL, TEXT, "NAME", "nimatron, redheffer, nimrod or chapman"},
    [FLAG_STEPS] = {"--steps", NULL, NO_VALUE, NULL,
                    "show the computer's working step by step, as Nimrod did"},
    [FLAG_COUNT] = {"--count", "--length", POSITIVE, "N", "how many puzzles, or exercises on a sheet"},
    [FLAG_GRADE] = {"--grade", NULL, POSITIVE, "N", "from 1, the easiest, to 5"},
    [FLAG_KIND] = {"--kind", NULL, TEXT, "KIND", "move (find the winning move) or side (first or second?)"},
    [FLAG_HEIN] = {"--hein", NULL, NO_VALUE, NULL, "Piet Hein's two problems"},
    [FLAG_MOVE] = {"--move", NULL, TEXT, "MOVE", "say whether this move wins, and what refutes it"},
    [FLAG_FINGERS] = {"--fingers", NULL, NO_VALUE, NULL, "work the piles out on one hand"},
    [FLAG_NUMBER] = {"--number", NULL, NUMBER, "N", "explain how N is written in binary"},
    [FLAG_CHART] = {"--chart", NULL, POSITIVE, "N", "print the numbers from 1 to N in binary"},
    [FLAG_PROGRESS] = {"--progress", NULL, TEXT, "FILE", "keep the learner's progress in this file"},
    [FLAG_RESTART] = {"--restart", NULL, NO_VALUE, NULL, "forget all progress"},
    [FLAG_TOPICS] = {"--topics", "--topic", TEXT, "LIST", "topics from --list, parted by commas, or all"},
    [FLAG_COPIES] = {"--copies", NULL, POSITIVE, "N", "a different sheet for each of N pupils"},
    [FLAG_CODE] = {"--code", NULL, TEXT, "CODE", "make the sheet that has this code again"},
    [FLAG_TITLE] = {"--title", NULL, TEXT, "TEXT", "the heading of each sheet"},
    [FLAG_KEY] = {"--key", NULL, TEXT, "FILE", "put the key in a file of its own"},
    [FLAG_NO_KEY] = {"--no-key", NULL, NO_VALUE, NULL, "leave the key out"},
    [FLAG_OUTPUT] = {"--output", "-o", TEXT, "FILE", "the file to write"},
    [FLAG_FORCE] = {"--force", NULL, NO_VALUE, NULL, "replace a file that exists"},
    [FLAG_MAX_SIZE] = {"--max-size", NULL, BYTES, "SIZE", "the largest that the book may be (default 2.5M)"},
    [FLAG_SAMPLES] = {"--samples", NULL, NUMBER_OR_ALL, "N|all", "how many positions to check"},
    [FLAG_UP_TO] = {"--up-to", NULL, POSITIVE, "N", "every rectangle of at most N counters"},
    [FLAG_UNSIMPLIFIED] = {"--unsimplified", NULL, NO_VALUE, NULL,
                           "as a check, add parts without simplifying them"},
    [FLAG_WORK_DIR] = {"--work-dir", NULL, TEXT, "DIR", "the folder that holds a census on disk"},
    [FLAG_PLAN] = {"--plan", NULL, NO_VALUE, NULL, "print the memory, disk and time needed, and stop"},
    [FLAG_VERIFY] = {"--verify", NULL, NO_VALUE, NULL, "recheck the result by the definition of safe"},
    [FLAG_JSON] = {"--json", NULL, NO_VALUE, NULL, "write JSON, one object to a line"},
    [FLAG_SEED] = {"--seed", NULL, NUMBER, "N", "make every random choice repeatable"},
    [FLAG_THREADS] = {"--threads", NULL, POSITIVE, "N", "use N threads (default: one for each processor)"},
    [FLAG_MEMORY] = {"--memory", NULL, BYTES, "SIZE",
                     "use at most this much, as in 4G (default: 3/4 of what is free)"},
    [FLAG_KERNEL] = {"--kernel", NULL, TEXT, "NAME",
                     "avx512, avx2, portable or plain (default: the fastest)"},
    [FLAG_QUIET] = {"--quiet", "-q", NO_VALUE, NULL, "show no progress and no notices"},
    [FLAG_HELP] = {"--help", "-h", NO_VALUE, NULL, "show help"},
    [FLAG_VERSION] = {"--version", NULL, NO_VALUE, NULL, "show the version"},
};

static bool is_named(const char *argument, size_t length, const char *name)
{
    return name && strlen(name) == length && strncmp(argument, name, length) == 0;
}

static flag find_flag(const char *argument, size_t length)
{
    if (is_named(argument, length, "--mis\u00e8re") || is_named(argument, length, "--mise\u0300re"))
        return FLAG_MISERE;
    flag which = 0;
    while (which < FLAG_TOTAL && !is_named(argument, length, flag_specs[which].name) &&
           !is_named(argument, length, flag_specs[which].alias))
        which++;
    return which;
}

/* "-4" is a negative number, and "-oo/oo-" a board. */
static bool is_operand(const char *argument)
{
    return argument[0] != '-' || isdigit((unsigned char)argument[1]) ||
           argument[strspn(argument, "-oOxX*._01/,; \t\r\n")] == '\0';
}

static bool read_bytes(const char *value, uint64_t *bytes)
{
    static const char units[] = "KMGTPE";
    char *rest;
    double amount = strtod(value, &rest);
    rest += *rest == ' ';
    const char *unit = *rest ? strchr(units, toupper((unsigned char)*rest)) : NULL;
    if (unit) {
        amount *= (double)((uint64_t)1 << 10 * (unit - units + 1));
        rest += 1 + (rest[1] == 'i');
    }
    rest += toupper((unsigned char)*rest) == 'B';
    if (!isdigit((unsigned char)*value) || *rest || !(amount >= 1 && amount < 1.8e19))
        return false;
    *bytes = (uint64_t)amount;
    return true;
}

static int read_value(const flag_spec *spec, const char *value, uint64_t *number)
{
    if (spec->kind == BYTES)
        return read_bytes(value, number)
                   ? 0
                   : complain(EXIT_USAGE, "%s takes a size such as 512M or 4G, not \"%s\"", spec->name,
                              value);
    if (spec->kind == NUMBER_OR_ALL && strcmp(value, "all") == 0) {
        *number = UINT64_MAX;
        return 0;
    }
    char *rest;
    errno = 0;
    *number = strtoull(value, &rest, 10);
    if (isdigit((unsigned char)*value) && !*rest && !errno && (*number || spec->kind != POSITIVE))
        return 0;
    return complain(EXIT_USAGE, "%s takes a whole number from %d to 2^64-1%s, not \"%s\"", spec->name,
                    spec->kind == POSITIVE, spec->kind == NUMBER_OR_ALL ? ", or all" : "", value);
}

static int refuse_flag(const char *argument, size_t length)
{
    const char *names[FLAG_TOTAL];
    for (size_t i = 0; i < FLAG_TOTAL; i++)
        names[i] = flag_specs[i].name + 2;
    char typed[40];
    size_t dashes = strspn(argument, "-");
    snprintf(typed, sizeof typed, "%.*s", (int)(length - dashes), argument + dashes);
    const char *nearest = nimtix_nearest_word(typed, names, FLAG_TOTAL);
    if (nearest)
        return complain(EXIT_USAGE, "there is no flag %.*s; did you mean --%s?", (int)length, argument,
                        nearest);
    return complain(EXIT_USAGE, "there is no flag %.*s; see nimtix --help", (int)length, argument);
}

static int read_flag(flag which, const char *value, options *parsed)
{
    const flag_spec *spec = &flag_specs[which];
    if (spec->kind == NO_VALUE && value)
        return complain(EXIT_USAGE, "%s takes no value", spec->name);
    if (spec->kind != NO_VALUE && !value)
        return complain(EXIT_USAGE, "%s needs a value: %s %s", spec->name, spec->name, spec->value_name);
    if (value && given(parsed, which) && strcmp(value, parsed->text[which]) != 0)
        return complain(EXIT_USAGE, "%s is given twice, with different values", spec->name);
    parsed->text[which] = value ? value : "";
    return value && spec->kind != TEXT ? read_value(spec, value, &parsed->number[which]) : 0;
}

int options_parse(int argc, char **argv, options *parsed)
{
    *parsed = (options){.operands = argv + 1};
    bool flags_ended = false;
    for (int i = 1; i < argc; i++) {
        char *argument = argv[i];
        size_t length = strcspn(argument, "=");
        flag which = flags_ended ? FLAG_TOTAL : find_flag(argument, length);
        if (which < FLAG_TOTAL) {
            const char *value = argument[length] ? argument + length + 1 : NULL;
            if (!value && flag_specs[which].kind != NO_VALUE && i + 1 < argc)
                value = argv[++i];
            STOP_IF(read_flag(which, value, parsed));
        } else if (!flags_ended && strcmp(argument, "--") == 0) {
            flags_ended = true;
        } else if (flags_ended || is_operand(argument)) {
            parsed->operands[parsed->operand_count++] = argument;
        } else {
            return refuse_flag(argument, length);
        }
    }
    if (given(parsed, FLAG_NORMAL) && given(parsed, FLAG_MISERE))
        return complain(EXIT_USAGE, "--normal and --misere are opposite endings: give one of them");
    return 0;
}

int options_check(const options *parsed, flag_set allowed, const char *name)
{
    for (flag which = 0; which < FLAG_TOTAL; which++)
        if (given(parsed, which) && !(allowed >> which & 1))
            return complain(EXIT_USAGE, "%s does not take %s; see nimtix %s --help", name,
                            flag_specs[which].name, name);
    return 0;
}

int choose_word(const char *what, const char *typed, const char *const *words, size_t count, size_t *index)
{
    char choices[256] = "";
    for (*index = 0; *index < count; ++*index) {
        if (is_word(typed, words[*index]))
            return 0;
        size_t used = strlen(choices);
        snprintf(choices + used, sizeof choices - used, "%s%s", used ? ", " : "", words[*index]);
    }
    const char *nearest = nimtix_nearest_word(typed, words, count);
    if (nearest)
        return complain(EXIT_USAGE, "there is no %s \"%s\"; did you mean %s?", what, typed, nearest);
    return complain(EXIT_USAGE, "there is no %s \"%s\"; choose from %s", what, typed, choices);
}
