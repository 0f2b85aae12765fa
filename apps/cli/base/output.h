/* Results, on standard output. */
#ifndef CLI_BASE_OUTPUT_H
#define CLI_BASE_OUTPUT_H

#include <nimtix/nimtix.h>
#include <stdio.h>

#include "core/base/text.h"

/* These print a string from the library and free it. */
void print_taken(char *string);
void print_line(char *string);

/* Prints a line from a format, which so needs no line end of its own. */
void printf_line(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* A cell of a table, filled out to `columns` and followed by a space. */
void print_cell(const char *cell, size_t columns);
size_t widest_of(const char *const *cells, size_t count, size_t least);

void print_slip(const nimtix_error *error); /* in a conversation, which goes on */

char *in_bold(const char *string); /* to be freed; plain unless a terminal shows it */
void print_bold(const char *string);

void print_heading(const nimtix_position *position); /* the position as read, and the rule */
void print_rule(const nimtix_position *position, const char *last_move);
void print_drawing(const nimtix_position *position, const char *last_move);
size_t output_width(void); /* at which to wrap */
void print_block(const nimtix_document *document, size_t index);
void print_document(const nimtix_document *document);

/* Opens an object with the fields "position" and "rules". */
void start_position_json(text *out, const nimtix_position *position);
void print_json(text *out);                                /* closes the object, prints it and frees it */
void print_json_field(const char *key, const char *value); /* as an object of its own */

bool output_failed(void);

/* To be freed. NULL if the words would only repeat the move, as "take 5-6" does. */
char *move_gloss(const nimtix_position *position, const char *move);

char *better_move_list(const nimtix_review *review, size_t index); /* to be freed */
const char *winner_cell(nimtix_winner winner);                     /* counted from move 1 of a game */
size_t winner_width(void);                                         /* of the widest */

#endif
