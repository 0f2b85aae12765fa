/* From operands, files and flags to what the library takes. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli.h"

nimtix_rules rules_given(const options *parsed)
{
    return (nimtix_rules){
        .size = sizeof(nimtix_rules),
        .ending = given(parsed, FLAG_NORMAL)   ? NIMTIX_NORMAL
                  : given(parsed, FLAG_MISERE) ? NIMTIX_MISERE
                                               : NIMTIX_USUAL_ENDING,
        .moore = parsed->number[FLAG_MOORE],
        .min_take = parsed->number[FLAG_MIN_TAKE],
        .max_take = parsed->number[FLAG_MAX_TAKE],
    };
}

nimtix_solver_options solver_options_given(const options *parsed)
{

    return (nimtix_solver_options){
        .size = sizeof(nimtix_solver_options),
        .threads = as_size(parsed->number[FLAG_THREADS]),
        .memory = parsed->number[FLAG_MEMORY],
        .kernel = parsed->text[FLAG_KERNEL],
        .progress = progress_show,
        .unsimplified = given(parsed, FLAG_UNSIMPLIFIED),
    };
}

nimtix_solve_options solve_options_given(const options *parsed)
{
    uint64_t limit = given(parsed, FLAG_MOVES) ? parsed->number[FLAG_MOVES] : NIMTIX_DEFAULT_MOVES;
    return (nimtix_solve_options){
        .size = sizeof(nimtix_solve_options),
        .max_moves = as_size(limit),
        .no_moves = limit == 0,
        .grundy = given(parsed, FLAG_GRUNDY),
    };
}

int read_file(const char *path, char **bytes, size_t *length)
{
    bool piped = strcmp(path, "-") == 0;
    FILE *file = piped ? stdin : fopen(path, "rb");
    if (!file)
        return complain(EXIT_FILE, "cannot read %s: %s", path, strerror(errno));
    char *data = NULL;
    *length = 0;
    for (size_t room = 0; *length == room && room <= NIMTIX_MAX_INPUT_BYTES;) {
        room = room >= NIMTIX_MAX_INPUT_BYTES / 2 ? NIMTIX_MAX_INPUT_BYTES + 1 : room ? 2 * room : 1 << 16;
        data = must(realloc(data, room));
        *length += fread(data + *length, 1, room - *length, file);
    }
    int code =
        ferror(file) ? complain(EXIT_FILE, "cannot read %s: %s", path, strerror(errno))
        : *length > NIMTIX_MAX_INPUT_BYTES
            ? complain(EXIT_USAGE, "%s is longer than the limit of 256 MiB", piped ? "the input" : path)
            : 0;
    if (!piped)
        fclose(file);
    if (code)
        free(data);
    else
        *bytes = data;
    return code;
}

static char *joined_operands(const options *parsed)
{
    size_t length = 1;
    for (size_t i = 0; i < parsed->operand_count; i++)
        length += strlen(parsed->operands[i]) + 1;
    char *joined = must(calloc(length, 1)), *end = joined;
    for (size_t i = 0; i < parsed->operand_count; i++)
        end = stpcpy(stpcpy(end, i ? " " : ""), parsed->operands[i]);
    return joined;
}

typedef nimtix_status (*position_change)(const nimtix_position *, const char *, nimtix_position **,
                                         nimtix_error *);

static nimtix_status change(position_change how, const char *argument, nimtix_position **position,
                            nimtix_error *error)
{
    if (!argument)
        return NIMTIX_OK;
    nimtix_position *before = *position;
    nimtix_status status = how(before, argument, position, error);
    nimtix_position_free(before);
    return status;
}

nimtix_status position_from_bytes(const options *parsed, const char *bytes, size_t length, bool play_after,
                                  nimtix_position **position, nimtix_error *error)
{
    nimtix_rules rules = rules_given(parsed);
    nimtix_status status = nimtix_position_read(
        bytes, length, given(parsed, FLAG_COUNTED) ? NIMTIX_READ_COUNTED : 0, &rules, position, error);
    if (!status && nimtix_position_notice(*position))
        say_error("%s", nimtix_position_notice(*position));
    if (!status)
        status = change(nimtix_position_without, parsed->text[FLAG_WITHOUT], position, error);
    if (!status && play_after)
        status = change(nimtix_position_after, parsed->text[FLAG_AFTER], position, error);
    return status;
}

static int read_source(const options *parsed, char **bytes, size_t *length)
{
    if (given(parsed, FLAG_FILE) && parsed->operand_count)
        return complain(EXIT_USAGE, "give the position as operands or with -f, not both");
    if (given(parsed, FLAG_FILE))
        return read_file(parsed->text[FLAG_FILE], bytes, length);
    *bytes = joined_operands(parsed);
    *length = strlen(*bytes);
    return 0;
}

static int check_book(invocation *call, const nimtix_position *position)
{
    if (call->book && nimtix_book_covers(call->book, position, &call->error))
        return complain(EXIT_USAGE, "%s: %s", call->options.text[FLAG_BOOK], call->error.message);
    return 0;
}

int read_game_or_position(invocation *call)
{
    const options *parsed = &call->options;
    char *bytes = NULL;
    size_t length = 0;
    STOP_IF(read_source(parsed, &bytes, &length));
    nimtix_status status =
        nimtix_is_saved_game(bytes, length)
            ? nimtix_game_load(bytes, length, &call->game, &call->error)
            : position_from_bytes(parsed, bytes, length, false, &call->position, &call->error);
    free(bytes);
    STOP_IF(check(call, status));
    for (flag which = 0; call->game && which < FLAG_TOTAL; which++)
        if (given(parsed, which) && ((RULE_FLAGS | FLAG(WITHOUT) | FLAG(RANDOM)) >> which & 1))
            return complain(EXIT_USAGE,
                            "a saved game has its own start and rules, so %s cannot be used with it",
                            flag_specs[which].name);
    if (call->game && given(parsed, FLAG_FILE) && strcmp(parsed->text[FLAG_FILE], "-") != 0)
        call->game_file = parsed->text[FLAG_FILE];
    return 0;
}

int read_position(invocation *call, bool play_after)
{
    STOP_IF(read_game_or_position(call));
    if (call->game)
        call->position = nimtix_position_copy(nimtix_game_position(call->game));
    if (play_after)
        STOP_IF(check(call, change(nimtix_position_after, call->options.text[FLAG_AFTER], &call->position,
                                   &call->error)));
    return check_book(call, call->position);
}

int finish_game(invocation *call, const nimtix_game_options *seats)
{
    if (!call->game)
        STOP_IF(check(call, nimtix_game_new(call->position, seats, &call->game, &call->error)));
    else if (seats)
        STOP_IF(check(call, nimtix_game_set_options(call->game, seats, &call->error)));
    if (given(&call->options, FLAG_AFTER))
        STOP_IF(check(call, nimtix_game_play_list(call->game, call->options.text[FLAG_AFTER], &call->error)));
    return check_book(call, nimtix_game_start(call->game));
}

int read_book(invocation *call, const char *path)
{
    char *bytes = NULL;
    size_t length = 0;
    STOP_IF(read_file(path, &bytes, &length));
    nimtix_status status = nimtix_book_read(bytes, length, &call->book, &call->error);
    free(bytes);
    if (status)
        return complain(exit_code_of(status), "%s: %s", path, call->error.message);
    nimtix_solver_use_book(call->solver, call->book);
    return 0;
}

int may_write(const options *parsed, const char *path)
{
    struct stat old;
    if (!given(parsed, FLAG_FORCE) && stat(path, &old) == 0 && S_ISREG(old.st_mode))
        return complain(EXIT_FILE, "%s exists already; give another name, or --force to replace it", path);
    return 0;
}

static const char *file_name(const char *path, struct stat *folder)
{
    const char *slash = strrchr(path, '/');
    char *above = must(slash ? strndup(path, (size_t)(slash - path) + 1) : strdup("."));
    if (stat(above, folder) != 0)
        *folder = (struct stat){0};
    free(above);
    return slash ? slash + 1 : path;
}

bool is_same_path(const char *a, const char *b)
{
    struct stat above_a, above_b;
    return strcmp(file_name(a, &above_a), file_name(b, &above_b)) == 0 && above_a.st_dev == above_b.st_dev &&
           above_a.st_ino == above_b.st_ino;
}
