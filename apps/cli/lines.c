#include "lines.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli.h"

static bool have_bytes(line_reader *reader, size_t wanted)
{
    while (reader->filled - reader->at < wanted && !reader->ended) {
        memmove(reader->chunk, reader->chunk + reader->at, reader->filled - reader->at);
        reader->filled -= reader->at;
        reader->at = 0;
        fflush(reader->flush_before_waiting);
        ssize_t got =
            read(reader->input, reader->chunk + reader->filled, sizeof reader->chunk - reader->filled);
        if (got < 0 && errno == EINTR)
            continue;
        reader->failure = got < 0 ? errno : 0;
        reader->ended = got <= 0;
        reader->filled += got > 0 ? (size_t)got : 0;
    }
    return reader->filled - reader->at >= wanted;
}

static void append(line_reader *reader, const void *bytes, size_t length)
{
    reader->too_long |= reader->length + length > NIMTIX_MAX_INPUT_BYTES;
    if (reader->too_long)
        return;
    if (reader->length + length >= reader->capacity) {
        reader->capacity = (reader->length + length) / 2 * 3 + 256;
        reader->line = must(realloc(reader->line, reader->capacity));
    }
    memcpy(reader->line + reader->length, bytes, length);
    reader->length += length;
    reader->line[reader->length] = '\0';
}

static void detect_encoding(line_reader *reader)
{
    reader->started = true;
    if (!have_bytes(reader, 2))
        return;
    const unsigned char *first = reader->chunk;
    reader->big_endian = (first[0] == 0xFE && first[1] == 0xFF) || (!first[0] && first[1]);
    reader->wide = reader->big_endian || (first[0] == 0xFF && first[1] == 0xFE) || (first[0] && !first[1]);
}

static unsigned unit_at(const line_reader *reader, size_t at)
{
    const unsigned char *bytes = reader->chunk + at;
    return reader->wide ? (unsigned)bytes[!reader->big_endian] << 8 | bytes[reader->big_endian] : bytes[0];
}

bool next_line(line_reader *reader)
{
    if (!reader->started)
        detect_encoding(reader);
    size_t unit = reader->wide ? 2 : 1;
    reader->length = 0;
    reader->too_long = false;
    append(reader, reader->big_endian ? "\xFE\xFF" : "\xFF\xFE", reader->wide ? 2 : 0);
    if (reader->after_return && have_bytes(reader, unit) && unit_at(reader, reader->at) == '\n')
        reader->at += unit;
    reader->after_return = false;
    bool any = false;
    while (have_bytes(reader, unit)) {
        size_t end = reader->at;
        while (end + unit <= reader->filled && unit_at(reader, end) != '\n' && unit_at(reader, end) != '\r')
            end += unit;
        append(reader, reader->chunk + reader->at, end - reader->at);
        reader->at = end;
        any = true;
        if (end + unit <= reader->filled) {
            reader->after_return = unit_at(reader, end) == '\r';
            reader->at += unit;
            break;
        }
    }
    reader->number += any;
    return any;
}

void line_reader_free(line_reader *reader)
{
    free(reader->line);
    reader->line = NULL;
    reader->capacity = 0;
}
