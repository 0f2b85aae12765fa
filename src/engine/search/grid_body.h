/* The moves and keys of a rectangle's parts. A key is the least of a shape's images, each slid
 * into the corner. A file defines WORDS and GRID_USE, and includes this. */
#include <string.h>

#include "engine/search/grid_parts.h"

INLINE uint64_t rotated(uint64_t bits, int by)
{
    return bits >> (by & 63) | bits << (-by & 63);
}

INLINE boards boards_at(const uint64_t *words)
{
    boards loaded;
    memcpy(&loaded, words, sizeof loaded);
    return loaded;
}

/* The first and last row and column of a shape. */
typedef struct {
    int top, bottom, left, right;
} extent;

/* A shape whose images are known, upright and crosswise. Its parts differ from it in few cells, so their
 * images are found from few entries of the tables, which stay in the cache. */
typedef struct {
    flips images[2];
    uint64_t cells;
    int chunk_count;
} origin;

/* The images of `from` with some cells added or taken away. */
INLINE flips toggled(const grid *on, const origin *from, uint64_t cells, bool crosswise)
{
    boards sums[FLIPS / WORDS];
    for (size_t i = 0; i < FLIPS / WORDS; i++)
        sums[i] = boards_at(&from->images[crosswise].image[i * WORDS]);
    for (int chunk = 0; chunk < from->chunk_count; chunk++, cells >>= CHUNK)
        for (size_t i = 0; i < FLIPS / WORDS; i++)
            sums[i] ^= boards_at(&on->chunks[crosswise][chunk][cells & (bit(CHUNK) - 1)].image[i * WORDS]);
    flips sum;
    memcpy(&sum, sums, sizeof sum);
    return sum;
}

/* The least of a shape's four flips, and whether the second player can copy every move through its centre.
 * With `crosswise` rows and columns are exchanged, as they are in `box` already. */
INLINE uint64_t least_flip(const grid *on, const origin *from, uint64_t cells, bool crosswise, extent box,
                           bool *is_mirrored)
{
    flips sum = toggled(on, from, cells ^ from->cells, crosswise);
    int top = box.top * on->width, bottom = box.bottom * on->width;
    uint64_t upright = rotated(sum.image[0], top + box.left),
             half_turn = rotated(sum.image[3], -bottom - box.right);
    uint64_t flipped = rotated(sum.image[1], top - box.right),
             upset = rotated(sum.image[2], box.left - bottom);
    if (upright == half_turn) {
        int tall = box.bottom - box.top, wide = box.right - box.left;
        int centre = tall / 2 * on->width + wide / 2; /* with both sides even, it falls between cells */
        *is_mirrored = tall & wide & 1 || !has_bit(upright, (uint64_t)centre);
    }
    return SMALLER(SMALLER(upright, half_turn), SMALLER(flipped, upset));
}

/* Gives `found` the key of a part, stood on its shorter side, or its value if that is plain. */
INLINE void name_part(const frame *in, const origin *from, uint64_t part, uint64_t columns, parted *found)
{
    const grid *on = in->grid;
    int top = on->row_of[lowest_bit(part)], bottom = on->row_of[highest_bit(part)];
    int left = lowest_bit(columns), right = highest_bit(columns), tall = bottom - top, wide = right - left;
    if ((!tall || !wide) && in->rows) {
        found->value = in->rows[tall + wide + 1];
        return;
    }
    bool is_mirrored = false, crosswise = tall < wide;
    /* A branch on that would be guessed wrong too often. */
    int near = (top ^ left) & -crosswise, far = (bottom ^ right) & -crosswise;
    extent box = {top ^ near, bottom ^ far, left ^ near, right ^ far};
    uint64_t key = least_flip(on, from, part, crosswise, box, &is_mirrored);
    if (tall == wide) {
        uint64_t turned = least_flip(on, from, part, true, (extent){left, right, top, bottom}, &is_mirrored);
        key = SMALLER(key, turned);
    }
    found->key = is_mirrored && in->rows ? 0 : key;
    found->value = is_mirrored && !in->rows;
}

INLINE int cost_of_shape(uint64_t right, uint64_t below, int width, const cost_weights *of)
{
    uint64_t left = right << 1, above = below << width, level = right & left, upright = below & above;
    int moves = count_bits(right) + count_bits(below), squares = count_bits(right & below & right >> width);
    int dead_ends = count_bits((right ^ left ^ below ^ above) & ~level & ~upright);
    return of->pair * moves + of->straight * (count_bits(level) + count_bits(upright)) +
           of->crossing * count_bits(level & upright) + of->square * squares + of->dead_end * dead_ends;
}

INLINE void weigh(const grid *on, uint64_t across, uint64_t down, parted *sum)
{
    const cost_weights *of = &on->weights;
    sum->cost = (int16_t)(cost_of_shape(across, down, on->width, of) + of->counter * sum->counters +
                          of->other_counter * sum->other_counters + of->part);
}

/* The value in Cram of up to five cells with no spare dead end. A domino is worth 1 and a path of four 2. Two
 * dominoes, a square with or without a tail, and a path of five are worth 0, and there is nothing else. */
INLINE int value_of_scraps(int pairs)
{
    return (pairs == 1) + 2 * (pairs == 3);
}

INLINE parted describe(const frame *in, const origin *from, const batch *found, size_t place, bool cram)
{
    size_t i = place / WORDS, lane = place % WORDS;
    uint64_t largest = found->largest[i][lane], rest = found->live[i][lane] & ~largest;
    uint64_t across = found->joins[i].across[lane], down = found->joins[i].down[lane];
    parted sum = {
        .rest = rest, .counters = (uint8_t)count_bits(largest), .other_counters = (uint8_t)count_bits(rest)};
    if (!largest)
        return sum;
    name_part(in, from, largest, found->columns[i][lane], &sum);
    if (!in->rows) {
        weigh(in->grid, across & largest, down & largest, &sum);
    } else if (cram) {
        uint64_t scraps = rest & -(uint64_t)(sum.other_counters <= SCRAPS);
        sum.value ^= (uint8_t)value_of_scraps(count_bits(across & scraps) + count_bits(down & scraps));
        sum.rest ^= scraps;
    }
    return sum;
}

static void grid_weigh(const frame *in, parted *options, size_t count)
{
    for (parted *sum = options; sum < options + count; sum++) {
        links joins = links_of(in->grid, (boards){sum->key}, in->grid->link);
        weigh(in->grid, joins.across[0], joins.down[0], sum);
    }
}

/* The moves that take some cell of `band`, or with `beside` all the others. */
INLINE parted *add_moves(const frame *in, uint64_t part, uint64_t band, bool beside, parted *next)
{
    const grid *on = in->grid;
    for (int downward = 0; downward < 2; downward++) {
        int step = downward ? on->width : 1;
        uint64_t starts = part, run = 1, lengths = in->lengths, reaching = band;
        for (lengths &= ~(uint64_t)downward; starts && lengths; lengths >>= 1) {
            FOR_EACH_BIT (start, lengths & 1 ? starts & (beside ? ~reaching : reaching) : 0)
                next++->rest = part & ~(run << start);
            starts = part & starts >> step & (downward ? UINT64_MAX : on->not_last);
            run |= run << step;
            reaching |= reaching >> step;
        }
    }
    return next;
}

/* Those in the middle come first. They leave smaller parts, which are twice as likely to be known. */
static size_t grid_moves(const frame *in, uint64_t part, parted *options)
{
    uint64_t last = (uint64_t)highest_bit(part),
             middle = low_bits(last * 5 / 8 + 1) & ~low_bits(last * 3 / 8);
    return (size_t)(add_moves(in, part, middle, true, add_moves(in, part, middle, false, options)) - options);
}

INLINE void split_options(const frame *in, uint64_t part, parted *restrict options, size_t count, bool cram)
{
    origin none = {.chunk_count = highest_bit(part) / CHUNK + 1};
    origin whole = {{toggled(in->grid, &none, part, false), toggled(in->grid, &none, part, true)},
                    part,
                    none.chunk_count};
    for (size_t first = 0; first < count; first += ABREAST * WORDS) {
        batch found;
        for (size_t i = 0; i < ABREAST; i++)
            found.live[i] = cells_left(options, first + i * WORDS, count);
        find_parts(in, &found, ABREAST, middle_of(part), cram);
        for (size_t i = first; i < SMALLER(first + ABREAST * WORDS, count); i++)
            options[i] = describe(in, &whole, &found, i - first, cram);
    }
}

static parted grid_split(const frame *in, counter_set counters)
{
    batch found;
    found.live[0] = (boards){counters};
    find_parts(in, &found, 1, UINT64_MAX, in->lengths == DOMINOES);
    return describe(in, &(origin){.chunk_count = in->grid->chunk_count}, &found, 0, in->lengths == DOMINOES);
}

static void grid_split_options(const frame *in, counter_set part, parted *options, size_t count)
{
    if (in->lengths == DOMINOES)
        split_options(in, part, options, count, true);
    else
        split_options(in, part, options, count, false);
}

void GRID_USE(frame *made)
{
    made->split = grid_split;
    made->moves = grid_moves;
    made->weigh = grid_weigh;
    made->split_options = grid_split_options;
}
