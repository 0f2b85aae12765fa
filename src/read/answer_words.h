/* A typed answer as a row of words. A word that is not in the table is never skipped: it may be "not". */
#ifndef READ_ANSWER_WORDS_H
#define READ_ANSWER_WORDS_H

#include "read/scan.h"

/* Bits, so that a reader can name a set of them. */
typedef enum {
    WORD_END = 0,
    WORD_UNKNOWN = 1 << 0,
    WORD_FILLER = 1 << 1,
    WORD_NUMBER = 1 << 2,
    WORD_LONG_NUMBER = 1 << 3, /* digits that do not fit 64 bits */
    WORD_SCALE = 1 << 4,       /* becomes part of a number */
    WORD_PLURAL = 1 << 5,      /* "fours" */
    WORD_ORDINAL = 1 << 6,
    WORD_PLUS = 1 << 7,
    WORD_MINUS = 1 << 8,
    WORD_TIMES = 1 << 9,
    WORD_EQUALS = 1 << 10,
    WORD_AND = 1 << 11,
    WORD_COMMA = 1 << 12,
    WORD_OR = 1 << 13,
    WORD_NOT = 1 << 14,
    WORD_YES_OR_NO = 1 << 15, /* its value is 1 for yes */
    WORD_BALANCED = 1 << 16,  /* likewise */
    WORD_SIDE = 1 << 17,      /* 1 or 2 */
    WORD_FINGER = 1 << 18,    /* what it is worth */
    WORD_ALL = 1 << 19,
    WORD_FROM = 1 << 20, /* its value is 1 if "the" follows */
    WORD_PILE = 1 << 21,
    WORD_PILE_OF = 1 << 22,
    /* What an answer may be said to count, or be about. */
    WORD_COUNTERS = 1 << 23,
    WORD_DIGITS = 1 << 24,
    WORD_COLUMN = 1 << 25,
    WORD_BINARY = 1 << 26,
    WORD_TAKE = 1 << 27,
    WORD_PLAYER = 1 << 28,
    WORD_HAND = 1 << 29,
    WORD_STARTS = 1 << 30,
} word_kind;

typedef struct {
    word_kind kind;
    uint64_t value;
    span digits;   /* of a number that was typed in figures; else empty */
    uint64_t room; /* a number in words takes in a following one that is less than this */
} answer_word;

enum { MOST_ANSWER_WORDS = 96 };

/* Ends with a WORD_END. Too long an answer is one unknown word. */
typedef struct {
    answer_word at[MOST_ANSWER_WORDS + 1];
    size_t count;
    unsigned kinds; /* all that occur */
} answer_words;

/* `typed` is clean text, which the words point into. Fillers and the kinds in `ignored` are left out. */
void split_answer(const char *typed, unsigned ignored, answer_words *words);

#endif
