/* What a nimtix_lesson holds. */
#ifndef TEACH_LESSON_H
#define TEACH_LESSON_H

#include "teach/course.h"

typedef enum { UNMARKED, RIGHT, WRONG } lesson_mark;

struct nimtix_lesson {
    nimtix_solver *solver;
    random_source random;
    uint64_t finished;    /* a bit for each chapter */
    size_t chapter, step; /* the chapter is CHAPTERS once the course has ended */

    exercise posed;
    bool settled;
    int help_given;
    lesson_mark mark; /* of the last answer */
    document page, reply;

    exercise turn; /* in a game, the learner's next move; its position is NULL before a side is chosen */
    int turn_help;
    text first_slip; /* what lost the game in hand, told when it is over */
};

static inline const lesson_step *step_of(const nimtix_lesson *lesson)
{
    return &chapter_at(lesson->chapter)->steps[lesson->step];
}

/* Ends the question, and tells what was to be found out. */
void lesson_settle(nimtix_lesson *lesson);

/* Adds the first hint (1), the second (2) or the working to the reply. */
void lesson_help(nimtix_lesson *lesson, exercise *posed, int depth);

/* Takes the choice of side, or the next move. */
nimtix_status lesson_play(nimtix_lesson *lesson, const char *answer, nimtix_error *error);

nimtix_status lesson_load(nimtix_lesson *lesson, const void *bytes, size_t length, nimtix_error *error);
nimtix_status find_chapter(const char *typed, size_t *index, nimtix_error *error);

#endif
