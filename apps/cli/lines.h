/* Lines of a stream in UTF-8 or UTF-16, with any kind of line end, handed over as soon as they arrive. */
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include <stdbool.h>
#include <stdio.h>

/* Set the first two fields and zero the rest. */
typedef struct {
    int input;
    FILE *flush_before_waiting;

    unsigned char chunk[1 << 16];
    size_t at, filled;
    bool ended, started, wide, big_endian, after_return;
    int failure; /* errno of a failed read */

    char *line; /* in the stream's own encoding; a UTF-16 line gets a byte-order mark */
    size_t length, capacity, number;
    bool too_long; /* the line passed the limit, and only its start is here */
} line_reader;

bool next_line(line_reader *reader);
void line_reader_free(line_reader *reader);

#endif
