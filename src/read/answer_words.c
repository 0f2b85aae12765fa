#include "read/answer_words.h"

#include "base/bits.h"

/* Each entry lists, in lower case and parted by |, the ways to say one thing. The longest that fits is taken.
 */
static const struct {
    word_kind kind;
    uint64_t value;
    const char *ways;
} vocabulary[] = {
    /* TRANSLATORS: from here on, words that are understood in an answer. List as many ways to say each as
       you like, in lower case and parted by |. */
    {WORD_NUMBER, 0, N_("zero|nought|none|none of them|nothing|no fingers")},
    {WORD_NUMBER, 1, N_("one")},
    {WORD_NUMBER, 2, N_("two")},
    {WORD_NUMBER, 3, N_("three")},
    {WORD_NUMBER, 4, N_("four")},
    {WORD_NUMBER, 5, N_("five")},
    {WORD_NUMBER, 6, N_("six")},
    {WORD_NUMBER, 7, N_("seven")},
    {WORD_NUMBER, 8, N_("eight")},
    {WORD_NUMBER, 9, N_("nine")},
    {WORD_NUMBER, 10, N_("ten")},
    {WORD_NUMBER, 11, N_("eleven")},
    {WORD_NUMBER, 12, N_("twelve")},
    {WORD_NUMBER, 13, N_("thirteen")},
    {WORD_NUMBER, 14, N_("fourteen")},
    {WORD_NUMBER, 15, N_("fifteen")},
    {WORD_NUMBER, 16, N_("sixteen")},
    {WORD_NUMBER, 17, N_("seventeen")},
    {WORD_NUMBER, 18, N_("eighteen")},
    {WORD_NUMBER, 19, N_("nineteen")},
    {WORD_NUMBER, 20, N_("twenty")},
    {WORD_NUMBER, 30, N_("thirty")},
    {WORD_NUMBER, 40, N_("forty|fourty")},
    {WORD_NUMBER, 50, N_("fifty")},
    {WORD_NUMBER, 60, N_("sixty")},
    {WORD_NUMBER, 70, N_("seventy")},
    {WORD_NUMBER, 80, N_("eighty")},
    {WORD_NUMBER, 90, N_("ninety")},
    {WORD_SCALE, 10, N_("tens")},
    {WORD_SCALE, 100, N_("hundred|hundreds")},
    {WORD_SCALE, 1000, N_("thousand|thousands")},
    {WORD_PLURAL, 1, N_("ones|units|1s|1's")},
    {WORD_PLURAL, 2, N_("twos|2s|2's")},
    {WORD_PLURAL, 4, N_("fours|4s|4's")},
    {WORD_PLURAL, 8, N_("eights|8s|8's")},
    {WORD_PLURAL, 16, N_("sixteens|16s|16's")},
    {WORD_ORDINAL, 1, N_("first|first one|1st")},
    {WORD_ORDINAL, 2, N_("second|second one|2nd")},
    {WORD_ORDINAL, 3, N_("third|third one|3rd")},
    {WORD_ORDINAL, 4, N_("fourth|fourth one|4th")},
    {WORD_ORDINAL, 5, N_("fifth|fifth one|5th")},
    {WORD_PLUS, 0, N_("plus|add")},
    {WORD_MINUS, 0, N_("minus")},
    {WORD_TIMES, 0, N_("times|x")},
    {WORD_EQUALS, 0, N_("is|are|equals|makes|make|it's|that's")},
    {WORD_AND, 0, N_("and|then|and then")},
    {WORD_OR, 0, N_("or|either")},
    {WORD_NOT, 0, N_("not|isn't|isnt")},
    {WORD_YES_OR_NO, 1, N_("yes|y|yeah|yep|yup|true")},
    {WORD_YES_OR_NO, 0, N_("no|n|nope|nah|false")},
    {WORD_BALANCED, 1, N_("balanced|safe")},
    {WORD_BALANCED, 0, N_("unbalanced|unsafe")},
    {WORD_SIDE, 1, N_("f|i start|i begin|i'll start|i will start|you second|you go second")},
    {WORD_SIDE, 2, N_("s|you first|you go first|you move first|you start|you begin|after you")},
    {WORD_FINGER, 16, N_("thumb")},
    {WORD_FINGER, 8, N_("index|pointer|pointing|forefinger")},
    {WORD_FINGER, 4, N_("middle|tall")},
    {WORD_FINGER, 2, N_("ring")},
    {WORD_FINGER, 1, N_("little|pinky|pinkie|small|baby")},
    {WORD_ALL, 0, N_("all|all of them|all of it|them all|everything|whole|the lot")},
    {WORD_FROM, 0, N_("from|of|off|out of|in")},
    {WORD_FROM, 1, N_("from the|of the|off the|out of the|in the")},
    {WORD_PILE, 0, N_("pile|row|heap|pile number")},
    {WORD_PILE_OF, 0, N_("pile of|row of|heap of|pile with|row with|size")},
    {WORD_COUNTERS, 0, N_("counter|counters|chip|chips|coin|coins|penny|pennies")},
    {WORD_DIGITS, 0, N_("digit|digits|binary digits|bit|bits|places")},
    {WORD_COLUMN, 0, N_("column|columns|place")},
    {WORD_BINARY, 0, N_("binary|in binary|base two|base 2|in base two|in base 2|0b")},
    {WORD_TAKE, 0, N_("take|takes|took|taken|take away|takes away|remove|removes")},
    {WORD_PLAYER, 0, N_("player|go|going|move|play|be|wins|me")},
    {WORD_HAND, 0, N_("finger|fingers|bent|down")},
    {WORD_STARTS, 0, N_("starts|safe starts|are safe")},
    {WORD_FILLER, 0,
     N_("the|a|an|it|i|my|i'd|i'll|i would|i will|i think|i guess|rather|want "
        "to|answer|worth|needs|just|only|"
        "so|please|of them")},
};

static bool is_in_word(char c)
{
    return is_letter(c) || (unsigned char)c >= 0x80;
}

/* How much of `rest` is taken up by `way`; 0 unless it starts with that. */
static size_t length_of_way(span rest, span way)
{
    const char *start = rest.at;
    for (; way.at < way.end; way.at++) {
        if (span_empty(rest) || lower_case(*rest.at++) != *way.at)
            return 0;
        if (*way.at == ' ')
            span_skip(&rest, " \t");
    }
    bool goes_on =
        !span_empty(rest) && (is_in_word(*rest.at) || (is_digit(*rest.at) && is_digit(rest.at[-1])));
    return goes_on ? 0 : (size_t)(rest.at - start);
}

static bool take_known_word(span *rest, answer_word *word)
{
    size_t longest = 0;
    char first = lower_case(*rest->at);
    if (!is_in_word(first) && !is_digit(first))
        return false;
    for (size_t i = 0; i < COUNT_OF(vocabulary); i++) {
        const char *ways = translated(vocabulary[i].ways);
        for (const char *way = ways; (way = strchr(way, first)); way++) {
            if (way > ways && way[-1] != '|')
                continue;
            size_t length = length_of_way(*rest, (span){way, way + strcspn(way, "|")});
            if (length > longest) {
                longest = length;
                *word = (answer_word){vocabulary[i].kind, vocabulary[i].value};
            }
        }
    }
    rest->at += longest;
    return longest > 0;
}

/* "6503", "6,503" or "6 503". */
static answer_word take_figures(span *rest)
{
    answer_word word = {.digits = take_digits(rest)};
    word.kind = span_number(word.digits, &word.value) ? WORD_NUMBER : WORD_LONG_NUMBER;
    span ahead = *rest;
    uint64_t ones;
    if (span_length(word.digits) > 3 || !word.value || !take_char(&ahead, ", "))
        return word;
    span group = take_digits(&ahead);
    if (span_length(group) == 3 && span_number(group, &ones)) {
        word.value = word.value * 1000 + ones;
        word.digits.end = group.end;
        *rest = ahead;
    }
    return word;
}

static word_kind kind_of_sign(char before, char sign, char after)
{
    switch (sign) {
    case '+':
        return WORD_PLUS;
    case '*':
        return WORD_TIMES;
    case '=':
        return WORD_EQUALS;
    case '&':
        return WORD_AND;
    case '/':
        return WORD_OR;
    case ',':
    case ';':
        return WORD_COMMA;
    case '-':
        return is_in_word(before) && is_in_word(after) ? WORD_FILLER : WORD_MINUS;
    case '.':
        return is_digit(after) ? WORD_UNKNOWN : WORD_COMMA;
    case ':':
        return is_in_word(before) ? WORD_FILLER : WORD_UNKNOWN;
    default:
        return is_one_of(sign, " \t\n\r\"") ? WORD_FILLER : WORD_UNKNOWN;
    }
}

/* "five hundred", "5 tens", and the hundreds of "six thousand five hundred". */
static bool scale_up(answer_word *number, uint64_t scale)
{
    uint64_t counted = number->value % 1000;
    if (number->kind != WORD_NUMBER || !counted || counted >= (scale == 1000 ? 1000 : 10) ||
        (number->value > counted && (scale != 100 || number->digits.at)))
        return false;
    *number = (answer_word){WORD_NUMBER, number->value - counted + counted * scale, .room = scale};
    return true;
}

/* Returns whether `word` has gone into the number before it, as in "twenty one" and "a hundred and five". */
static bool join_number(answer_words *words, answer_word *word)
{
    answer_word *last = words->count ? &words->at[words->count - 1] : NULL;
    if (word->kind == WORD_SCALE) {
        if (last && scale_up(last, word->value))
            return true;
        *word = (answer_word){WORD_NUMBER, word->value, .room = word->value};
        return false;
    }
    if (word->kind != WORD_NUMBER || word->digits.at)
        return false;
    word->room = word->value >= 20 && word->value % 10 == 0 ? 10 : 0;
    if (words->count > 1 && last->kind == WORD_AND && last[-1].room >= 100)
        last--;
    if (!last || !word->value || word->value >= last->room)
        return false;
    last->value += word->value;
    last->room = word->room;
    words->count = (size_t)(last - words->at) + 1;
    return true;
}

void split_answer(const char *typed, unsigned ignored, answer_words *words)
{
    span rest = span_trim(span_of_string(typed), PADDING "\r()[]");
    while (!span_empty(rest) && is_one_of(rest.end[-1], PADDING ".!?)]"))
        rest.end--;
    words->count = words->kinds = 0;
    for (const char *start = rest.at; !span_empty(rest);) {
        answer_word word = {0};
        if (!take_known_word(&rest, &word)) {
            if (is_digit(*rest.at)) {
                word = take_figures(&rest);
            } else {
                word.kind = kind_of_sign((char)(rest.at > start ? rest.at[-1] : ' '), rest.at[0], rest.at[1]);
                rest.at++;
            }
        }
        if (word.kind == WORD_UNKNOWN || words->count == MOST_ANSWER_WORDS) {
            words->at[0] = (answer_word){WORD_UNKNOWN};
            words->count = 1;
            break;
        }
        if (!(word.kind & (ignored | WORD_FILLER)) && !join_number(words, &word))
            words->at[words->count++] = word;
    }
    words->at[words->count] = (answer_word){WORD_END};
    for (size_t i = 0; i < words->count; i++)
        words->kinds |= words->at[i].kind;
}
