/* The page's way into the library. A request is named fields and, perhaps, the bytes of a user's text. A
 * reply is one JSON object. web/src/engine/replies.ts gives the shapes; they are private to the page. */
#ifndef WASM_BRIDGE_H
#define WASM_BRIDGE_H

#include <inttypes.h>
#include <nimtix/nimtix.h>
#include <stdio.h>

#define TRY(call) \
    do { \
        nimtix_status tried = (call); \
        if (tried != NIMTIX_OK) \
            return tried; \
    } while (0)

/* The handles are freed when the request ends, so a job may return at any point. */
typedef struct {
    const char *fields, *fields_end; /* name, NUL, value, NUL, ... */
    const char *text;
    size_t text_length;
    nimtix_solver *solver;
    nimtix_position *position;
    nimtix_game *game;
    FILE *reply;
    bool reply_started, reply_failed;
    nimtix_error error;
} request;

/* request.c. A field that is empty counts as absent: NULL, or 0. */
const char *field(const request *asked, const char *name);
bool field_is(const request *asked, const char *name, const char *value);
nimtix_status number_field(request *asked, const char *name, uint64_t *number);
nimtix_status rules_asked(request *asked, nimtix_rules *rules);

void reply_key(request *asked, const char *key);
void reply_quoted(request *asked, const char *value); /* a value alone; NULL gives null */
void reply_string(request *asked, const char *key, const char *value);
void reply_number(request *asked, const char *key, uint64_t value);

/* These two free what the library gave. */
void reply_taken_string(request *asked, const char *key, char *value);
void reply_taken_json(request *asked, const char *key, char *json);

/* games.c */
nimtix_status open_game(request *asked); /* sets asked->game */
nimtix_status job_game(request *asked);
nimtix_status job_check(request *asked);
nimtix_status job_choose(request *asked);

/* analysis.c */
nimtix_status job_solve(request *asked);
nimtix_status job_explain(request *asked);
nimtix_status job_review(request *asked);
nimtix_status job_signature(request *asked);

/* teaching.c */
nimtix_status job_catalogue(request *asked);
nimtix_status job_puzzle(request *asked);
nimtix_status job_lesson(request *asked);
nimtix_status job_worksheet(request *asked);

#endif
