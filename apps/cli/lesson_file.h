/* The file that keeps a learner's progress. Several lessons may share it, and nothing else is overwritten. */
#ifndef CLI_LESSON_FILE_H
#define CLI_LESSON_FILE_H

#include <limits.h>

#include "command.h"

typedef struct {
    char path[PATH_MAX]; /* empty if progress is not kept */
    bool forget;         /* what it holds of this course, at the next save */
} lesson_file;

/* The file `chosen`, or else `name` in the user's folder of state. Without one, `path` is left alone. */
int find_progress_path(char path[PATH_MAX], const char *chosen, const char *name);
void make_private_folder(char *path); /* the one that is to hold this file */

/* The same for --progress, or else for the learner that --learner names, who has a folder of their own. */
int find_learners_path(char path[PATH_MAX], const invocation *call, const char *name);
void list_learners(void);

/* Finds the file, and opens a lesson where that says. */
int lesson_file_open(lesson_file *file, invocation *call, nimtix_lesson **lesson);

/* Adds what other lessons have recorded meanwhile. A failure is told once and ends the
 * saving, since a lesson that cannot be saved is still worth having. */
void lesson_file_save(lesson_file *file, nimtix_lesson *lesson);

#endif
