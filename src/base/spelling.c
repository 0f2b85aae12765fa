#include "base/spelling.h"

#include "base/bits.h"
#include "base/characters.h"
#include "base/text.h"

typedef struct {
    const char *at, *end;
} letters;

static uint32_t small_letter(uint32_t code)
{
    /* With a step of 1, each capital is followed by its small letter. */
    static const struct {
        uint32_t first, last, step;
    } capitals[] = {{0x0C0, 0x0D6, 32}, {0x0D8, 0x0DE, 32}, {0x100, 0x12F, 1},  {0x132, 0x137, 1},
                    {0x139, 0x148, 1},  {0x14A, 0x177, 1},  {0x179, 0x17E, 1},  {0x218, 0x21B, 1},
                    {0x386, 0x386, 38}, {0x388, 0x38A, 37}, {0x38C, 0x38C, 64}, {0x38E, 0x38F, 63},
                    {0x391, 0x3AB, 32}, {0x3C2, 0x3C2, 1},  {0x400, 0x40F, 80}, {0x410, 0x42F, 32}};
    if (code < 0x80)
        return (uint32_t)lower_case((char)code);
    for (size_t i = 0; i < COUNT_OF(capitals); i++)
        if (code >= capitals[i].first && code <= capitals[i].last)
            return capitals[i].step == 1 && (code - capitals[i].first) % 2 ? code : code + capitals[i].step;
    return code == 0x1E9E ? 0xDF : code; /* the capital sharp s */
}

/* A small Latin letter without its accent. Any other character stays. */
static uint32_t bare_letter(uint32_t code)
{
    enum { FIRST = 0xE0 };
    static const char bare[] = "aaaaaa-ceeeeiiii-nooooo-ouuuuy-y"
                               "aaaaaaccccccccddddeeeeeeeeeegggg"
                               "gggghhhhiiiiiiiiii--jjkk-lllllll"
                               "lllnnnnnn---oooooo--rrrrrrssssss"
                               "ssttttttuuuuuuuuuuuuwwyyyzzzzzz";
    return code >= FIRST && code < FIRST + sizeof bare - 1 && bare[code - FIRST] != '-'
               ? (uint32_t)bare[code - FIRST]
               : code;
}

/* 0 at the end, and at a byte that is not UTF-8. */
static uint32_t take_letter(letters *rest)
{
    uint32_t code = 0;
    size_t length = rest->at < rest->end
                        ? utf8_decode((const unsigned char *)rest->at, (size_t)(rest->end - rest->at), &code)
                        : 0;
    rest->at += length;
    return length ? small_letter(code) : 0;
}

static bool take_accent(letters *rest)
{
    letters ahead = *rest;
    uint32_t code = take_letter(&ahead);
    bool is_accent = code >= 0x300 && code <= 0x36F;
    *rest = is_accent ? ahead : *rest;
    return is_accent;
}

static bool take_spelled_out(letters *rest, uint32_t wanted)
{
    static const struct {
        uint32_t letter;
        unsigned char pair[3];
    } pairs[] = {{0xDF, "ss"}, {0xE4, "ae"}, {0xE5, "aa"}, {0xE6, "ae"},
                 {0xF6, "oe"}, {0xF8, "oe"}, {0xFC, "ue"}, {0x153, "oe"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        letters ahead = *rest;
        if (pairs[i].letter == wanted && take_letter(&ahead) == pairs[i].pair[0] &&
            take_letter(&ahead) == pairs[i].pair[1]) {
            *rest = ahead;
            return true;
        }
    }
    return false;
}

size_t spelled_length(const char *typed, size_t typed_length, const char *word, size_t word_length)
{
    if (typed_length && is_letter(*typed) && is_letter(*word) && lower_case(*typed) != lower_case(*word))
        return 0; /* as most words do */
    letters rest = {typed, typed + typed_length}, to_find = {word, word + word_length};
    for (uint32_t wanted; (wanted = take_letter(&to_find));) {
        bool e_follows = to_find.at < to_find.end && *to_find.at == 'e'; /* the "ue" of "bilingue" is two */
        if (wanted >= 0x80 && (wanted == 0xDF || !e_follows) && take_spelled_out(&rest, wanted))
            continue;
        uint32_t found = take_letter(&rest), bare = bare_letter(wanted);
        if (bare == wanted ? found != wanted : bare_letter(found) != bare)
            return 0;
        if (bare != wanted)
            take_accent(&rest);
        while (wanted == ' ' && rest.at < rest.end && is_one_of(*rest.at, " \t"))
            rest.at++;
    }
    return (size_t)(rest.at - typed);
}
