/* The mirror argument. If a symmetry pairs off the counters and no move meets its own image, then the
 * image of any move is still there to be taken. The second player never runs out of replies, and so
 * under the normal ending takes the last counter. */
#include "base/error.h"
#include "solve/methods.h"

bool mirror_answers_every_move(const board *on, const symmetry *mirror, counter_set left)
{
    counter_set live = board_live_counters(on, left);
    FOR_EACH_BIT (counter, live)
        if (!has_bit(live, mirror->image[counter]) || mirror->image[mirror->image[counter]] != counter)
            return false;
    for (size_t i = 0; i < on->run_count; i++) {
        counter_set run = on->runs[i].counters;
        if (is_subset(run, live) && (run & symmetry_apply(mirror, run)))
            return false;
    }
    return true;
}

static bool has_mirror(const board *on, const symmetry_group *group, counter_set left)
{
    counter_set live = board_live_counters(on, left);
    for (int i = 0; i < group->count; i++)
        if (symmetry_apply(&group->members[i], live) == live &&
            mirror_answers_every_move(on, &group->members[i], live))
            return true;
    return false;
}

/* A board's own symmetries miss the half turn of a rectangle that lies off its centre. */
static nimtix_status find_mirrors(const nimtix_position *position, symmetry_group groups[2],
                                  nimtix_error *error)
{
    mask_game game;
    TRY(symmetry_of_board(position->board, &groups[0], error));
    TRY(mask_game_make(position->board, position->left, false, &game, error));
    symmetry_find(&game, MAX_SYMMETRIES, &groups[1]);
    mask_game_free(&game);
    for (int i = 0; i < groups[1].count; i++) {
        symmetry packed = groups[1].members[i], *spread = &groups[1].members[i];
        *spread = groups[0].members[0];
        int rank = 0;
        FOR_EACH_BIT (counter, position->left)
            spread->image[counter] =
                (uint8_t)lowest_bit(unpack_bits(bit(packed.image[rank++]), position->left));
    }
    return NIMTIX_OK;
}

nimtix_status solve_by_mirror(nimtix_solution *solution, nimtix_error *error)
{
    enum { MOST_RUNS = 5000 }; /* the work grows with their square */
    const nimtix_position *position = solution->position;
    const board *on = position->board;
    symmetry_group groups[2];
    TRY(find_mirrors(position, groups, error));
    if (has_mirror(on, &groups[0], position->left) || has_mirror(on, &groups[1], position->left)) {
        solution_begin(solution, "mirror");
        return NIMTIX_OK;
    }
    for (size_t i = 0; i < on->run_count && on->run_count <= MOST_RUNS; i++) {
        counter_set after = position->left & ~on->runs[i].counters;
        if (is_subset(on->runs[i].counters, position->left) &&
            (has_mirror(on, &groups[0], after) || has_mirror(on, &groups[1], after))) {
            solution->method = "mirror";
            solution_add_run(solution, &on->runs[i]);
        }
    }
    return NIMTIX_OK;
}
