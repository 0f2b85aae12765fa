#include "state_paths.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/characters.h"
#include "output.h"
#include "paths.h"
#include "platform/files.h"

enum { LONGEST_NAME = 60 };

int find_progress_path(char path[PATH_MAX], const char *chosen, const char *name)
{
    const char *folder = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    int length = 0;
    if (chosen && is_dash(chosen))
        return complain(EXIT_USAGE,
                        _("--progress needs a file, to read and to write; for one named -, write ./-"));
    if (chosen)
        length = snprintf(path, PATH_MAX, "%s", chosen);
    else if (folder && *folder)
        length = snprintf(path, PATH_MAX, "%s/nimtix/%s", folder, name);
    else if (home && *home)
        length = snprintf(path, PATH_MAX, "%s/.local/state/nimtix/%s", home, name);
    return length < PATH_MAX ? 0 : complain(EXIT_FILE, _("the name of the progress file is too long"));
}

void make_private_folder(char *path)
{
    char *slash = strrchr(path, '/');
    if (!slash)
        return;
    mode_t usual = umask(077);
    *slash = '\0';
    folder_make(path);
    *slash = '/';
    umask(usual);
}

int find_learners_path(char path[PATH_MAX], const invocation *call, const char *name)
{
    const char *learner = call->options.text[FLAG_LEARNER], *chosen = call->options.text[FLAG_PROGRESS];
    char folder[LONGEST_NAME + 1], within[PATH_MAX];
    if (!learner)
        return find_progress_path(path, chosen, name);
    if (chosen)
        return complain(EXIT_USAGE, _("give --learner or --progress, not both"));
    snprintf(folder, sizeof folder, "%s", learner);
    make_printable(folder);
    if (strcmp(folder, learner) != 0 || strchr(". ", *folder) || strpbrk(folder, "/\n\t"))
        return complain(EXIT_USAGE,
                        _("a learner's name is a few plain words, with no / in it and no dot in front"));
    for (char *c = folder; *c; c++) /* Ada and ada are one child, on any file system. */
        *c = lower_case(*c);
    snprintf(within, sizeof within, "learners/%s/%s", folder, name);
    return find_progress_path(path, NULL, within);
}

void list_learners(void)
{
    char path[PATH_MAX] = "";
    struct dirent **found;
    int count = find_progress_path(path, NULL, "learners") ? -1 : scandir(path, &found, NULL, alphasort);
    text names = {0};
    for (int i = 0; i < count; i++) {
        make_printable(found[i]->d_name);
        if (*found[i]->d_name != '.')
            text_addf(&names, "%s%s", names.length ? ", " : "", found[i]->d_name);
        free(found[i]);
    }
    if (count >= 0)
        free((void *)found);
    if (names.length)
        printf_line(_("Learners here, for --learner: %s."), text_string(&names));
    text_free(&names);
}
