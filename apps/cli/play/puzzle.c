/* nimtix puzzle */
#include "cli/base/amounts.h"
#include "cli/base/command.h"
#include "cli/base/input.h"
#include "cli/base/output.h"
#include "cli/base/prompt.h"
#include "cli/base/prompt_words.h"
#include "cli/base/words.h"
#include "cli/play/practice.h"

typedef struct {
    size_t asked, right;
    bool quit;
} score;

static int take_answer(invocation *call, const nimtix_puzzle *puzzle, score *tally)
{
    for (;;) {
        const char *typed =
            ask(nimtix_puzzle_kind_of(puzzle) == NIMTIX_FIND_THE_MOVE ? _("A move, show or quit>")
                                                                      : _("first, second, show or quit>"));
        tally->quit = is_quit(typed);
        if (tally->quit)
            return 0;
        bool right = false;
        char *reply = says(typed, SAY_SHOW) ? must(nimtix_puzzle_key(puzzle)) : NULL;
        nimtix_status status =
            reply ? NIMTIX_OK
                  : nimtix_puzzle_answer(call->solver, puzzle, typed, &right, &reply, &call->error);
        if (status == NIMTIX_BAD_INPUT) {
            print_slip(&call->error);
            continue;
        }
        STOP_IF(check(call, status));
        print_line(reply);
        tally->asked++;
        tally->right += right;
        return 0;
    }
}

static int present(invocation *call, const nimtix_puzzle *puzzle, uint64_t number, score *tally)
{
    if (given(&call->options, FLAG_JSON)) {
        print_line(nimtix_puzzle_json(puzzle));
        return 0;
    }
    putchar('\n');
    printf(_("Puzzle %s, grade %d."), grouped(number).s, nimtix_puzzle_grade(puzzle));
    putchar(' ');
    print_heading(nimtix_puzzle_position(puzzle));
    print_drawing(nimtix_puzzle_position(puzzle), NULL);
    puts(nimtix_puzzle_question(puzzle));
    return given(&call->options, FLAG_LIST) ? 0 : take_answer(call, puzzle, tally);
}

/* A person who asked for no number of puzzles goes on with a fresh set. A script gets the error. */
static int draw(invocation *call, nimtix_puzzle_options *wanted, nimtix_puzzle_set **set, bool may_renew,
                nimtix_puzzle **puzzle)
{
    nimtix_status status = nimtix_puzzle_next(call->solver, *set, puzzle, &call->error);
    if (status != NIMTIX_OUT_OF_REACH || !may_renew)
        return check(call, status);
    wanted->seed++;
    putchar('\n');
    puts(_("These puzzles have run out. Here is a fresh set, in which some may come again."));
    nimtix_puzzle_set_free(*set);
    STOP_IF(check(call, nimtix_puzzle_set_new(wanted, set, &call->error)));
    return check(call, nimtix_puzzle_next(call->solver, *set, puzzle, &call->error));
}

static int run_set(invocation *call, nimtix_puzzle_options *wanted, nimtix_puzzle_set **set, uint64_t count)
{
    score tally = {0};
    for (uint64_t done = 0; done < count && !tally.quit && !output_failed(); done++) {
        nimtix_puzzle *puzzle = NULL;
        STOP_IF(draw(call, wanted, set, done && count == UINT64_MAX && on_terminal(), &puzzle));
        int code = present(call, puzzle, done + 1, &tally);
        nimtix_puzzle_free(puzzle);
        STOP_IF(code);
    }
    if (tally.asked) {
        putchar('\n');
        printf_line(P_("%zu of %zu right.", "%zu of %zu right.", tally.right), tally.right, tally.asked);
    }
    return 0;
}

static int run_puzzle(invocation *call)
{
    const options *parsed = &call->options;
    if (any_given(parsed, FLAGS(PRACTICE_FLAGS)))
        return run_practice(call);
    size_t kind = 0;
    bool hein =
        given(parsed, FLAG_HEIN) || (parsed->operand_count == 1 && is_word(parsed->operands[0], "hein"));
    bool json = given(parsed, FLAG_JSON);
    if (given(parsed, FLAG_KIND))
        STOP_IF(choose_word(puzzle_kind_word, parsed->text[FLAG_KIND], _("there is no kind of puzzle \"%s\""),
                            &kind));
    if (!hein && (parsed->operand_count || given(parsed, FLAG_FILE)))
        STOP_IF(read_position(call, true));
    nimtix_puzzle_options wanted = {sizeof wanted,
                                    seed_given(parsed),
                                    call->position,
                                    &parsed->rules,
                                    (nimtix_puzzle_kind)kind,
                                    parsed->number[FLAG_GRADE] > 5 ? -1 : (int)parsed->number[FLAG_GRADE],
                                    hein};
    uint64_t count = given(parsed, FLAG_COUNT)          ? parsed->number[FLAG_COUNT]
                     : hein                             ? 2
                     : json || given(parsed, FLAG_LIST) ? 1
                                                        : UINT64_MAX;
    nimtix_puzzle_set *set;
    STOP_IF(check(call, nimtix_puzzle_set_new(&wanted, &set, &call->error)));
    if (!json && !hein)
        printf_line(_("Seed %s."), phrasef("%" PRIu64, wanted.seed).s);
    int code = run_set(call, &wanted, &set, count);
    nimtix_puzzle_set_free(set);
    return code;
}

const command puzzle_command = {
    "puzzle",
    N_("[POSITION]"),
    N_("Puzzles for Nim or any board, made from a seed"),
    "  nimtix puzzle\n  nimtix puzzle --practice\n  nimtix puzzle --hein\n  nimtix puzzle 4x4 --grade 3\n  "
    "nimtix puzzle pentagram "
    "--count 20 --seed 1 --json\n",
    FLAGS(POSITION_FLAGS, FLAG_COUNT, FLAG_GRADE, FLAG_KIND, FLAG_HEIN, FLAG_LIST, PRACTICE_FLAGS),
    run_puzzle,
};
