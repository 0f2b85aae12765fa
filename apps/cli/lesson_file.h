/* The file that keeps a learner's progress. Several lessons may share it, and nothing else is overwritten. */
#ifndef CLI_LESSON_FILE_H
#define CLI_LESSON_FILE_H

#include <limits.h>

#include "command.h"

typedef struct {
    char path[PATH_MAX]; /* empty if progress is not kept */
    bool forget;         /* what it holds of this course, at the next save */
} lesson_file;

/* Finds the file, and opens a lesson where that says. */
int lesson_file_open(lesson_file *file, invocation *call, nimtix_lesson **lesson);

/* Adds what other lessons have recorded meanwhile. A failure is told once and ends the
 * saving, since a lesson that cannot be saved is still worth having. */
void lesson_file_save(lesson_file *file, nimtix_lesson *lesson);

#endif
