#include "lesson_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "class_work.h"
#include "paths.h"
#include "platform/cause.h"
#include "platform/files.h"
#include "state_paths.h"

enum { LONGEST_PROGRESS = 1 << 20 };

int lesson_file_open(lesson_file *file, invocation *call, nimtix_lesson **lesson)
{
    struct stat found;
    char *bytes = NULL;
    size_t length = 0;
    *file = (lesson_file){.forget = given(&call->options, FLAG_RESTART)};
    phrase name = {"lesson.txt"};
    if (given(&call->options, FLAG_ASSIGNMENT))
        STOP_IF(begin_assignment(call, &name));
    else if (given(&call->options, FLAG_OUTPUT))
        return complain(EXIT_USAGE,
                        _("--output is for the work of an assignment, so it goes with --assignment"));
    STOP_IF(find_learners_path(file->path, call, name.s));
    bool exists = stat(file->path, &found) == 0;
    if (exists)
        STOP_IF(read_file(file->path, &bytes, &length));
    if (length && !nimtix_is_lesson_progress(bytes, length)) {
        free(bytes);
        return complain(
            EXIT_FILE,
            _("%s is not a lesson's progress, and was left as it is; name another file with --progress"),
            file->path);
    }
    nimtix_lesson_options wanted = {sizeof wanted, seed_given(&call->options),
                                    length && !file->forget ? bytes : NULL, length};
    nimtix_status status =
        call->assignment
            ? nimtix_assignment_start(call->solver, call->assignment, &wanted, lesson, &call->error)
            : nimtix_lesson_new_in_course(call->solver, call->options.text[FLAG_COURSE], &wanted, lesson,
                                          &call->error);
    free(bytes);
    if (status == NIMTIX_BAD_FILE)
        return complain(EXIT_FILE, _("%s: %s; --restart begins afresh"), file->path, call->error.message);
    if (exists && S_ISCHR(found.st_mode)) /* /dev/null asks for nothing to be kept */
        *file->path = '\0';
    return check(call, status);
}

/* A save puts a new file under the name, so whoever waited for the old one must try again. Where the
 * file system has no locks, the merge alone leaves only an instant for a race. */
static int open_locked(const char *path)
{
    for (;;) {
        struct stat held, named;
        int file = file_open(path, true);
        if (file < 0 || flock(file, LOCK_EX) != 0 || fstat(file, &held) != 0 ||
            (stat(path, &named) == 0 && named.st_ino == held.st_ino))
            return file;
        close(file);
    }
}

static nimtix_status merge_and_write(const lesson_file *file, int locked, nimtix_lesson *lesson,
                                     nimtix_error *error)
{
    static char kept[LONGEST_PROGRESS];
    int64_t length = locked < 0 ? -1 : file_read(locked, kept, sizeof kept, 0);
    if (length < 0)
        return BAD_FILE(error, _("cannot write %s: %s"), file->path, cause_of(errno).s);
    if (length && (file->forget ? !nimtix_is_lesson_progress(kept, (size_t)length)
                                : nimtix_lesson_merge(lesson, kept, (size_t)length, error) != NIMTIX_OK))
        return BAD_FILE(error, _("%s now holds something else, and was left as it is"), file->path);
    /* Progress that cannot be read is what a restart is there to replace. */
    if (length && file->forget &&
        nimtix_lesson_merge_other_courses(lesson, kept, (size_t)length, error) == NIMTIX_NO_MEMORY)
        return NIMTIX_NO_MEMORY;
    char *saved = must(nimtix_lesson_save(lesson));
    nimtix_status status = nimtix_write_file(file->path, saved, strlen(saved), true, error);
    nimtix_free(saved);
    return status;
}

void lesson_file_save(lesson_file *file, nimtix_lesson *lesson)
{
    nimtix_error error;
    if (!*file->path)
        return;
    make_private_folder(file->path);
    int locked = open_locked(file->path);
    if (merge_and_write(file, locked, lesson, &error)) {
        say_error(_("%s; progress will not be kept"), error.message);
        *file->path = '\0';
    }
    file_close(locked);
    file->forget = false;
}
