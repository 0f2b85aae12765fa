/* Moves among piles in a child's words. They are put into the usual form, which read_move() then judges. */
#include "base/error.h"
#include "read/answers.h"
#include "read/moves.h"

typedef struct {
    answer_word amount; /* a number or "all"; WORD_END if none was said */
    uint64_t pile;
    enum { NO_PILE, BY_NAME, BY_SIZE, BY_EITHER } told;
} said_take;

static void take_amount(const answer_word **word, said_take *take)
{
    if (!take->amount.kind && (*word)->kind & (WORD_NUMBER | WORD_ALL))
        take->amount = *(*word)++;
}

static void take_pile(const answer_word **rest, said_take *take)
{
    const answer_word *from = (*rest)->kind == WORD_FROM ? *rest : NULL, *word = *rest + (from != NULL);
    if (word->kind & (WORD_PILE | WORD_PILE_OF) && word[1].kind == WORD_NUMBER) {
        take->told = word++->kind == WORD_PILE ? BY_NAME : BY_SIZE;
    } else if (word->kind == WORD_ORDINAL) {
        take->told = BY_NAME;
    } else if (from && word->kind == WORD_NUMBER) {
        take->told = from->value ? BY_EITHER : BY_NAME;
    } else {
        *rest = word->kind == WORD_PILE ? word + 1 : *rest; /* "the whole pile" */
        return;
    }
    take->pile = word->value;
    *rest = word + 1 + (word[1].kind == WORD_PILE);
}

/* The number of the first pile of this size, or 0. */
static size_t pile_of_size(const nimtix_position *position, uint64_t size)
{
    for (size_t i = 0; size && i < position->pile_count; i++)
        if (position->piles[i] == size)
            return i + 1;
    return 0;
}

static nimtix_status name_pile(const nimtix_position *position, said_take *take, nimtix_error *error)
{
    size_t sized = pile_of_size(position, take->pile);
    bool is_a_name = take->pile && take->pile <= position->pile_count;
    if (take->told == BY_SIZE && !sized)
        return BAD_INPUT(error, _("there is no pile of %" PRIu64 ": which pile do you mean?"), take->pile);
    if (take->told == BY_NAME && !is_a_name && sized)
        return BAD_INPUT(
            error, _("there is no pile %" PRIu64 ": do you mean pile %zu, which has that many counters?"),
            take->pile, sized);
    if (take->told == BY_EITHER && is_a_name && sized && position->piles[take->pile - 1] != take->pile)
        return BAD_INPUT(error, _("do you mean pile %" PRIu64 ", or pile %zu, which has that many counters?"),
                         take->pile, sized);
    if (take->told == BY_SIZE || (take->told == BY_EITHER && !is_a_name && sized))
        take->pile = sized;
    return NIMTIX_OK;
}

static size_t full_piles(const nimtix_position *position)
{
    size_t full = 0;
    for (size_t i = 0; i < position->pile_count; i++)
        full += position->piles[i] > 0;
    return full;
}

/* Leaves `move` empty if the words are no move. */
static nimtix_status write_usual_form(const nimtix_position *position, const char *typed, text *move,
                                      nimtix_error *error)
{
    answer_words words;
    split_answer(typed, WORD_TAKE | WORD_COUNTERS | WORD_COMMA, &words);
    for (const answer_word *word = words.at;; word++) {
        said_take take = {0};
        take_amount(&word, &take);
        take_pile(&word, &take);
        take_amount(&word, &take);
        bool goes_on = word->kind & (WORD_AND | WORD_PLUS);
        if (!take.amount.kind || (word->kind && !goes_on) || (!take.told && (goes_on || move->length))) {
            text_cut(move, 0);
            return NIMTIX_OK;
        }
        if (!take.told && full_piles(position) > 1)
            return BAD_INPUT(error, _("from which pile? Say it as in \"2 from pile 1\""));
        TRY(name_pile(position, &take, error));
        if (take.told)
            text_addf(move, "%s%" PRIu64 ":", move->length ? "+" : "", take.pile);
        if (take.amount.kind == WORD_ALL)
            text_add(move, "all");
        else
            text_add_number(move, take.amount.value);
        if (!goes_on)
            return NIMTIX_OK;
    }
}

nimtix_status read_said_move(const nimtix_position *position, const char *typed, move_list *moves,
                             nimtix_position **after, nimtix_error *error)
{
    nimtix_status refusal = read_move(position, typed, moves, after, error);
    if (refusal != NIMTIX_BAD_INPUT || position->board)
        return refusal;
    text clean = {0}, move = {0};
    nimtix_status status = clean_text(typed, strlen(typed), &clean, error);
    if (!status)
        status = write_usual_form(position, text_string(&clean), &move, error);
    if (!status)
        status = move.failed   ? NO_MEMORY(error)
                 : move.length ? read_move(position, text_string(&move), moves, after, error)
                               : refusal;
    text_free(&clean);
    text_free(&move);
    return status;
}
