#include "practice.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "output.h"
#include "paths.h"
#include "prompt.h"
#include "prompt_words.h"
#include "state_paths.h"

typedef struct {
    invocation *call;
    char path[PATH_MAX]; /* empty if the record is not kept */
    const char *date;    /* for the puzzle of a day */
    nimtix_practice *practice;
    bool quit;
} sitting;

/* Before each puzzle, so that two terminals build on each other's results. */
static int load(sitting *now)
{
    invocation *call = now->call;
    struct stat found;
    char *bytes = NULL;
    size_t length = 0;
    bool exists = stat(now->path, &found) == 0;
    if (now->practice && !exists)
        return 0;
    if (exists && S_ISCHR(found.st_mode)) /* /dev/null asks for nothing to be kept */
        *now->path = '\0';
    else if (exists)
        STOP_IF(read_file(now->path, &bytes, &length));
    nimtix_practice_options wanted = {sizeof wanted, seed_given(&call->options), bytes, length};
    nimtix_practice_free(now->practice);
    nimtix_status status = nimtix_practice_new(call->solver, &wanted, &now->practice, &call->error);
    free(bytes);
    if (status == NIMTIX_BAD_FILE)
        return complain(EXIT_FILE, _("%s: %s; it was left as it is, so name another file with --progress"),
                        now->path, call->error.message);
    return check(call, status);
}

static void save(sitting *now)
{
    nimtix_error error;
    if (!*now->path)
        return;
    char *record = must(nimtix_practice_save(now->practice));
    make_private_folder(now->path);
    if (nimtix_write_file(now->path, record, strlen(record), true, &error)) {
        say_error(_("%s; progress will not be kept"), error.message);
        *now->path = '\0';
    }
    nimtix_free(record);
}

static int play_out(sitting *now)
{
    nimtix_practice *practice = now->practice;
    nimtix_error *error = &now->call->error;
    while (!nimtix_practice_is_over(practice)) {
        const char *typed = ask(_("A move, show or quit>"));
        now->quit = is_quit(typed);
        if (now->quit)
            return 0;
        bool recorded = nimtix_practice_is_missed(practice), shown = says(typed, SAY_SHOW);
        nimtix_status status =
            shown ? nimtix_practice_give_up(practice, error) : nimtix_practice_answer(practice, typed, error);
        if (status == NIMTIX_BAD_INPUT) {
            print_slip(error);
            continue;
        }
        STOP_IF(check(now->call, status));
        if (!recorded && (nimtix_practice_is_missed(practice) || nimtix_practice_is_over(practice)))
            save(now);
        puts(nimtix_practice_reply(practice));
        const nimtix_puzzle *question = nimtix_practice_question(practice);
        if (!nimtix_practice_is_over(practice))
            print_drawing(nimtix_puzzle_position(question), NULL);
        if (!shown)
            puts(nimtix_puzzle_question(question));
    }
    return 0;
}

static int set_one(sitting *now)
{
    invocation *call = now->call;
    STOP_IF(load(now));
    STOP_IF(check(
        call, now->date ? nimtix_practice_daily(now->practice, now->date, &call->error)
                        : nimtix_practice_next(now->practice, call->options.text[FLAG_THEME], &call->error)));
    const nimtix_puzzle *question = nimtix_practice_question(now->practice);
    now->quit = given(&call->options, FLAG_JSON) || given(&call->options, FLAG_LIST);
    if (given(&call->options, FLAG_JSON)) {
        print_line(nimtix_puzzle_json(question));
        return 0;
    }
    putchar('\n');
    puts(nimtix_practice_heading(now->practice));
    print_heading(nimtix_puzzle_position(question));
    print_drawing(nimtix_puzzle_position(question), NULL);
    puts(nimtix_puzzle_question(question));
    return now->quit ? 0 : play_out(now);
}

static int refuse_mixtures(const options *parsed)
{
    const char *daily = any_given(parsed, FLAGS(FLAG_DAILY, FLAG_DATE));
    const char *one_only = any_given(parsed, FLAGS(FLAG_DAILY, FLAG_DATE, FLAG_JSON, FLAG_LIST));
    const char *other = any_given(parsed, FLAGS(POSITION_FLAGS, FLAG_GRADE, FLAG_KIND, FLAG_HEIN));
    if (other || parsed->operand_count)
        return complain(EXIT_USAGE, _("%s chooses its own puzzles, so leave out %s"),
                        any_given(parsed, FLAGS(PRACTICE_FLAGS)),
                        other ? other : excerpt_of(parsed->operands[0]).s);
    if (daily && given(parsed, FLAG_THEME))
        return complain(EXIT_USAGE, _("%s chooses its own puzzles, so leave out %s"), daily,
                        parsed->name[FLAG_THEME]);
    if (one_only && parsed->number[FLAG_COUNT] > 1)
        return complain(EXIT_USAGE, _("%s gives one puzzle to practise, so leave out --count"), one_only);
    return 0;
}

int run_practice(invocation *call)
{
    const options *parsed = &call->options;
    sitting now = {.call = call, .date = parsed->text[FLAG_DATE]};
    char today[32] = "";
    struct tm local;
    time_t moment = time(NULL);
    STOP_IF(refuse_mixtures(parsed));
    STOP_IF(find_progress_path(now.path, parsed->text[FLAG_PROGRESS], "practice.txt"));
    if (!now.date && given(parsed, FLAG_DAILY)) {
        if (localtime_r(&moment, &local))
            strftime(today, sizeof today, "%Y-%m-%d", &local);
        now.date = today;
    }
    uint64_t count = given(parsed, FLAG_COUNT) ? parsed->number[FLAG_COUNT] : now.date ? 1 : UINT64_MAX;
    int code = 0;
    for (uint64_t done = 0; !code && done < count && !now.quit && !output_failed(); done++)
        code = set_one(&now);
    nimtix_practice_free(now.practice);
    return code;
}
