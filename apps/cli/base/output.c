#include "cli/base/output.h"

#include <stdlib.h>
#include <string.h>

#include "cli/base/errors.h"
#include "core/base/bits.h"
#include "core/base/json.h"
#include "core/platform/program_terminal.h"

void print_taken(char *string)
{
    fputs(must(string), stdout);
    nimtix_free(string);
}

void print_line(char *string)
{
    print_taken(string);
    putchar('\n');
}

void printf_line(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
}

void print_cell(const char *cell, size_t columns)
{
    printf("%-*s ", padded_width(cell, columns), cell);
}

size_t widest_of(const char *const *cells, size_t count, size_t least)
{
    for (size_t i = 0; i < count; i++)
        least = LARGER(least, string_width(cells[i]));
    return least;
}

void print_slip(const nimtix_error *error)
{
    /* TRANSLATORS: an error message, with the full stop that makes it a sentence. */
    printf_line(_("%s."), error->message);
}

char *in_bold(const char *string)
{
    const char *no_color = getenv("NO_COLOR");
    bool styled = terminal_shows_styles() && !(no_color && *no_color);
    text out = {0};
    text_addf(&out, styled ? "\033[1m%s\033[0m" : "%s", string);
    return must(text_take(&out));
}

void print_bold(const char *string)
{
    print_line(in_bold(string));
}

/* The 21 game is named for its position, which so needs no repeating. NULL for any other. */
static const char *title_of_namesake(const char *written, const char *rule)
{
    const nimtix_named_game *game;
    for (size_t i = 0; (game = nimtix_named_game_at(i)) != NULL; i++) {
        nimtix_position *start;
        if (strcmp(game->name, written) != 0 ||
            nimtix_position_parse(game->example, game->rules, &start, NULL))
            continue;
        char *its_rule = must(nimtix_position_rule_text(start));
        bool same = strcmp(its_rule, rule) == 0;
        nimtix_free(its_rule);
        nimtix_position_free(start);
        if (same)
            return translated(game->title);
    }
    return NULL;
}

void print_heading(const nimtix_position *position)
{
    enum { LONGEST_GRAPH_SHOWN = 10000 };
    char *written = must(nimtix_position_text(position)), *rule = must(nimtix_position_rule_text(position));
    const char *title = title_of_namesake(written, rule);
    if (nimtix_position_is_graph(position) && strlen(written) > LONGEST_GRAPH_SHOWN)
        title = _("Game on a graph that is too large to show");
    if (title)
        printf_line(_("%s (%s)"), title, rule);
    else
        /* TRANSLATORS: the name of a game, a position, and its rules. */
        printf_line(_("%s %s (%s)"), nimtix_position_title(position), written, rule);
    nimtix_free(written);
    nimtix_free(rule);
}

void print_rule(const nimtix_position *position, const char *last_move)
{
    char *rule = must(nimtix_position_rule_text(position));
    if (last_move)
        printf_line(_("Rule: %s. Last move: %s."), rule, last_move);
    else
        printf_line(_("Rule: %s."), rule);
    nimtix_free(rule);
}

void print_drawing(const nimtix_position *position, const char *last_move)
{
    char *drawing = must(nimtix_position_draw(position, last_move));
    printf("\n%s%s", drawing, *drawing ? "\n" : "");
    nimtix_free(drawing);
}

size_t output_width(void)
{
    enum { WIDEST = 88 };
    size_t width = terminal_width();
    return width > 20 && width <= WIDEST ? width - 1 : WIDEST;
}

void print_block(const nimtix_document *document, size_t index)
{
    print_line(nimtix_document_text(document, index, output_width()));
}

void print_document(const nimtix_document *document)
{
    for (size_t i = 0; i < nimtix_document_blocks(document); i++)
        print_block(document, i);
}

void start_position_json(text *out, const nimtix_position *position)
{
    nimtix_rules rules = {.size = sizeof rules};
    nimtix_position_rules(position, &rules);
    char *in_force = must(nimtix_rules_json(&rules));
    json_begin_object(out, NULL);
    json_taken_text(out, "position", nimtix_position_text(position));
    json_key(out, "rules");
    text_add(out, in_force);
    nimtix_free(in_force);
}

void print_json(text *out)
{
    json_end_object(out);
    print_line(text_take(out));
}

void print_json_field(const char *key, const char *value)
{
    text out = {0};
    json_begin_object(&out, NULL);
    json_text(&out, key, value);
    print_json(&out);
}

bool output_failed(void)
{
    return ferror(stdout) != 0;
}

char *move_gloss(const nimtix_position *position, const char *move)
{
    char *words = must(nimtix_position_move_words(position, move));
    if (*words && strchr(move, ':')) /* a run names its own counters */
        return words;
    nimtix_free(words);
    return NULL;
}

char *better_move_list(const nimtix_review *review, size_t index)
{
    bool complete;
    text moves = {0}, remarked = {0};
    char *spaced = must(nimtix_review_better(review, index, &complete));
    for (const char *c = spaced; *c; c++) {
        text_add(&moves, *c == ' ' ? "," : "");
        text_add_char(&moves, *c);
    }
    nimtix_free(spaced);
    char *list = must(text_take(&moves));
    if (complete)
        return list;
    text_addf(&remarked, _("%s (others may win too)"), list);
    free(list);
    return must(text_take(&remarked));
}

const char *winner_cell(nimtix_winner winner)
{
    return winner == NIMTIX_FIRST ? _("Player 1") : winner == NIMTIX_SECOND ? _("Player 2") : _("unknown");
}

size_t winner_width(void)
{
    const char *const cells[] = {winner_cell(NIMTIX_UNKNOWN), winner_cell(NIMTIX_FIRST),
                                 winner_cell(NIMTIX_SECOND)};
    return widest_of(cells, COUNT_OF(cells), 0);
}
