#include "lines.h"

#include <errno.h>
#include <nimtix/position.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "errors.h"
#include "platform/cause.h"

static bool ends_line(char c)
{
    return c == '\n' || c == '\r';
}

/* Bytes that are not UTF-16 pass as they are: the library reads them, and a file's name must not change. */
static void decode_held(line_reader *reader)
{
    size_t left_over = 0;
    /* Half a character at the end is damage, unless it is a line end that another program added. */
    bool cut_short = reader->ended && !(reader->held == 1 && ends_line(*reader->raw));
    if (reader->written_in == ENCODING_UTF8)
        text_add_bytes(&reader->chunk, reader->raw, reader->held);
    else if (decode(reader->written_in, reader->raw, reader->held, cut_short ? NULL : &left_over,
                    &reader->chunk, &reader->failure))
        reader->ended = true;
    must(reader->chunk.failed ? NULL : reader);
    memmove(reader->raw, reader->raw + reader->held - left_over, left_over);
    reader->held = left_over;
}

static bool have_text(line_reader *reader)
{
    while (reader->at == reader->chunk.length && !reader->ended) {
        text_cut(&reader->chunk, reader->at = 0);
        fflush(reader->flush_before_waiting);
        ssize_t got = read(reader->input, reader->raw + reader->held, sizeof reader->raw - reader->held);
        if (got < 0 && errno == EINTR)
            continue;
        if (got < 0)
            error_set(&reader->failure, NIMTIX_BAD_FILE, "%s", cause_of(errno).s);
        reader->ended = got <= 0;
        reader->held += got > 0 ? (size_t)got : 0;
        /* Two bytes tell the encoding, but an empty line may be all that the other side has to say. */
        if (!reader->started && reader->held == 1 && !reader->ended && !ends_line(*reader->raw))
            continue;
        if (!reader->started)
            reader->written_in = encoding_of(reader->raw, reader->held);
        reader->started = true;
        decode_held(reader);
    }
    return reader->at < reader->chunk.length;
}

bool next_line(line_reader *reader)
{
    text_cut(&reader->line, 0);
    reader->too_long = false;
    if (reader->after_return && have_text(reader) && reader->chunk.data[reader->at] == '\n')
        reader->at++;
    reader->after_return = false;
    bool any = false, whole = false;
    while (!whole && have_text(reader)) {
        const char *start = reader->chunk.data + reader->at, *end = start,
                   *last = reader->chunk.data + reader->chunk.length;
        while (end < last && !ends_line(*end))
            end++;
        size_t length = (size_t)(end - start);
        size_t room =
            NIMTIX_MAX_INPUT_BYTES + 1 - reader->line.length; /* the one byte more shows the excess */
        reader->too_long |= length >= room;
        text_add_bytes(&reader->line, start, length < room ? length : room);
        must(reader->line.failed ? NULL : reader);
        any = true;
        whole = end < last;
        reader->after_return = whole && *end == '\r';
        reader->at += length + whole;
    }
    reader->number += any;
    return any;
}

void line_reader_free(line_reader *reader)
{
    text_free(&reader->chunk);
    text_free(&reader->line);
}
