/* Reading many games, a line at a time. */
#include <stdlib.h>

#include "read/contest.h"
#include "read/layout.h"

enum { LONGEST_CELL_LINES = 64, GAMES_WATCHED = 3 };

struct nimtix_batch {
    reader in;
    layout form;
    contest file;
    notice_list notices;
    size_t notices_taken, games_taken; /* the latter among those that are ready */

    text record, game; /* a row, which a quoted cell may make several lines long; its game */
    size_t lines, record_line;
    bool record_open;
    game_origin last;

    uint64_t games_seen, first_count, last_count, self_counted; /* for signs of a contest file */
};

nimtix_status nimtix_batch_new(const nimtix_read_options *given, nimtix_batch **batch, nimtix_error *error)
{
    *batch = NULL;
    nimtix_read_options options;
    reader in = {.in_batch = true, .error = error};
    TRY(start_reading(given, &options, &in));
    nimtix_batch *made = *batch = calloc(1, sizeof *made);
    if (!made)
        return NO_MEMORY(error);
    made->in = in;
    made->notices.language = catalogue_in_use();
    made->in.notices = &made->notices;
    made->form.columns = options.columns;
    made->file.counted = in.counted;
    made->file.cases = (options.flags & NIMTIX_READ_CASES) != 0;
    return NIMTIX_OK;
}

void nimtix_batch_free(nimtix_batch *batch)
{
    if (!batch)
        return;
    board_release(batch->in.last_board);
    table_forget(&batch->form.table);
    contest_free(&batch->file);
    string_list_free(&batch->notices.sentences);
    text_free(&batch->record);
    text_free(&batch->game);
    free(batch);
}

/* A stray quote must not swallow the lines after it, so outside a table only a board may go on. */
static bool goes_on(const nimtix_batch *batch)
{
    span record = span_of(&batch->record);
    const char *quote = open_quote(record);
    return quote && (batch->form.is_table || span_only((span){quote + 1, record.end}, GRID_MARKS " ,\n"));
}

static void refuse_record(nimtix_batch *batch, const char *message)
{
    batch->record_open = false;
    batch->form.begun |= !batch->form.columns;
    game_origin from = {.line = batch->record_line, .labelled = batch->form.table.label != 0};
    contest_add_bad_row(&batch->file, message, span_of_string(""), from);
}

static nimtix_status read_record(nimtix_batch *batch, nimtix_error *error)
{
    span row = span_of(&batch->record), label = {0};
    if (span_only(row, PADDING)) {
        contest_add_blank(&batch->file);
        return NIMTIX_OK;
    }
    bool taken = false;
    batch->in.error = error;
    if (!batch->form.begun)
        TRY(layout_read_head(&batch->in, &batch->form, row, &taken));
    if (taken || layout_skips(&batch->in, &batch->form, row))
        return NIMTIX_OK;
    nimtix_error fault;
    reader in = batch->in;
    in.error = &fault;
    text_cut(&batch->game, 0);
    nimtix_status status = layout_read_row(&in, &batch->form, row, &batch->game, &label);
    if (status == NIMTIX_NO_MEMORY || batch->game.failed)
        return NO_MEMORY(error);
    game_origin from = {batch->record_line, in.named_ending, label.at != NULL, false};
    label = label.at ? cell_text(label) : span_of_string("");
    if (status)
        contest_add_bad_row(&batch->file, fault.message, label, from);
    else
        contest_add_row(&batch->file, span_of(&batch->game), label, from);
    return NIMTIX_OK;
}

static size_t games_ready(const nimtix_batch *batch)
{
    return batch->file.origins.length / sizeof(game_origin);
}

static nimtix_status checked(const nimtix_batch *batch, nimtix_error *error)
{
    bool failed = contest_failed(&batch->file) || string_list_failed(&batch->notices.sentences);
    return failed ? NO_MEMORY(error) : NIMTIX_OK;
}

nimtix_status nimtix_batch_feed(nimtix_batch *batch, const void *bytes, size_t length, nimtix_error *error)
{
    TRY(checked(batch, error));
    if (batch->file.closed)
        return NIMTIX_OK;
    if (batch->games_taken == games_ready(batch)) {
        string_list_cut(&batch->file.ready, 0);
        text_cut(&batch->file.origins, batch->games_taken = 0);
    }
    batch->lines++;
    if (batch->record_open) {
        text_add_char(&batch->record, '\n');
    } else {
        text_cut(&batch->record, 0);
        batch->record_line = batch->lines;
    }
    nimtix_error fault;
    nimtix_status status = clean_text(bytes, length, &batch->record, &fault);
    if (status == NIMTIX_NO_MEMORY)
        return NO_MEMORY(error);
    batch->record_open = !status && goes_on(batch);
    if (status)
        refuse_record(batch, fault.message);
    else if (!batch->record_open)
        TRY(read_record(batch, error));
    else if (batch->lines - batch->record_line == LONGEST_CELL_LINES)
        refuse_record(batch,
                      _("a quote opens a cell that is not closed, so the lines after it were not read"));
    /* The rest of a workbook would only be thousands of bad lines. */
    batch->file.closed |= batch->lines == 1 && is_workbook(bytes, length);
    return checked(batch, error);
}

static void notice_contest(nimtix_batch *batch)
{
    NOTICE(
        &batch->in, NOTICE_CONTEST,
        WORDED(
            &batch->in,
            _("each line was read as a game, but this looks like a contest file: see --counted and --cases"),
            _("each line was read as a game, but this looks like a contest file, with counts among the "
              "games")));
}

nimtix_status nimtix_batch_end(nimtix_batch *batch, nimtix_error *error)
{
    if (batch->record_open)
        refuse_record(batch,
                      _("a quote opens a cell that is not closed, so the lines after it were not read"));
    contest_end(&batch->file, &batch->in);
    if (batch->first_count && batch->first_count == batch->games_seen - 1)
        notice_contest(batch);
    return checked(batch, error);
}

bool nimtix_batch_is_closed(const nimtix_batch *batch)
{
    return batch->file.closed;
}

/* A contest file shows itself at once: a lone number and then as many piles, or rows that count themselves.
 */
static void watch_for_counts(nimtix_batch *batch, const nimtix_position *game)
{
    if (++batch->games_seen > GAMES_WATCHED || !game || game->board || batch->file.counted ||
        batch->file.cases_line || batch->form.is_table)
        return;
    batch->self_counted += game->pile_count > 1 && game->piles[0] == game->pile_count - 1;
    if ((game->pile_count > 1 && game->pile_count == batch->last_count) ||
        batch->self_counted == GAMES_WATCHED)
        notice_contest(batch);
    batch->last_count = game->pile_count == 1 ? game->piles[0] : 0;
    if (batch->games_seen == 1)
        batch->first_count = batch->last_count;
}

/* pandas heads unnamed columns with 0,1,2, which is also a game. Every answer would be one row out. */
static void watch_for_column_numbers(nimtix_batch *batch, const nimtix_position *game)
{
    if (!game || game->board || game->pile_count < 2 || batch->last.line != 1 || batch->file.counted)
        return;
    for (size_t i = 0; i < game->pile_count; i++)
        if (game->piles[i] != i)
            return;
    NOTICE(&batch->in, NOTICE_COLUMN_NUMBERS,
           _("the first row was read as a game; if it only numbers the columns, delete it"));
}

bool nimtix_batch_next(nimtix_batch *batch, nimtix_position **position, nimtix_error *error)
{
    *position = NULL;
    if (batch->games_taken == games_ready(batch) || contest_failed(&batch->file))
        return false;
    batch->last = ((const game_origin *)(const void *)batch->file.origins.data)[batch->games_taken];
    const char *written = string_list_at(&batch->file.ready, 2 * batch->games_taken++);
    text_cut(&batch->game, 0);
    text_add(&batch->game, written);
    reader in = batch->in;
    in.position = position;
    in.error = error;
    in.named_ending = batch->last.named_ending;
    if (batch->game.failed)
        (void)NO_MEMORY(error);
    else if (batch->last.bad)
        error_set(error, NIMTIX_BAD_INPUT, "%s", written);
    else
        read_game(&in, &batch->game);
    watch_for_counts(batch, *position);
    watch_for_column_numbers(batch, *position);
    if (*position && (*position)->board) {
        board_release(batch->in.last_board);
        batch->in.last_board = board_share((*position)->board);
    }
    return true;
}

size_t nimtix_batch_line(const nimtix_batch *batch)
{
    return batch->last.line;
}

const char *nimtix_batch_label(const nimtix_batch *batch)
{
    bool has_one = batch->last.labelled && batch->games_taken;
    return has_one ? string_list_at(&batch->file.ready, 2 * batch->games_taken - 1) : NULL;
}

const char *nimtix_batch_notice(nimtix_batch *batch)
{
    const string_list *said = &batch->notices.sentences;
    bool waiting = batch->notices_taken < said->count && !string_list_failed(said);
    return waiting ? string_list_at(said, batch->notices_taken++) : NULL;
}
