/* The flags of every command, in one table that drives parsing and help. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    FLAG_FILE,
    FLAG_COUNTED,
    FLAG_WITHOUT,
    FLAG_AFTER,
    FLAG_NORMAL,
    FLAG_MISERE,
    FLAG_MOORE,
    FLAG_MAX_TAKE,
    FLAG_MIN_TAKE,
    FLAG_GRUNDY,
    FLAG_MOVES,
    FLAG_BATCH,
    FLAG_LIST,
    FLAG_QUICK,
    FLAG_BOOK,
    FLAG_LEVEL,
    FLAG_PLAYERS,
    FLAG_FIRST,
    FLAG_RANDOM,
    FLAG_MACHINE,
    FLAG_STEPS,
    FLAG_COUNT,
    FLAG_GRADE,
    FLAG_KIND,
    FLAG_HEIN,
    FLAG_MOVE,
    FLAG_FINGERS,
    FLAG_NUMBER,
    FLAG_CHART,
    FLAG_PROGRESS,
    FLAG_RESTART,
    FLAG_TOPICS,
    FLAG_COPIES,
    FLAG_CODE,
    FLAG_TITLE,
    FLAG_KEY,
    FLAG_NO_KEY,
    FLAG_OUTPUT,
    FLAG_FORCE,
    FLAG_MAX_SIZE,
    FLAG_SAMPLES,
    FLAG_UP_TO,
    FLAG_UNSIMPLIFIED,
    FLAG_WORK_DIR,
    FLAG_PLAN,
    FLAG_VERIFY,
    FLAG_JSON,
    FLAG_SEED,
    FLAG_THREADS,
    FLAG_MEMORY,
    FLAG_KERNEL,
    FLAG_QUIET,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_TOTAL
} flag;

typedef uint64_t flag_set;

#define FLAG(name) ((flag_set)1 << FLAG_##name)
#define RULE_FLAGS (FLAG(NORMAL) | FLAG(MISERE) | FLAG(MOORE) | FLAG(MAX_TAKE) | FLAG(MIN_TAKE))
#define POSITION_FLAGS (FLAG(FILE) | FLAG(COUNTED) | FLAG(WITHOUT) | FLAG(AFTER) | RULE_FLAGS)
#define SHARED_FLAGS \
    (FLAG(JSON) | FLAG(SEED) | FLAG(THREADS) | FLAG(MEMORY) | FLAG(KERNEL) | FLAG(QUIET) | FLAG(HELP) | \
     FLAG(VERSION))

typedef enum {
    NO_VALUE,
    TEXT,
    NUMBER,   /* 0 or more */
    POSITIVE, /* 1 or more */
    NUMBER_OR_ALL,
    BYTES /* such as 4G */
} value_kind;

typedef struct {
    const char *name, *alias; /* the alias may be NULL */
    value_kind kind;
    const char *value_name, *help;
} flag_spec;

extern const flag_spec flag_specs[FLAG_TOTAL];

#define FOR_EACH_FLAG(spec, flags) \
    for (const flag_spec *(spec) = flag_specs; (spec) < flag_specs + FLAG_TOTAL; (spec)++) \
        if ((flags) >> ((spec)-flag_specs) & 1)

typedef struct {
    const char *text[FLAG_TOTAL]; /* NULL unless the flag was given */
    uint64_t number[FLAG_TOTAL];  /* 0 unless it was given and takes a number */
    char **operands;
    size_t operand_count;
} options;

/* Reorders `argv`, which the result points into. Returns 0, or an exit code after complaining. */
int options_parse(int argc, char **argv, options *parsed);

/* The same result, for flags that do not belong to the command. */
int options_check(const options *parsed, flag_set allowed, const char *name);

static inline bool given(const options *parsed, flag which)
{
    return parsed->text[which] != NULL;
}

/* Finds `typed` among `words`, in any case; else complains, naming the nearest. */
int choose_word(const char *what, const char *typed, const char *const *words, size_t count, size_t *index);

static inline size_t as_size(uint64_t number)
{
    return number > SIZE_MAX ? SIZE_MAX : (size_t)number;
}

#endif
