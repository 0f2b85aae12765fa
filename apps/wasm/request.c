/* Reading a request's fields, and writing its reply. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "bridge.h"

const char *field(const request *asked, const char *name)
{
    for (const char *at = asked->fields; at < asked->fields_end;) {
        const char *value = at + strlen(at) + 1;
        if (strcmp(at, name) == 0)
            return *value ? value : NULL;
        at = value + strlen(value) + 1;
    }
    return NULL;
}

bool field_is(const request *asked, const char *name, const char *value)
{
    const char *given = field(asked, name);
    return given && strcmp(given, value) == 0;
}

nimtix_status number_field(request *asked, const char *name, uint64_t *number)
{
    const char *given = field(asked, name);
    errno = 0;
    *number = given ? strtoull(given, NULL, 10) : 0;
    if (!given || (!errno && !given[strspn(given, "0123456789")]))
        return NIMTIX_OK;
    snprintf(asked->error.message, sizeof asked->error.message, "%s must be a whole number", name);
    return NIMTIX_BAD_INPUT;
}

nimtix_status rules_asked(request *asked, nimtix_rules *rules)
{
    *rules = (nimtix_rules){.size = sizeof *rules,
                            .ending = field_is(asked, "ending", "normal")   ? NIMTIX_NORMAL
                                      : field_is(asked, "ending", "misere") ? NIMTIX_MISERE
                                                                            : NIMTIX_USUAL_ENDING};
    TRY(number_field(asked, "moore", &rules->moore));
    TRY(number_field(asked, "min_take", &rules->min_take));
    return number_field(asked, "max_take", &rules->max_take);
}

void reply_key(request *asked, const char *key)
{
    fprintf(asked->reply, "%c\"%s\":", asked->reply_started ? ',' : '{', key);
    asked->reply_started = true;
}

static void put_taken(request *asked, char *json)
{
    asked->reply_failed |= !json;
    fputs(json ? json : "null", asked->reply);
    nimtix_free(json);
}

void reply_quoted(request *asked, const char *value)
{
    if (value)
        put_taken(asked, nimtix_json_quote(value));
    else
        fputs("null", asked->reply);
}

void reply_string(request *asked, const char *key, const char *value)
{
    reply_key(asked, key);
    reply_quoted(asked, value);
}

void reply_number(request *asked, const char *key, uint64_t value)
{
    reply_key(asked, key);
    fprintf(asked->reply, "%" PRIu64, value);
}

void reply_taken_string(request *asked, const char *key, char *value)
{
    asked->reply_failed |= !value;
    reply_string(asked, key, value);
    nimtix_free(value);
}

void reply_taken_json(request *asked, const char *key, char *json)
{
    reply_key(asked, key);
    put_taken(asked, json);
}
