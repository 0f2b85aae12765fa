#include "read/table.h"

#include "read/fields.h"
#include "read/titles.h"

static size_t cell_count(const table *from)
{
    return from->cells.length / sizeof(span);
}

/* A cell past the end of its row is empty. */
static span cell_at(const table *from, size_t column)
{
    return column - 1 < cell_count(from) ? ((const span *)(const void *)from->cells.data)[column - 1]
                                         : span_of_string("");
}

/* Empty cells at the end are only padding. */
static nimtix_status split(reader *in, table *into, span row)
{
    size_t written = 0;
    text_cut(&into->cells, 0);
    cell_walk cells = cells_of(row, into->separator);
    for (span cell; take_cell(&cells, &cell);) {
        text_add_bytes(&into->cells, &cell, sizeof cell);
        written = span_empty(cell_text(cell)) ? written : into->cells.length;
    }
    if (into->cells.failed)
        return NO_MEMORY(in->error);
    text_cut(&into->cells, written);
    return NIMTIX_OK;
}

static void choose(table *made, size_t column)
{
    text_add_bytes(&made->chosen, &column, sizeof column);
}

/* As pandas writes ",0,1,2", and people "id,1,2,3". */
static bool has_numbered_columns(span row)
{
    cell_walk cells = cells_of(row, separator_of(row));
    span corner = row, cell;
    take_cell(&cells, &corner);
    bool blank = span_empty(cell_text(corner));
    uint64_t count = 0, first = 0, number;
    for (; take_cell(&cells, &cell); count++) {
        if (!span_number(cell_text(cell), &number))
            return false;
        first = count ? first : number;
        if (number != first + count)
            return false;
    }
    if (blank)
        return first == 0 && count >= 3;
    return first <= 1 && count >= 2 && (role_of(corner) == COLUMN_ID || role_of(corner) == COLUMN_NAME);
}

bool is_header(span row)
{
    if (!is_title(row))
        return has_numbered_columns(row);
    cell_walk cells = cells_of(row, separator_of(row));
    size_t known = 0, named = 0, count = 0, of_game = 0;
    for (span cell; take_cell(&cells, &cell);) {
        column_role role = role_of(cell);
        count++;
        known += role != COLUMN_UNCLEAR;
        of_game += role != COLUMN_UNCLEAR && role <= COLUMN_POSITION;
        named = span_empty(cell_text(cell)) ? named : count;
    }
    /* Words with spaces between them are a title, unless every one names a column. */
    if (cells.separator == ' ')
        return known == count && of_game >= 2;
    /* So is a phrase with a comma in it, such as "Team A, Monday". */
    span rest = row;
    take_row(&rest, ",");
    bool phrased = cells.separator == ',' && span_starts_with(rest, " ") && 2 * known <= count;
    return named > 1 && !phrased;
}

static column_role role_at(const table *from, size_t column)
{
    span name = cell_text(cell_at(from, column));
    /* Programs leave their row numbers unnamed, and under "pile,size" the piles are only numbered. */
    if (column == 1 &&
        (span_empty(name) || (is_pile_word(name) && !is_pile_word(cell_text(cell_at(from, 2))))))
        return COLUMN_ID;
    return role_of(name);
}

static size_t first_with(const table *from, column_role role)
{
    for (size_t column = 1; column <= from->width; column++)
        if (role_at(from, column) == role)
            return column;
    return 0;
}

static void find_label_and_rule(table *made)
{
    made->label = first_with(made, COLUMN_NAME) ? first_with(made, COLUMN_NAME) : first_with(made, COLUMN_ID);
    made->rule = first_with(made, COLUMN_RULE);
}

/* As in "position,max_take". A column of endings is checked instead, and "game" is a label. */
static void notice_unread_rule(reader *in, const table *made, size_t column)
{
    span name = cell_text(cell_at(made, column));
    if (role_at(made, column) == COLUMN_UNCLEAR && rule_named(plain_word(name).s) != RULE_COUNT)
        NOTICE(in, NOTICE_RULE_COLUMN,
               _("the column \"%s\" was not read: the rules chosen hold for every row"),
               span_excerpt(name).s);
}

nimtix_status table_from_header(reader *in, table *made, span header)
{
    made->separator = separator_of(header);
    made->indented = made->separator == ' ' && span_starts_with(header, " ");
    TRY(split(in, made, header));
    made->width = cell_count(made);
    find_label_and_rule(made);
    size_t piles = 0, position = first_with(made, COLUMN_POSITION);
    for (size_t column = 1; column <= made->width; column++)
        piles += role_at(made, column) == COLUMN_PILE;
    made->one_cell = position && piles < 2;
    made->all_piles = piles == made->width;
    text names = {0};
    for (size_t column = 1; column <= made->width; column++) {
        column_role role = role_at(made, column);
        if (made->one_cell ? column != position : role > COLUMN_SIZE) {
            notice_unread_rule(in, made, column);
            continue;
        }
        choose(made, column);
        phrase name = span_excerpt(cell_text(cell_at(made, column)));
        if (names.length < sizeof name)
            text_addf(&names, "%s%s", names.length ? ", " : "", name.s);
        if (role == COLUMN_UNCLEAR)
            NOTICE(in, NOTICE_UNCLEAR_COLUMN,
                   WORDED(in,
                          _("the column \"%s\" was taken for part of the game; --column chooses the columns"),
                          _("the column \"%s\" was taken for part of the game; if it is not, delete it")),
                   name.s);
    }
    made->whole_rows = made->chosen.length == made->width * sizeof(size_t) && made->separator != '|';
    NOTICE(in, NOTICE_HEADER, _("skipped the header, and read these columns: %s"),
           excerpt_of(text_string(&names)).s);
    bool failed = names.failed || made->chosen.failed;
    text_free(&names);
    if (failed)
        return NO_MEMORY(in->error);
    if (!made->chosen.length)
        return MISREAD(in, header.at,
                       WORDED(in, _("no column of \"%s\" seems to hold the game: choose with --column"),
                              _("no column of \"%s\" seems to hold the game: name one \"position\"")),
                       span_excerpt(header).s);
    return NIMTIX_OK;
}

static size_t column_named(const table *from, span name)
{
    for (size_t column = 1; column <= from->width; column++)
        if (strcmp(plain_word(cell_at(from, column)).s, plain_word(name).s) == 0)
            return column;
    return 0;
}

nimtix_status table_from_request(reader *in, table *made, span first_row, const char *columns, bool *headed)
{
    made->separator = separator_of(first_row);
    made->by_request = true;
    TRY(split(in, made, first_row));
    made->width = cell_count(made);
    *headed = has_numbered_columns(first_row);
    cell_walk wanted = cells_of(span_of_string(columns), ',');
    for (span name; take_cell(&wanted, &name);) {
        uint64_t column;
        bool numbered = span_number(name, &column);
        if (!numbered)
            column = span_empty(name) ? 0 : column_named(made, name);
        if (!column || column > made->width)
            return MISREAD(in, first_row.at,
                           _("there is no column \"%s\" in \"%s\"; give a name, or a number from 1"),
                           span_excerpt(name).s, span_excerpt(first_row).s);
        *headed |= !numbered || is_title(cell_at(made, (size_t)column));
        choose(made, (size_t)column);
    }
    if (*headed) {
        find_label_and_rule(made);
        NOTICE(in, NOTICE_HEADER, _("skipped the header \"%s\""), span_excerpt(first_row).s);
    }
    made->one_cell = *headed && made->chosen.length == sizeof(size_t) && first_with(made, COLUMN_POSITION);
    return made->chosen.failed ? NO_MEMORY(in->error) : NIMTIX_OK;
}

static void add_span(text *out, span part)
{
    text_add_bytes(out, part.at, span_length(part));
}

nimtix_status table_read_row(reader *in, table *from, span row, text *game, span *label)
{
    TRY(split(in, from, row));
    const size_t *chosen = (const size_t *)(const void *)from->chosen.data;
    size_t count = from->chosen.length / sizeof *chosen, cells = cell_count(from);
    size_t extra = cells > from->width && !from->by_request ? cells - from->width : 0;
    /* R and pandas print the name of a row under no heading. */
    bool row_name = extra == 1 && !from->one_cell &&
                    (from->indented ||
                     (span_starts_with(cell_at(from, 1), "\"") && !span_starts_with(cell_at(from, 2), "\"")));
    /* A position that was saved without quotes spills into the next cells. */
    size_t spill = from->one_cell ? extra : 0;
    if (from->label || row_name)
        *label =
            cell_at(from, from->label ? from->label + row_name + (from->label > *chosen ? spill : 0) : 1);
    if (from->rule) {
        nimtix_ending named =
            ending_in(cell_at(from, from->rule + row_name + (from->rule > *chosen ? spill : 0)));
        in->named_ending = named ? named : in->named_ending;
    }
    if (extra && !row_name && !spill && (from->all_piles || !from->whole_rows))
        return MISREAD(in, row.at,
                       P_("the row has %zu cell, and the header only %zu",
                          "the row has %zu cells, and the header only %zu", cells),
                       cells, from->width);
    if (from->whole_rows && !row_name) {
        add_span(game, row);
        return NIMTIX_OK;
    }
    size_t start = game->length;
    for (size_t i = 0; i < count + spill; i++) {
        span cell = cell_at(from, (spill ? *chosen + i : chosen[i]) + row_name);
        if (i)
            text_add_char(game, (char)(from->separator == ';' ? ';' : from->separator == '\t' ? '\t' : ','));
        add_span(game, count == 1 && span_has(cell, "\n") ? cell_text(cell) : span_trim(cell, "`"));
    }
    if (game->length == start && !game->failed)
        return MISREAD(in, row.at, _("the cell that should hold the game is empty"));
    return NIMTIX_OK;
}

void table_forget(table *gone)
{
    text_free(&gone->chosen);
    text_free(&gone->cells);
}
