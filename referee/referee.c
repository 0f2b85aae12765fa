/* A second solver for Tac Tix, which shares no code with nimtix.
 *
 *     cc -O2 referee.c -o referee.out && ./referee.out 2x15 8-23
 *
 * Counters fill a rectangle, numbered from 1, row by row. A move takes a run: one or more counters side by
 * side in a row or column, with no gap. Whoever takes the last counter loses. So the player to move wins
 * if nothing is left, or if some move leaves a position that is SAFE: lost for the player to move.
 *
 * The moves given are played, and the last word printed says who wins from there: "first" is the player
 * who is then to move. sweep() and pairs() each find that out alone. Only simpler() uses a theorem. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef uint64_t bits;
#define BIT(n) ((bits)1 << (n))
#define MOST_RUNS (64 * 65 / 2) /* as in one row of 64 */
#define USAGE "Usage: referee [--sweep | --pairs] [--no-theorem] ROWSxCOLUMNS [MOVE...], as in 2x15 8-23."

static void require(int condition, const char *subject, const char *complaint)
{
    if (!condition) {
        fprintf(stderr, "referee: %s: %s\n", subject, complaint);
        exit(2);
    }
}

static void *zeroed(uint64_t count, size_t size)
{
    void *memory = count < SIZE_MAX / size ? calloc((size_t)count + 1, size) : NULL;
    if (!memory) {
        fprintf(stderr, "referee: There is too little memory for a table of %.2f GiB.\n",
                (double)count * (double)size / (1 << 30));
        exit(3);
    }
    return memory;
}

static unsigned size_of(bits set)
{
    return set ? 1 + size_of(set & (set - 1)) : 0;
}

/* ---- The rules. A set of counters has bit n - 1 for counter n. ---- */
static unsigned rows, columns;

/* The counters from one end to the other, or none if low and high share no row or column. */
static bits run_between(unsigned low, unsigned high)
{
    unsigned step = low / columns == high / columns ? 1 : low % columns == high % columns ? columns : 0;
    bits run = 0;
    for (unsigned at = low; step && at <= high; at += step)
        run |= BIT(at);
    return run;
}

/* Some counters, numbered afresh from 0, and every run among them in order of its highest counter. */
typedef struct {
    unsigned counters, runs;
    bits run[MOST_RUNS];
} game;

static game game_of(bits set)
{
    game made = {size_of(set), 0, {0}};
    for (unsigned high = 0; high < rows * columns; high++)
        for (unsigned low = 0; low <= high; low++) {
            bits run = run_between(low, high), renumbered = 0;
            for (unsigned at = low; at <= high; at++)
                renumbered |= (run >> at & 1) << size_of(set & (BIT(at) - 1));
            if (run && (run & set) == run)
                made.run[made.runs++] = renumbered;
        }
    return made;
}

/* ---- The sweep. Subset s has bit s % 64 of word s / 64, which is set once s is known to be won. ----
 * Moves lead to lower subsets, so they are settled in rising order: one that is still unmarked when its
 * turn comes is safe, and then each subset that is it plus a run is marked as won. */

/* Marks what is won through the safe subsets in the `size` words from `won`, by adding one run to them. */
static void add_run(bits *won, bits size, bits run, const bits apart[64])
{
    bits words = run / 64, inside = run % 64, others = (size - 1) & ~words, w = 0;
    do { /* for each w that has no bit but those of `others` */
        won[w + words] |= (~won[w] & apart[inside]) << inside;
        w = (w - others) & others;
    } while (w);
}

static int sweep(const game *g)
{
    /* The six lowest counters pick a bit. apart[s] has the subsets of those that do not meet s, and
     * above[s] those that are s plus a run. Settling byte b of a word, if it holds v, marks marks[b][v]. */
    static bits apart[64], above[64], marks[8][256];
    unsigned first_run[66] = {0}; /* of those whose highest counter is the index */
    for (unsigned c = 0; c < 66; c++)
        for (unsigned r = 0; r < g->runs; r++)
            first_run[c] += c >= 64 || g->run[r] < BIT(c);
    for (unsigned s = 0; s < 64; s++) {
        for (unsigned t = 0; t < 64; t++)
            apart[s] |= s & t ? 0 : BIT(t);
        for (unsigned r = 0; r < first_run[6]; r++)
            above[s] |= s & g->run[r] ? 0 : BIT(s + g->run[r]);
    }
    for (unsigned v = 0; v < 256; v++)
        for (unsigned s = 0; s < 64; s++)
            if (!((v | marks[s / 8][v] >> s / 8 * 8) >> s % 8 & 1))
                marks[s / 8][v] |= above[s];

    bits words = g->counters > 6 ? BIT(g->counters - 6) : 1, *won = zeroed(words, sizeof *won);
    unsigned last = g->counters < 6 ? (1u << g->counters) - 1 : 63; /* the bit of the whole set */
    unsigned long long safe = 0;
    won[0] = 1; /* nothing is left, so the opponent took the last counter */
    for (bits done = 1; done <= words; done++) {
        bits word = won[done - 1];
        for (unsigned b = 0; b < 8; b++)
            word |= marks[b][word >> 8 * b & 255];
        won[done - 1] = word;
        safe += size_of(~word << (63 - last));
        /* The last `size` words lack counter c, and the next `size` are the same subsets with it. */
        bits size = done & (~done + 1); /* its lowest bit */
        unsigned c = 6 + size_of(size - 1);
        for (unsigned r = first_run[c]; r < first_run[c + 1]; r++)
            add_run(won + done - size, size, g->run[r], apart);
    }
    int wins = (int)(won[words - 1] >> last & 1);
    free(won);
    printf("sweep: %llu of the 2^%u subsets are safe\n", safe, g->counters);
    return wins;
}

/* ---- Classes. A subset's options are the classes that its moves lead to. ----
 * Subsets with the same options have the same tree of play, so they share a class. Classes are numbered
 * as they are found, and so after their options. Class 0 has none: it is the empty game. */
#define MOST_CLASSES (1u << 24)
typedef struct {
    uint32_t *option, count, height, safe; /* height: the moves in its longest game */
} class_info;
static class_info *classes;
static uint32_t class_count, *hashed; /* hashed: class numbers plus 1, found by their options */
static char *chosen;                  /* 1 for each option of the subset in hand */
static int use_theorem = 1;

static int all_chosen(const class_info *h)
{
    uint32_t i = 0;
    while (i < h->count && chosen[h->option[i]])
        i++;
    return i == h->count;
}

static uint32_t has_option(const class_info *g, uint32_t h)
{
    uint32_t i = 0;
    while (i < g->count && g->option[i] != h)
        i++;
    return i < g->count;
}

/* THE THEOREM (Conway's simplification of misere games). Let the game G have every option of H,
 * and let each other option of G have H as an option. If H is empty, let G be won for the player to move.
 * Then G + X and H + X have the same winner, whatever X is.
 *
 * Proof. The winner of H + X plays G + X alike, and if the opponent takes one of the other options, moves
 * from it to H. That fails only if the winner is to move and H + X is empty, and then G is won.
 *
 * Returns such an H, or else class_count. If G has other options, its highest is one of them. */
static uint32_t simpler(const class_info *g, uint32_t highest)
{
    for (uint32_t i = 0; i < classes[highest].count; i++) {
        uint32_t h = classes[highest].option[i], others = 0;
        if (!all_chosen(&classes[h]) || (h == 0 && g->safe))
            continue;
        for (uint32_t j = 0; j < g->count; j++) /* these come after H, so none is an option of H */
            others += g->option[j] > h && has_option(&classes[g->option[j]], h);
        if (classes[h].count + others == g->count)
            return h;
    }
    return class_count;
}

/* The class with these options, in any order and with repeats. */
static uint32_t class_with(uint32_t *option, unsigned count)
{
    class_info g = {option, 0, 0, count > 0};
    bits hash = 0;
    for (unsigned i = 0; i < count; i++)
        if (!chosen[option[i]])
            chosen[option[i]] = 1, option[g.count++] = option[i];
    for (uint32_t i = 0; i < g.count; i++)
        hash += (option[i] + (bits)1) * 0x9e3779b97f4a7c15u >> 32 ^ (bits)option[i] * option[i];
    uint32_t slot = (uint32_t)(hash % (2 * MOST_CLASSES)), found, highest = 0;
    while (hashed[slot] &&
           !(classes[hashed[slot] - 1].count == g.count && all_chosen(&classes[hashed[slot] - 1])))
        slot = (slot + 1) % (2 * MOST_CLASSES);
    for (uint32_t i = 0; !hashed[slot] && i < g.count; i++) {
        const class_info *o = &classes[option[i]];
        g.safe &= !o->safe;
        g.height = o->height >= g.height ? o->height + 1 : g.height;
        highest = option[i] > highest ? option[i] : highest;
    }
    found = hashed[slot] ? hashed[slot] - 1 : use_theorem ? simpler(&g, highest) : class_count;
    if (found == class_count) {
        require(class_count < MOST_CLASSES, "pairs", "There are too many classes to hold in memory.");
        g.option = memcpy(zeroed(g.count, sizeof *option), option, g.count * sizeof *option);
        classes[class_count] = g;
        hashed[slot] = ++class_count;
    }
    for (uint32_t i = 0; i < g.count; i++)
        chosen[option[i]] = 0;
    return found;
}

static uint32_t class_of(const game *g)
{
    uint32_t *of_subset = zeroed(BIT(g->counters), sizeof *of_subset), option[MOST_RUNS] = {0}, found = 0;
    for (bits s = 0; s < BIT(g->counters); s++) {
        unsigned count = 0;
        for (unsigned r = 0; r < g->runs; r++)
            if ((s & g->run[r]) == g->run[r])
                option[count++] = of_subset[s - g->run[r]];
        found = of_subset[s] = class_with(option, count);
    }
    free(of_subset);
    return found;
}

/* ---- Pairs. No run joins the two sides, so a position is a class of each, and a move changes one. ---- */
/* A class and all that can follow it, placed by height in groups of 64, so that no option lies in its own
 * group. The empty game is at place 0. Spare places have no options, and nothing leads to them. */
typedef struct {
    uint32_t groups, whole;   /* whole: the place of the class itself */
    uint32_t *start, *option; /* place p has the options from start[p] to before start[p + 1], as places */
} side;

static side side_of(uint32_t whole)
{
    uint32_t *place = zeroed(class_count, sizeof *place), places = 0, options = 0;
    char *follows = zeroed(class_count, 1);
    follows[whole] = 1;
    for (uint32_t c = whole; c > 0; c--)
        for (uint32_t i = 0; follows[c] && i < classes[c].count; i++, options++)
            follows[classes[c].option[i]] = 1;
    side s = {0, 0, zeroed(class_count + 64 * 65, sizeof *s.start), zeroed(options, sizeof *s.option)};
    options = 0;
    for (uint32_t height = 0; height <= classes[whole].height; height++) {
        for (uint32_t c = 0; c <= whole; c++)
            if (follows[c] && classes[c].height == height) {
                for (uint32_t i = 0; i < classes[c].count; i++)
                    s.option[options++] = place[classes[c].option[i]];
                place[c] = places++;
                s.start[places] = options;
            }
        while (places % 64)
            s.start[++places] = options;
    }
    s.groups = places / 64, s.whole = place[whole];
    free(place), free(follows);
    return s;
}

/* Exchanges bit j of word i with bit i of word j: swaps two quarters of the square, then of each quarter. */
static void transpose(bits word[64])
{
    bits mask = 0xffffffffu;
    for (unsigned half = 32; half; half /= 2, mask ^= mask << half)
        for (unsigned i = 0; i < 64; i = (i + half + 1) & ~half) {
            bits differ = (word[i] >> half ^ word[i + half]) & mask;
            word[i] ^= differ << half;
            word[i + half] ^= differ;
        }
}

/* Is the sum of two classes won? Bit j of row[a][B] says that place a of the left side is safe with place
 * 64 B + j of the right. Rows are made a group A at a time, and bit i of column[b] says the same of 64 A + i
 * and b. If the sides are equal then (a, b) is (b, a), so a row's words before A are not made or stored. */
static int sum_is_won(side left, side right, int equal)
{
    bits words = (bits)64 * left.groups * right.groups, tile[64];
    words -= equal ? (bits)32 * left.groups * (left.groups - 1) : 0;
    printf("pairs: %lu by %lu places, in %.2f GiB\n", 64ul * left.groups, 64ul * right.groups,
           (double)words / (1 << 27));
    bits *table = zeroed(words, sizeof *table), *unused = table;
    bits **row = zeroed(64 * left.groups, sizeof *row), *column = zeroed(64 * right.groups, sizeof *column);
    for (size_t A = 0; A < left.groups; A++) {
        size_t from = equal ? A : 0;
        for (size_t a = 64 * A; a < 64 * A + 64; a++) { /* first a row holds what a move on the left wins */
            bits *won = row[a] = unused - from;
            unused += right.groups - from;
            for (uint32_t o = left.start[a]; o < left.start[a + 1]; o++)
                for (size_t B = from; B < right.groups; B++)
                    won[B] |= row[left.option[o]][B];
        }
        if (A == 0)
            table[0] = 1; /* both sides are empty */
        for (size_t b = 0; b < 64 * from; b++)
            column[b] = row[b][A];
        for (size_t B = from; B < right.groups; B++) {
            for (size_t i = 0; i < 64; i++)
                tile[i] = row[64 * A + i][B];
            transpose(tile);
            for (size_t b = 64 * B; b < 64 * B + 64; b++) { /* safe, if no move on the right wins either */
                bits won = tile[b % 64];
                for (uint32_t o = right.start[b]; o < right.start[b + 1]; o++)
                    won |= column[right.option[o]];
                tile[b % 64] = column[b] = ~won;
            }
            transpose(tile);
            for (size_t i = 0; i < 64; i++)
                row[64 * A + i][B] = tile[i];
        }
    }
    int wins = !(column[right.whole] >> left.whole % 64 & 1); /* the whole is in the last group */
    free(table), free(row), free(column);
    free(left.start), free(left.option), free(right.start), free(right.option);
    return wins;
}

static int pairs(const game *left, const game *right)
{
    require(left->counters <= 32 && right->counters <= 32, "pairs", "A side may have at most 32 counters.");
    classes = zeroed(MOST_CLASSES, sizeof *classes), chosen = zeroed(MOST_CLASSES, 1);
    hashed = zeroed(2 * MOST_CLASSES, sizeof *hashed);
    uint32_t a = class_of(left), b = memcmp(left, right, sizeof *left) != 0 ? class_of(right) : a;
    printf("classes: %lu, %s the theorem\n", (unsigned long)class_count, use_theorem ? "with" : "without");
    return sum_is_won(side_of(a), side_of(b), a == b);
}

/* Deals each connected piece to the side that has fewer counters so far. */
static void split(bits set, bits half[2])
{
    while (set) {
        bits piece = set & (~set + 1);
        for (unsigned round = 0; round < 64; round++)
            for (unsigned ends = 0; ends < 64 * 64; ends++) {
                bits run = run_between(ends / 64, ends % 64);
                piece |= (run & set) == run && (run & piece) ? run : 0;
            }
        half[size_of(half[1]) < size_of(half[0])] |= piece;
        set -= piece;
    }
}

/* ---- The command line. Digits read as 0 unless they are a number from 1 to `most`. ---- */
static unsigned number(const char **text, unsigned most)
{
    unsigned value = 0;
    for (; **text >= '0' && **text <= '9' && value <= most; ++*text)
        value = 10 * value + (unsigned)(**text - '0');
    return value <= most ? value : 0;
}

/* A move names the two ends of its run, or every counter. */
static bits read_move(const char *move)
{
    const char *text = move;
    bits named = 0;
    unsigned low = 64, high = 0;
    do {
        unsigned n = number(&text, rows * columns);
        require(n && (!*text || *text == '-'), move, "A move is counters of the board, joined by hyphens.");
        require(!(named & BIT(n - 1)), move, "A counter is named twice.");
        named |= BIT(n - 1);
        low = n - 1 < low ? n - 1 : low, high = n - 1 > high ? n - 1 : high;
    } while (*text++);
    bits run = run_between(low, high);
    require(run && (size_of(named) == 2 || named == run), move, "This is not a run along a row or column.");
    return run;
}

int main(int argc, char **argv)
{
    const char *method = NULL;
    int at = 1;
    for (; at < argc && argv[at][0] == '-'; at++)
        if (!strcmp(argv[at], "--no-theorem"))
            use_theorem = 0;
        else if (!method && (!strcmp(argv[at], "--sweep") || !strcmp(argv[at], "--pairs")))
            method = argv[at];
        else
            require(0, argv[at], USAGE);
    require(at < argc, "no board", USAGE);
    const char *text = argv[at];
    rows = number(&text, 64), columns = *text++ == 'x' ? number(&text, 64) : 0;
    require(rows && columns && !*text && rows * columns <= 64, argv[at],
            "A board is ROWSxCOLUMNS, with 1 to 64 counters.");
    bits set = ~(bits)0 >> (64 - rows * columns), half[2] = {0, 0};
    while (++at < argc) {
        bits run = read_move(argv[at]);
        require((run & set) == run, argv[at], "A counter of this run is already taken.");
        set -= run;
    }
    split(set, half);
    game whole = game_of(set), left = game_of(half[0]), right = game_of(half[1]);
    int by_pairs = method ? !strcmp(method, "--pairs") : left.counters >= 10 && right.counters >= 10;
    printf("winner: %s\n", (by_pairs ? pairs(&left, &right) : sweep(&whole)) ? "first" : "second");
    return fflush(stdout) != 0;
}
