#include "teach/document.h"

#include <stdlib.h>

#include "answer/solution.h"
#include "base/error.h"
#include "base/json.h"
#include "teach/bundles.h"
#include "teach/figures.h"
#include "write/view.h"

const char *const finger_names[FINGERS] = {"thumb", "index", "middle", "ring", "little"};

static void block_clear(block *cleared)
{
    text_free(&cleared->words);
    nimtix_position_free(cleared->position);
    string_list_free(&cleared->cells);
    text_free(&cleared->cell_marks);
    text_free(&cleared->sizes);
    text_free(&cleared->parts);
    *cleared = (block){0};
}

block *document_add(document *page, block_kind kind)
{
    block **blocks = realloc((void *)page->blocks, (page->count + 1) * sizeof(block *));
    block *added = blocks ? calloc(1, sizeof *added) : NULL;
    page->blocks = blocks ? blocks : page->blocks;
    if (!added) {
        page->failed = true;
        block_clear(&page->spare);
        return &page->spare;
    }
    added->kind = kind;
    return page->blocks[page->count++] = added;
}

text *say_as(document *page, block_kind kind, const char *words)
{
    text *out = &document_add(page, kind)->words;
    text_add(out, words);
    return out;
}

text *add_paragraph(document *page)
{
    return say_as(page, PARAGRAPH, "");
}

text *say(document *page, const char *format, ...)
{
    text *out = add_paragraph(page);
    va_list arguments;
    va_start(arguments, format);
    text_addv(out, format, arguments);
    va_end(arguments);
    return out;
}

text *show_position(document *page, const nimtix_position *position, counter_set marked)
{
    block *shown = document_add(page, POSITION);
    shown->position = nimtix_position_copy(position);
    shown->marked = marked;
    return &shown->words;
}

block *add_table(document *page, size_t columns)
{
    block *table = document_add(page, TABLE);
    table->columns = columns;
    return table;
}

void add_cell(block *table, bool marked, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_addv(string_list_next(&table->cells), format, arguments);
    va_end(arguments);
    text_add_char(&table->cell_marks, (char)marked);
}

void document_move(document *page, document *from)
{
    page->failed |= from->failed;
    for (size_t i = 0; i < from->count; i++) {
        *document_add(page, PARAGRAPH) = *from->blocks[i];
        *from->blocks[i] = (block){0};
    }
    document_clear(from);
}

void add_heading(document *page, const char *words)
{
    if (!page->brief)
        say_as(page, HEADING, words);
}

bool document_failed(const document *page)
{
    bool failed = page->failed;
    for (size_t i = 0; i < page->count; i++) {
        const block *part = page->blocks[i];
        failed |= part->words.failed || part->cell_marks.failed || part->sizes.failed || part->parts.failed ||
                  string_list_failed(&part->cells);
    }
    return failed;
}

void document_clear(document *page)
{
    for (size_t i = 0; i < page->count; i++) {
        block_clear(page->blocks[i]);
        free(page->blocks[i]);
    }
    free((void *)page->blocks);
    block_clear(&page->spare);
    nimtix_solution_free(page->solution);
    free(page->survey);
    *page = (document){0};
}

nimtix_status document_finish(document *page, nimtix_status status, nimtix_document **finished,
                              nimtix_error *error)
{
    *finished = status || document_failed(page) ? NULL : malloc(sizeof **finished);
    if (!*finished) {
        document_clear(page);
        return status ? status : NO_MEMORY(error);
    }
    **finished = *page;
    return NIMTIX_OK;
}

void nimtix_document_free(nimtix_document *page)
{
    if (page)
        document_clear(page);
    free(page);
}

size_t nimtix_document_blocks(const nimtix_document *page)
{
    return page->count;
}

const nimtix_solution *nimtix_document_solution(const nimtix_document *page)
{
    return page->solution;
}

static void json_table(text *out, const block *table)
{
    json_bool(out, "totals", table->has_totals);
    if (table->is_binary)
        json_bool(out, "binary", true);
    if (table->is_prose)
        json_bool(out, "prose", true);
    /* The names stand apart, since programs count on where the cells of `rows` are. */
    size_t first = table->has_names;
    if (first) {
        json_array(out, "names");
        for (size_t i = 0; i < table->cells.count; i += table->columns)
            json_string(out, NULL, string_list_at(&table->cells, i));
        json_end_array(out);
    }
    json_array(out, "rows");
    for (size_t i = 0; i < table->cells.count; i++) {
        if (i % table->columns < first)
            continue;
        if (i % table->columns == first)
            json_array(out, NULL);
        json_object(out, NULL);
        json_string(out, "text", string_list_at(&table->cells, i));
        if (table->cell_marks.data[i])
            json_bool(out, "marked", true);
        json_end_object(out);
        if ((i + 1) % table->columns == 0)
            json_end_array(out);
    }
    json_end_array(out);
}

static void json_hand(text *out, const block *hand)
{
    json_array(out, "fingers");
    for (unsigned finger = 0; finger < FINGERS; finger++) {
        json_object(out, NULL);
        json_string(out, "name", finger_names[finger]);
        json_number(out, "value", 16U >> finger);
        json_bool(out, "bent", hand->bent & 16U >> finger);
        json_end_object(out);
    }
    json_end_array(out);
}

/* A program that does not know these types shows their `text`, so that says it all. */
static void json_figure(text *out, const block *figure)
{
    text summary = {0};
    (figure->kind == STRIP ? summarise_strip : summarise_grid)(&summary, figure);
    json_taken_string(out, "text", text_take(&summary));
    json_string(out, "caption", text_string(&figure->words));
    (figure->kind == STRIP ? json_strip : json_grid)(out, figure);
}

void json_blocks(text *out, const char *key, const document *page)
{
    static const char *const kinds[] = {"heading", "paragraph", "aside", "position", "table",
                                        "hand",    "strip",     "grid",  "line",     "bundles"};
    out->failed |= document_failed(page);
    json_array(out, key);
    for (size_t i = 0; i < page->count && !out->failed; i++) {
        const block *part = page->blocks[i];
        json_object(out, NULL);
        json_string(out, "type", kinds[part->kind]);
        if (part->kind == STRIP || part->kind == GRID)
            json_figure(out, part);
        else
            json_string(out, "text", text_string(&part->words));
        if (part->kind == POSITION || part->kind == LINE) {
            json_view(out, "view", part->position);
            json_counters(out, "marked", part->marked);
            json_shown_parts(out, part);
        } else if (part->kind == TABLE) {
            json_table(out, part);
        } else if (part->kind == HAND) {
            json_hand(out, part);
        } else if (part->kind == BUNDLES) {
            json_bundles(out, "bundles", part->bundled);
        }
        json_end_object(out);
    }
    json_end_array(out);
}

char *nimtix_document_json(const nimtix_document *page)
{
    text out = {0};
    json_object(&out, NULL);
    if (page->solution) {
        json_solution_fields(&out, page->solution);
        json_bool(&out, "suits_fingers", page->suits_fingers);
    }
    if (page->survey || (page->solution && page->solution->position->board &&
                         nimtix_position_is_over(page->solution->position))) {
        json_survey(&out, page->survey);
        json_string(&out, "grounds", page->grounds);
    }
    json_blocks(&out, "blocks", page);
    json_end_object(&out);
    return text_take(&out);
}

char *nimtix_position_json(const nimtix_position *position)
{
    text out = {0};
    json_view(&out, NULL, position);
    return text_take(&out);
}
