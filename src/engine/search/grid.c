/* Sets up the frame of a grid; and its functions for any processor. */
#include "core/base/error.h"
#include "core/platform/platform.h"

#define WORDS 2
#define GRID_USE grid_use_portable
#include "engine/search/grid_body.h"

/* Images wrap round the word. They are added without carry, so a shape that fits comes out whole. */
static void add_cell(flips *subsets, int own, int row, int column, int width)
{
    for (int flip = 0; flip < FLIPS; flip++) {
        int place = (flip & 2 ? -row : row) * width + (flip & 1 ? -column : column);
        for (int earlier = 0; earlier < own; earlier++)
            subsets[own + earlier].image[flip] = subsets[earlier].image[flip] ^ bit((uint64_t)place);
    }
}

/* Fitted to the steps that each search takes on 30 to 40 counters. Long straight stretches and crossings are
 * dear, and in Cram a shape that is bunched or frayed is cheap. */
static const cost_weights NORMAL_WEIGHTS = {8, 12, 6, -13, -7, -3, -2};
static const cost_weights MISERE_WEIGHTS = {.pair = 8, .straight = 1, .square = 2, .counter = 8};
static const cost_weights MISERE_CRAM_WEIGHTS = {4, 9, 9, -24, -6, 8, .part = -50};

nimtix_status grid_make(frame *made, const sweep_kernel *kernel, int width, int height, nimtix_error *error)
{
    grid *on = made->grid = pages_new(sizeof *on);
    if (!on)
        return NO_MEMORY(error);
    grid_use_portable(made);
#ifdef NIMTIX_X86_KERNELS
    if (kernel != &kernel_portable)
        grid_use_avx2(made);
    if (kernel == &kernel_avx512 && __builtin_cpu_supports("avx512cd") &&
        __builtin_cpu_supports("avx512vpopcntdq"))
        made->split_options = grid_split_options_avx512;
#endif
    (void)kernel;
    on->width = width;
    on->per_width = ((1 << 16) + width - 1) / width;
    on->weights = made->rows ? NORMAL_WEIGHTS : made->lengths & 1 ? MISERE_WEIGHTS : MISERE_CRAM_WEIGHTS;
    on->cells = low_bits((uint64_t)width * (uint64_t)height);
    on->chunk_count = (width * height + CHUNK - 1) / CHUNK;
    on->link = made->lengths > 1 ? lowest_bit(made->lengths >> 1) + 2 : 0;
    for (int cell = 0; cell < width * height; cell++) {
        on->row_of[cell] = (uint8_t)(cell / width);
        on->not_last |= cell % width < width - 1 ? bit((uint64_t)cell) : 0;
        on->diagonal |= cell % width == cell / width ? bit((uint64_t)cell) : 0;
        add_cell(on->chunks[0][cell / CHUNK], 1 << cell % CHUNK, cell / width, cell % width, width);
        add_cell(on->chunks[1][cell / CHUNK], 1 << cell % CHUNK, cell % width, cell / width, width);
    }
    return NIMTIX_OK;
}
