/* The bytes of a book: writing them, checking them, and looking keys up in them. */
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/error.h"
#include "book/book.h"
#include "write/write.h"

static const char MAGIC[] = "NIMTIXBK";

enum { VERSION = 1 };

/* Where the header's fields start. */
enum {
    AT_VERSION = 8,
    AT_ENDING = 12,
    AT_LENGTH = 16,
    AT_MIN_TAKE = 24,
    AT_MAX_TAKE = 32,
    AT_ENTRIES = 40,
    AT_MIN_COUNTERS = 48,
    AT_SYMMETRIES = 50,
    AT_NAME_LENGTH = 52,
    AT_BODY_SUM = 56,
    AT_HEADER_SUM = 64,
    HEADER_SIZE = 72,
};

/* The rules that the header has room for. */
static const struct {
    rule_index which;
    int at, size;
} rule_fields[] = {
    {RULE_ENDING, AT_ENDING, 4}, {RULE_MIN_TAKE, AT_MIN_TAKE, 8}, {RULE_MAX_TAKE, AT_MAX_TAKE, 8}};

nimtix_status book_accepts_rules(const nimtix_rules *rules, nimtix_error *error)
{
    uint64_t unwritten = rules_in_force(rules);
    for (size_t i = 0; i < COUNT_OF(rule_fields); i++)
        unwritten &= ~bit(rule_fields[i].which);
    if (unwritten)
        return BAD_INPUT(error, _("a book cannot record the rule \"%s\""),
                         rule_specs[lowest_bit(unwritten)].about.name);
    return NIMTIX_OK;
}

typedef struct {
    text bytes;
    int used; /* bits of the last byte; 0 when it is full */
} bit_writer;

static void put_bits(bit_writer *out, uint64_t value, int count)
{
    for (int i = 0; i < count && !out->bytes.failed; i++, out->used = (out->used + 1) % 8) {
        if (out->used == 0)
            text_add_char(&out->bytes, 0);
        if (!out->bytes.failed)
            ((uint8_t *)out->bytes.data)[out->bytes.length - 1] |= (uint8_t)((value >> i & 1) << out->used);
    }
}

/* A gap is an exponential Golomb code of some order: z zeros, a one, then z + order more bits. */
static int digits_of(uint64_t gap, int order)
{
    return highest_bit(gap - 1 + bit((uint64_t)order));
}

static int best_order(const uint64_t *keys, size_t count)
{
    int best = 0, fewest = INT32_MAX;
    for (int order = 0; order < 32; order++) {
        int bits = 0;
        for (size_t i = 1; i < count; i++)
            bits += 2 * digits_of(keys[i] - keys[i - 1], order) - order + 1;
        if (bits < fewest) {
            fewest = bits;
            best = order;
        }
    }
    return best;
}

static void write_chunks(text *out, const uint64_t *keys, size_t count)
{
    bit_writer gaps = {0};
    for (size_t first = 0; first < count; first += BOOK_CHUNK, gaps.used = 0) {
        size_t end = SMALLER(first + BOOK_CHUNK, count);
        int order = best_order(keys + first, end - first);
        text_add_le(out, 8, keys[first]);
        text_add_le(out, 4, gaps.bytes.length);
        text_add_le(out, 1, (uint64_t)order);
        for (size_t i = first + 1; i < end; i++) {
            int digits = digits_of(keys[i] - keys[i - 1], order);
            put_bits(&gaps, bit((uint64_t)(digits - order)), digits - order + 1);
            put_bits(&gaps, keys[i] - keys[i - 1] - 1 + bit((uint64_t)order), digits);
        }
    }
    text_add_bytes(out, gaps.bytes.data, gaps.bytes.length);
    part_used(&gaps.bytes, out);
}

void book_write(text *out, const nimtix_position *whole, const symmetry_group *group, int min_counters,
                const uint64_t *keys, size_t count)
{
    text_add_bytes(out, (uint8_t[HEADER_SIZE]){0}, HEADER_SIZE);
    write_position(out, whole);
    size_t name_length = out->length - HEADER_SIZE;
    for (int i = 0; i < group->count; i++)
        text_add_bytes(out, group->members[i].image, (size_t)count_bits(whole->left));
    write_chunks(out, keys, count);
    if (out->failed)
        return;
    uint8_t *header = (uint8_t *)out->data;
    memcpy(header, MAGIC, AT_VERSION);
    store_le(header + AT_VERSION, 4, VERSION);
    store_le(header + AT_LENGTH, 8, out->length);
    for (size_t i = 0; i < COUNT_OF(rule_fields); i++)
        store_le(header + rule_fields[i].at, rule_fields[i].size,
                 rule_number(&whole->rules, rule_fields[i].which));
    store_le(header + AT_ENTRIES, 8, count);
    store_le(header + AT_MIN_COUNTERS, 2, (uint64_t)min_counters);
    store_le(header + AT_SYMMETRIES, 2, (uint64_t)group->count);
    store_le(header + AT_NAME_LENGTH, 4, name_length);
    store_le(header + AT_BODY_SUM, 8, checksum(header + HEADER_SIZE, out->length - HEADER_SIZE, 0));
    store_le(header + AT_HEADER_SUM, 8, checksum(header, AT_HEADER_SUM, 0));
}

static nimtix_status check_header(const uint8_t *bytes, size_t length, nimtix_error *error)
{
    if (length == 0 || memcmp(bytes, MAGIC, SMALLER(length, AT_VERSION)) != 0)
        return BAD_FILE(error, _("it is not a nimtix book"));
    if (length < HEADER_SIZE)
        return BAD_FILE(error, _("the book is cut short, inside its header"));
    uint64_t version = load_le(bytes + AT_VERSION, 4), promised = load_le(bytes + AT_LENGTH, 8);
    if (version > VERSION)
        return BAD_FILE(error,
                        _("the book is too new: it has format %" PRIu64 ", and this nimtix reads up to %d"),
                        version, VERSION);
    if (version == 0 || load_le(bytes + AT_HEADER_SUM, 8) != checksum(bytes, AT_HEADER_SUM, 0))
        return BAD_FILE(error, _("the book is damaged: its header fails its checksum"));
    if (length < promised)
        return BAD_FILE(error, _("the book is cut short: it has %zu of its %" PRIu64 " bytes"), length,
                        promised);
    if (length > promised ||
        load_le(bytes + AT_BODY_SUM, 8) != checksum(bytes + HEADER_SIZE, length - HEADER_SIZE, 0))
        return BAD_FILE(error, _("the book is damaged: its contents fail their checksum"));
    return NIMTIX_OK;
}

static nimtix_status read_body(nimtix_book *book, nimtix_error *error)
{
    const uint8_t *header = book->bytes, *at = header + HEADER_SIZE, *end = header + book->length;
    uint64_t name_length = load_le(header + AT_NAME_LENGTH, 4),
             symmetries = load_le(header + AT_SYMMETRIES, 2);
    nimtix_rules rules = {.size = sizeof rules};
    for (size_t i = 0; i < COUNT_OF(rule_fields); i++)
        rule_set_number(&rules, rule_fields[i].which,
                        load_le(header + rule_fields[i].at, rule_fields[i].size));
    nimtix_status status =
        name_length > (uint64_t)(end - at)
            ? NIMTIX_BAD_INPUT
            : nimtix_position_read(at, (size_t)name_length, 0, &rules, &book->board, error);
    if (status == NIMTIX_NO_MEMORY)
        return status;
    if (status || !book->board->board || book->board->left == UINT64_MAX)
        return BAD_FILE(error, _("the book is damaged: it names no board"));
    at += name_length;
    TRY(mask_game_make(book->board->board, book->board->left, is_misere(book->board), &book->game, error));
    size_t counters = (size_t)book->game.counters;
    book->min_counters = (int)load_le(header + AT_MIN_COUNTERS, 2);
    book->entries = load_le(header + AT_ENTRIES, 8);
    uint64_t chunks = book->entries / BOOK_CHUNK + (book->entries % BOOK_CHUNK != 0);
    if (symmetries > MAX_SYMMETRIES || book->min_counters > book->game.counters ||
        symmetries * counters + chunks * BOOK_INDEX_ROW > (uint64_t)(end - at))
        return BAD_FILE(error, _("the book is damaged: its sizes do not add up"));
    symmetry_find(&book->game, 1, &book->group);
    book->group.count = (int)symmetries;
    for (int i = book->group.count - 1; i >= 0; i--) {
        book->group.members[i] = book->group.members[0];
        memcpy(book->group.members[i].image, at + (size_t)i * counters, counters);
    }
    if (!symmetry_group_fits(&book->group, &book->game))
        return BAD_FILE(error, _("the book is damaged: its symmetries are not its board's"));
    book->chunks = (size_t)chunks;
    book->index = at + symmetries * counters;
    book->gaps = book->index + book->chunks * BOOK_INDEX_ROW;
    book->gap_bytes = (size_t)(end - book->gaps);
    book_keys_init(&book->keys, book->game.counters);
    return NIMTIX_OK;
}

nimtix_status book_open(const uint8_t *bytes, size_t length, void *owned, nimtix_book **book,
                        nimtix_error *error)
{
    nimtix_book *made = calloc(1, sizeof *made);
    *book = NULL;
    if (!made) {
        free(owned);
        return NO_MEMORY(error);
    }
    atomic_init(&made->references, 1);
    made->bytes = bytes;
    made->length = length;
    made->owned = owned;
    nimtix_status status = check_header(bytes, length, error);
    if (!status)
        status = read_body(made, error);
    if (status)
        nimtix_book_free(made);
    else
        *book = made;
    return status;
}

/* Past the end every bit reads as 1, so that no file can make a reader run on. */
static uint64_t next_bit(const nimtix_book *book, uint64_t *at)
{
    uint64_t index = (*at)++;
    return index / 8 < book->gap_bytes ? book->gaps[index / 8] >> index % 8 & 1 : 1;
}

/* Walks a chunk for at most `steps`, and stops at the first key that is not below `wanted`. */
static uint64_t walk_chunk(const nimtix_book *book, size_t chunk, uint64_t steps, uint64_t wanted)
{
    const uint8_t *row = book->index + chunk * BOOK_INDEX_ROW;
    uint64_t key = load_le(row, 8), at = 8 * load_le(row + 8, 4), order = row[12] & 31U;
    for (; steps > 0 && key < wanted; steps--) {
        uint64_t digits = order;
        while (digits < 63 && !next_bit(book, &at))
            digits++;
        key += bit(digits) - bit(order) + 1;
        for (uint64_t i = 0; i < digits; i++)
            key += next_bit(book, &at) << i;
    }
    return key;
}

bool book_is_safe(const nimtix_book *book, counter_set position)
{
    uint64_t key = book_key(&book->keys, symmetry_least_image(&book->group, position));
    size_t low = 0, high = book->chunks; /* finds the first chunk that starts above the key */
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (load_le(book->index + middle * BOOK_INDEX_ROW, 8) <= key)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 &&
           walk_chunk(book, low - 1,
                      SMALLER(BOOK_CHUNK, book->entries - (uint64_t)(low - 1) * BOOK_CHUNK) - 1, key) == key;
}

counter_set book_entry(const nimtix_book *book, uint64_t index)
{
    return book_key_position(&book->keys,
                             walk_chunk(book, (size_t)(index / BOOK_CHUNK), index % BOOK_CHUNK, UINT64_MAX));
}
