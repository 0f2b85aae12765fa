/* From operands, files and flags to what the library takes. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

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
    uint64_t threads = parsed->number[FLAG_THREADS];
    return (nimtix_solver_options){
        .size = sizeof(nimtix_solver_options),
        .threads = threads > SIZE_MAX ? SIZE_MAX : (size_t)threads,
        .memory = parsed->number[FLAG_MEMORY],
        .kernel = parsed->text[FLAG_KERNEL],
        .progress = progress_show,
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

char *joined_operands(const options *parsed)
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

int read_position(invocation *call, bool play_after)
{
    const options *parsed = &call->options;
    char *bytes = NULL;
    size_t length = 0;
    if (given(parsed, FLAG_FILE) && parsed->operand_count)
        return complain(EXIT_USAGE, "give the position as operands or with -f, not both");
    if (given(parsed, FLAG_FILE)) {
        STOP_IF(read_file(parsed->text[FLAG_FILE], &bytes, &length));
    } else {
        bytes = joined_operands(parsed);
        length = strlen(bytes);
    }
    nimtix_status status =
        position_from_bytes(parsed, bytes, length, play_after, &call->position, &call->error);
    free(bytes);
    return check(call, status);
}
