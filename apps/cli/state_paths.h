/* Where the progress of each learner is kept. */
#ifndef CLI_STATE_PATHS_H
#define CLI_STATE_PATHS_H

#include <limits.h>

#include "command.h"

/* The file `chosen`, or else `name` in the user's folder of state. Without one, `path` is left alone. */
int find_progress_path(char path[PATH_MAX], const char *chosen, const char *name);
void make_private_folder(char *path); /* the one that is to hold this file */

/* The same for --progress, or else for the learner that --learner names, who has a folder of their own. */
int find_learners_path(char path[PATH_MAX], const invocation *call, const char *name);
void list_learners(void);

#endif
