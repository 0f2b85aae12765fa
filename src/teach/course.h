/* The course as data. Progress files name chapters and count steps, so add steps only at a chapter's end. */
#ifndef TEACH_COURSE_H
#define TEACH_COURSE_H

#include "teach/exercise.h"

typedef struct {
    const char *before;    /* paragraphs, parted by line ends */
    exercise_spec example; /* shown with its working */
    uint64_t chart;        /* the binary chart up to this number */
    exercise_spec ask;
    bool is_game;      /* choose a side in the position of `ask`, then beat the computer */
    const char *after; /* told once the question is settled */
} lesson_step;

typedef struct {
    nimtix_chapter about;
    const lesson_step *steps;
    size_t step_count;
} chapter;

#define CHAPTER(name, title, minutes, steps) \
    { \
        {name, title, minutes}, steps, COUNT_OF(steps) \
    }

enum { DISCOVERY_CHAPTERS = 13, FURTHER_CHAPTERS = 9, CHAPTERS = DISCOVERY_CHAPTERS + FURTHER_CHAPTERS };
extern const chapter discovery_chapters[DISCOVERY_CHAPTERS], further_chapters[FURTHER_CHAPTERS];

static inline const chapter *chapter_at(size_t index)
{
    return index < DISCOVERY_CHAPTERS ? &discovery_chapters[index]
                                      : &further_chapters[index - DISCOVERY_CHAPTERS];
}

#endif
