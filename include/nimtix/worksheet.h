/* Printable exercises with a key. Each sheet carries a code that makes it again on any platform. */
#ifndef NIMTIX_WORKSHEET_H
#define NIMTIX_WORKSHEET_H

#include <nimtix/solve.h>

/* The name of a topic, for index 0, 1, ... until NULL. `description` may be NULL. */
NIMTIX_API const char *nimtix_topic_at(size_t index, const char **description);

typedef struct nimtix_worksheet_options {
    size_t size;
    uint64_t seed;
    const char *topics; /* names parted by commas, or "all"; default: patterns, binary, balance and moves */
    const char *level;  /* easy, medium (the default) or hard */
    size_t exercises;   /* on each sheet, up to 100; default 8 */
    size_t copies;      /* different sheets, up to 500; default 1 */
    const char *code;   /* makes that one sheet again, in place of all the above */
    const char *title;
} nimtix_worksheet_options;

typedef struct nimtix_worksheet nimtix_worksheet;

NIMTIX_API nimtix_status nimtix_worksheet_make(nimtix_solver *solver, const nimtix_worksheet_options *options,
                                               nimtix_worksheet **worksheet, nimtix_error *error);
NIMTIX_API void nimtix_worksheet_free(nimtix_worksheet *worksheet);

enum { NIMTIX_SHEETS = 1, NIMTIX_KEYS = 2 };

/* A self-contained HTML file with the sheets, their keys, or both. Keys start on pages of their own. */
NIMTIX_API char *nimtix_worksheet_html(const nimtix_worksheet *worksheet, unsigned parts);

/* The object that `nimtix worksheet --json` prints. */
NIMTIX_API char *nimtix_worksheet_json(const nimtix_worksheet *worksheet);

#endif
