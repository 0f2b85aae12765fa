/* UTF-8, safe echoing, and likeness of words. */
#include "base/characters.h"

#include <nimtix/base.h>
#include <stdio.h>

#include "base/bits.h"
#include "base/text.h"

size_t utf8_decode(const unsigned char *bytes, size_t length, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    *code = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    size_t size = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || size > length)
        return 0;
    uint32_t value = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    if (value < least[size] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *code = value;
    return size;
}

void text_add_code_point(text *out, uint32_t code)
{
    static const unsigned lead[] = {0, 0xC0, 0xE0, 0xF0};
    int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text_add_char(out, (char)(lead[more] | code >> (6 * more)));
    while (more--)
        text_add_char(out, (char)(0x80 | (code >> (6 * more) & 0x3F)));
}

static bool continues_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

size_t display_width(const char *start, size_t length)
{
    size_t width = 0;
    for (size_t i = 0; i < length; i++)
        width += !continues_character(start[i]);
    return width;
}

size_t string_width(const char *string)
{
    return display_width(string, strlen(string));
}

int padded_width(const char *cell, size_t columns)
{
    return (int)(columns + strlen(cell) - string_width(cell));
}

size_t whole_characters(const char *start, size_t length)
{
    uint32_t code;
    size_t last = length - (length > 0);
    while (last && length - last < 4 && continues_character(start[last]))
        last--;
    bool is_cut = length && (unsigned char)start[last] >= 0xC0 &&
                  !utf8_decode((const unsigned char *)start + last, length - last, &code);
    return is_cut ? last : length;
}

void format_within(char *buffer, size_t size, const char *format, va_list arguments)
{
    int length = vsnprintf(buffer, size, format, arguments);
    if (length > 0 && (size_t)length >= size)
        buffer[whole_characters(buffer, size - 1)] = '\0';
}

/* Controls, and the marks that reverse or break a line. */
static bool steers_terminal(uint32_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

void make_printable(char *string)
{
    size_t length = strlen(string), kept = 0;
    for (size_t at = 0; at < length;) {
        uint32_t code;
        size_t size = utf8_decode((const unsigned char *)string + at, length - at, &code);
        if (size && !steers_terminal(code)) {
            memmove(string + kept, string + at, size);
            kept += size;
        } else {
            string[kept++] = code == '\t' || code == '\n' ? ' ' : '?';
        }
        at += LARGER(size, 1);
    }
    string[kept] = '\0';
}

char *nimtix_printable(const char *string)
{
    char *copy = string_copy(string);
    if (copy)
        make_printable(copy);
    return copy;
}

/* Two neighbours swapped count as one edit, since that is the commonest slip. */
size_t edit_distance(const char *a, const char *b)
{
    enum { LONGEST = 32 };
    size_t rows = strlen(a), columns = strlen(b);
    uint8_t recent[3][LONGEST + 1] = {{0}}; /* a row needs only the two before it */
    if (!rows || rows > LONGEST || columns > LONGEST)
        return LARGER(rows, columns);
    for (size_t i = 0; i <= rows; i++) {
        uint8_t *cost = recent[i % 3];
        const uint8_t *last = recent[(i + 2) % 3], *before_last = recent[(i + 1) % 3];
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[j] = (uint8_t)(i + j);
                continue;
            }
            int best = last[j - 1] + (lower_case(a[i - 1]) != lower_case(b[j - 1]));
            best = SMALLER(best, SMALLER(last[j], cost[j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = SMALLER(best, before_last[j - 2] + 1);
            cost[j] = (uint8_t)best;
        }
    }
    return recent[rows % 3][columns];
}

const char *nimtix_nearest_word(const char *typed, const char *const *words, size_t count)
{
    size_t length = strlen(typed), best = SIZE_MAX;
    const char *nearest = NULL;
    for (size_t i = 0; i < count; i++) {
        size_t distance = edit_distance(typed, words[i]), same_start = 0;
        while (same_start < length && lower_case(typed[same_start]) == words[i][same_start])
            same_start++;
        if (length >= 3 && same_start == length)
            distance = SMALLER(distance, 1);
        /* Between words equally far off, the one that starts alike is the likelier. */
        size_t rank = (distance + 1) * (length + 1) - same_start;
        if (distance <= length / 3 + 1 && distance < length && rank < best) {
            best = rank;
            nearest = words[i];
        }
    }
    return nearest;
}
