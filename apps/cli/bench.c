/* nimtix bench: every speed as a ratio to the plain solver on 5x5, measured in the same run. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "cli.h"

enum { BATCH_LINES = 100000, SHORT_REPEATS = 5, LONG_REPEATS = 3 };

typedef struct {
    invocation *call;
    bool json;
    size_t rows;
    double baseline; /* seconds */
} bench;

typedef struct {
    const char *position, *kernel; /* a NULL kernel, like 0 threads, is what the flags say */
    size_t threads;
    nimtix_ending ending;
    bool solve; /* in place of a census */
} task;

typedef struct {
    double seconds, positions, bytes;
} timing;

static int fresh_solver(bench *run, const char *kernel, size_t threads, nimtix_solver **solver)
{
    nimtix_solver_options limits = solver_options_given(&run->call->options);
    limits.kernel = kernel ? kernel : limits.kernel;
    limits.threads = threads ? threads : limits.threads;
    return check(run->call, nimtix_solver_new(&limits, solver, &run->call->error));
}

/* The time includes freeing, as a whole run of the program would. A task out of reach gets time 0. */
static int measure(bench *run, task job, timing *result)
{
    nimtix_error *error = &run->call->error;
    nimtix_rules rules = {.size = sizeof rules, .ending = job.ending};
    nimtix_solver *solver;
    nimtix_position *position = NULL;
    nimtix_census *census = NULL;
    nimtix_solution *solution = NULL;
    STOP_IF(fresh_solver(run, job.kernel, job.threads, &solver));
    double start = seconds_now();
    nimtix_status status = nimtix_position_parse(job.position, &rules, &position, error);
    if (!status)
        status = job.solve ? nimtix_solve(solver, position, NULL, &solution, error)
                           : nimtix_census_run(solver, position, NULL, &census, error);
    bool answered = !status && (census || nimtix_solution_winner(solution) != NIMTIX_UNKNOWN);
    *result = (timing){0};
    if (census)
        *result = (timing){0, (double)((uint64_t)1 << nimtix_census_counters(census)),
                           (double)nimtix_census_bytes(census)};
    nimtix_census_free(census);
    nimtix_solution_free(solution);
    nimtix_position_free(position);
    nimtix_solver_free(solver);
    result->seconds = answered ? seconds_now() - start : 0;
    return check(run->call, status == NIMTIX_OUT_OF_REACH ? NIMTIX_OK : status);
}

/* The first touch of fresh memory varies widely on a virtual machine, so a long task is run again. */
static int measure_best(bench *run, task job, timing *best)
{
    STOP_IF(measure(run, job, best));
    for (size_t i = 1; i < LONG_REPEATS; i++) {
        timing again;
        STOP_IF(measure(run, job, &again));
        *best = again.seconds < best->seconds ? again : *best;
    }
    return 0;
}

static void report(bench *run, const char *name, timing result, double ratio, const char *meaning)
{
    if (run->json && result.seconds > 0) {
        printf("%s{\"name\":\"%s\",\"seconds\":%.6f,\"bytes\":%.0f,\"ratio\":%.3f,\"ratio_is\":\"%s\"}",
               run->rows++ ? "," : "", name, result.seconds, result.bytes, ratio, meaning);
    } else if (result.seconds > 0) {
        printf("%-38s %9.4f s %9.*f  %s", name, result.seconds, ratio < 20 ? 2 : 0, ratio, meaning);
        if (result.bytes > 0)
            printf(", %.0f MiB", result.bytes / (1 << 20));
        putchar('\n');
        fflush(stdout);
    } else if (!run->json) {
        printf("%-38s skipped: not enough memory\n", name);
    }
}

static void report_time(bench *run, const char *name, double seconds)
{
    report(run, name, (timing){.seconds = seconds}, seconds > 0 ? run->baseline / seconds : 0,
           "baseline's time / this");
}

static int bench_census(bench *run, task job, const char *variant, timing *result)
{
    char name[64];
    snprintf(name, sizeof name, "census %s%s%s", job.position, *variant ? ", " : "", variant);
    STOP_IF(measure_best(run, job, result));
    double speed = result->seconds > 0 ? result->positions / result->seconds : 0;
    report(run, name, *result, speed * run->baseline / (1 << 25), "times the baseline's speed");
    return 0;
}

static int bench_sweeps(bench *run)
{
    timing many, one, other;
    const char *chosen = nimtix_solver_kernel(run->call->solver), *kernel;
    STOP_IF(bench_census(run, (task){.position = "6x6"}, chosen, &many));
    STOP_IF(bench_census(run, (task){.position = "6x6", .ending = NIMTIX_NORMAL}, "normal ending", &other));
    for (size_t i = 0; (kernel = nimtix_kernel_name(i)) != NULL; i++)
        if (strcmp(kernel, chosen) != 0)
            STOP_IF(bench_census(run, (task){.position = "6x6", .kernel = kernel}, kernel, &other));
    if (nimtix_solver_threads(run->call->solver) > 1) {
        STOP_IF(bench_census(run, (task){.position = "6x6", .threads = 1}, "one thread", &one));
        STOP_IF(measure_best(run, (task){.position = "6x6", .threads = 2}, &many));
        report(run, "census 6x6, two threads", many, many.seconds > 0 ? one.seconds / many.seconds : 0,
               "times one thread's speed");
    }
    STOP_IF(bench_census(run, (task){.position = "4x9"}, "", &other));
    return bench_census(run, (task){.position = "triangle:8"}, "", &other);
}

static int by_seconds(const void *left, const void *right)
{
    double a = ((const timing *)left)->seconds, b = ((const timing *)right)->seconds;
    return (a > b) - (a < b);
}

static int bench_small_solve(bench *run)
{
    timing results[SHORT_REPEATS];
    for (size_t i = 0; i < SHORT_REPEATS; i++)
        STOP_IF(measure(run, (task){.position = "5x5", .solve = true}, &results[i]));
    qsort(results, SHORT_REPEATS, sizeof *results, by_seconds);
    report_time(run, "solve 5x5", results[SHORT_REPEATS / 2].seconds);
    return 0;
}

static unsigned next_random(uint64_t *state)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(*state >> 40);
}

static void write_batch(FILE *file, bool boards)
{
    uint64_t state = 1;
    for (int line = 0; line < BATCH_LINES; line++) {
        unsigned bits = next_random(&state);
        for (int i = 0; boards && i < 16; i++)
            fprintf(file, "%s%c", i && i % 4 == 0 ? "/" : "", bits >> i & 1 ? 'o' : '.');
        for (int i = 0; !boards && i < 4; i++)
            fprintf(file, "%s%u", i ? "," : "", bits >> 6 * i & 63);
        fputc('\n', file);
    }
    rewind(file);
}

static int bench_batch(bench *run, bool boards)
{
    FILE *input = tmpfile(), *output = fopen("/dev/null", "w");
    invocation inner = {.options.text[FLAG_JSON] = ""};
    int code = input && output ? fresh_solver(run, NULL, 0, &inner.solver)
                               : complain(EXIT_FILE, "cannot make a temporary file: %s", strerror(errno));
    if (!code) {
        write_batch(input, boards);
        double start = seconds_now();
        code = solve_batch(&inner, NULL, fileno(input), output);
        report_time(run, boards ? "solve --batch, 100,000 of 4x4" : "solve --batch, 100,000 of Nim",
                    seconds_now() - start);
    }
    nimtix_solver_free(inner.solver);
    if (input)
        fclose(input);
    if (output)
        fclose(output);
    return code;
}

/* Positions of 6x6 with 8 to 35 counters, unless a file gives others in its first column. */
static FILE *book_positions(const char *path)
{
    enum { POSITIONS = 400 };
    FILE *file = path ? fopen(path, "r") : tmpfile();
    uint64_t state = 2;
    for (int line = 0; file && !path && line < POSITIONS; line++) {
        char marks[] = "....../....../....../....../....../......";
        for (int counters = 8 + line % 28; counters > 0;) {
            char *mark = &marks[next_random(&state) % (sizeof marks - 1)];
            if (*mark == '.') {
                *mark = 'o';
                counters--;
            }
        }
        fprintf(file, "%s\n", marks);
    }
    if (file)
        rewind(file);
    return file;
}

/* Each position gets a fresh solver, so nothing is reused. */
static int bench_book(bench *run)
{
    const char *path = run->call->options.text[FLAG_FILE];
    FILE *file = book_positions(path);
    if (!file)
        return complain(EXIT_FILE, "cannot read %s: %s", path ? path : "a temporary file", strerror(errno));
    double slowest = 0, total = 0, count = 0;
    int code = 0;
    for (char line[1024]; !code && fgets(line, sizeof line, file);) {
        timing result = {0};
        line[strcspn(line, "\t")] = '\0';
        if (nimtix_row_kind_of(line, strlen(line)) != NIMTIX_ROW_POSITION)
            continue;
        code = measure(run, (task){.position = line, .solve = true}, &result);
        slowest = result.seconds > slowest ? result.seconds : slowest;
        total += result.seconds;
        count++;
    }
    fclose(file);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage); /* this runs before the large sweeps, so the peak is its own */
    report(run, "6x6 positions, slowest", (timing){slowest, 0, (double)usage.ru_maxrss * 1024},
           slowest > 0 ? run->baseline / slowest : 0, "baseline's time / this");
    report_time(run, "6x6 positions, mean", count > 0 ? total / count : 0);
    return code;
}

static int bench_all(bench *run)
{
    timing plain;
    STOP_IF(measure_best(run, (task){.position = "5x5", .kernel = "plain"}, &plain));
    if (plain.seconds <= 0)
        return complain(EXIT_OUT_OF_REACH, "%s", run->call->error.message);
    run->baseline = plain.seconds;
    report(run, "baseline: the plain solver on 5x5", plain, plain.positions / plain.seconds / 1e6,
           "million positions a second");
    STOP_IF(bench_book(run));
    STOP_IF(bench_sweeps(run));
    STOP_IF(bench_small_solve(run));
    timing sum;
    STOP_IF(measure_best(run, (task){.position = "7x7", .solve = true}, &sum));
    report_time(run, "solve 7x7", sum.seconds);
    STOP_IF(bench_batch(run, false));
    return bench_batch(run, true);
}

static int run_bench(invocation *call)
{
    bench run = {.call = call, .json = given(&call->options, FLAG_JSON)};
    uint64_t signature;
    STOP_IF(check(call, nimtix_signature(call->solver, &signature, &call->error)));
    printf(run.json ? "{\"signature\":\"%016" PRIx64 "\",\"kernel\":\"%s\",\"threads\":%zu,\"results\":["
                    : "signature %016" PRIx64 " (kernel %s, threads %zu)\n",
           signature, nimtix_solver_kernel(call->solver), nimtix_solver_threads(call->solver));
    int code = given(&call->options, FLAG_QUICK) ? 0 : bench_all(&run);
    if (run.json)
        puts("]}");
    return code;
}

const command bench_command = {
    "bench",
    "",
    "Measure the solver against the plain one",
    "  nimtix bench\n  nimtix bench --quick --kernel portable\n",
    FLAG(QUICK) | FLAG(FILE),
    run_bench,
};
