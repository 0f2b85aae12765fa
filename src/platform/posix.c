#include "platform/platform.h"

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "base/bits.h"

enum { HUGE_PAGE = 2 << 20, PATH_SIZE = 1024 };

double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* The rest of the first line of a file that holds `label`. */
static bool line_after(const char *folder, const char *name, const char *label, char rest[PATH_SIZE])
{
    char path[3 * PATH_SIZE], line[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    const char *found = NULL;
    while (!found && fgets(line, sizeof line, file))
        found = strstr(line, label);
    fclose(file);
    if (found) {
        found += strlen(label);
        snprintf(rest, PATH_SIZE, "%.*s", (int)strcspn(found, "\n"), found);
    }
    return found != NULL;
}

static uint64_t number_after(const char *folder, const char *name, const char *label, uint64_t otherwise)
{
    char rest[PATH_SIZE], *end;
    if (!line_after(folder, name, label, rest))
        return otherwise;
    uint64_t number = strtoull(rest, &end, 10);
    return end == rest ? otherwise : number;
}

/* The tightest `limit` over this process's control group and every group above it. */
static uint64_t group_limit(const char *root, const char *label, uint64_t (*limit)(const char *folder))
{
    char group[PATH_SIZE] = "", folder[2 * PATH_SIZE];
    line_after("/proc/self", "cgroup", label, group);
    uint64_t tightest = limit(root);
    for (char *end = group + strlen(group); end && end > group; end = strrchr(group, '/')) {
        *end = '\0';
        snprintf(folder, sizeof folder, "%s%s", root, group);
        uint64_t here = limit(folder);
        tightest = SMALLER(tightest, here);
    }
    return tightest;
}

static uint64_t headroom(uint64_t limit, uint64_t used)
{
    return limit > used ? limit - used : 0;
}

/* Cached files count against a group but give way, so only the rest is taken as used. */
static uint64_t group_memory(const char *folder)
{
    return headroom(number_after(folder, "memory.max", "", UINT64_MAX),
                    number_after(folder, "memory.stat", "anon ", 0));
}

static uint64_t old_group_memory(const char *folder)
{
    return headroom(number_after(folder, "memory.limit_in_bytes", "", UINT64_MAX),
                    number_after(folder, "memory.stat", "total_rss ", 0));
}

static uint64_t group_processors(const char *folder)
{
    uint64_t quota = number_after(folder, "cpu.max", "", 0), period = number_after(folder, "cpu.max", " ", 0);
    return quota && period ? (quota + period - 1) / period : UINT64_MAX;
}

size_t processors_available(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        count = CPU_COUNT(&allowed);
#endif
    uint64_t quota = group_limit("/sys/fs/cgroup", "0::", group_processors);
    return count < 1 ? 1 : (size_t)SMALLER(SMALLER((uint64_t)count, quota), MAX_THREADS);
}

uint64_t memory_available(void)
{
    uint64_t installed = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    struct rlimit space, data;
    const uint64_t limits[] = {
        number_after("/proc", "meminfo", "MemAvailable:", installed / 1024) * 1024,
        group_limit("/sys/fs/cgroup", "0::", group_memory),
        group_limit("/sys/fs/cgroup/memory", ":memory:", old_group_memory),
        getrlimit(RLIMIT_AS, &space) == 0 ? (uint64_t)space.rlim_cur : UINT64_MAX,
        getrlimit(RLIMIT_DATA, &data) == 0 ? (uint64_t)data.rlim_cur : UINT64_MAX,
    };
    uint64_t tightest = UINT64_MAX;
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        tightest = SMALLER(tightest, limits[i]);
    return tightest;
}

static size_t whole_huge_pages(uint64_t bytes)
{
    return (size_t)((bytes + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE);
}

void *pages_new(uint64_t bytes)
{
    if (bytes > SIZE_MAX / 2)
        return NULL;
    if (bytes < HUGE_PAGE) {
        void *small = aligned_alloc(64, (size_t)bytes / 64 * 64 + 64);
        return small ? memset(small, 0, (size_t)bytes) : NULL;
    }
    /* A huge page must start on a multiple of its size, so map one too many and trim both ends. */
    size_t size = whole_huge_pages(bytes);
    char *mapped = mmap(NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED)
        return NULL;
    size_t lead = -(uintptr_t)mapped % HUGE_PAGE;
    if (lead)
        munmap(mapped, lead);
    munmap(mapped + lead + size, HUGE_PAGE - lead);
#ifdef MADV_HUGEPAGE
    madvise(mapped + lead, size, MADV_HUGEPAGE);
#endif
    return mapped + lead;
}

void pages_free(void *pages, uint64_t bytes)
{
    if (bytes < HUGE_PAGE)
        free(pages);
    else if (pages)
        munmap(pages, whole_huge_pages(bytes));
}

typedef struct {
    void (*job)(void *context, size_t worker);
    void *context;
    size_t number;
    pthread_t thread;
} worker;

static void *start_worker(void *argument)
{
    worker *self = argument;
    self->job(self->context, self->number);
    return NULL;
}

void run_on_threads(size_t threads, void (*job)(void *context, size_t worker), void *context)
{
    worker *workers = threads > 1 ? calloc(threads, sizeof *workers) : NULL;
    size_t started = 1;
    for (; workers && started < threads; started++) {
        workers[started] = (worker){.job = job, .context = context, .number = started};
        if (pthread_create(&workers[started].thread, NULL, start_worker, &workers[started]) != 0)
            break;
    }
    job(context, 0);
    for (size_t i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
    free(workers);
}
