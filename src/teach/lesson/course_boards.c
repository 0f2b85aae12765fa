/* Win at Tac Tix, second part: whole boards. The sample game and the conjectures are from Martin Gardner's
 * chapter "Nim and Tac Tix". tests/cli/test_course.py checks what the text claims. */
#include "teach/lesson/course_steps.h"

#define OPENED(position) \
    .plays_by = CARD_4X4, .ask = {&ask_move, AFTER_AN_OPENING, position, .by_parts = true}

static const lesson_step sample_game[] = {
    {.id = 1,
     .before = N_("In Martin Gardner's game on 4x4, Player 2 copies every move, half a turn round the board. "
                  "After three moves each, this is left."),
     .ask = {&ask_move, SMALL_SHAPES, ".oo./..oo/oo../.oo.", .by_parts = true, .taught = "3-7"},
     .after = N_("Two Ss are an even number of 1s. Gardner takes 3 and 7. That cuts one S into two singles, "
                 "which makes three 1s.")},
    {.id = 2,
     .before = N_("Go back one turn. You know these two shapes."),
     .ask = {&ask_move, SAME_AGAIN, ".ooo/..oo/oo../ooo.", .taught = "4",
             .hint = N_("These are two Ps. Which small shape did you make of one?")},
     .after = N_("They were two Ps, where copying fails. Gardner takes 4.")},
    {.id = 3,
     .before = N_("Go back once more. You have taken 5 and 6, and your opponent has copied with 11 and 12."),
     .ask = {&ask_move, SAME_AGAIN, "oooo/..oo/oo../oooo", .taught = "1",
             .hint = N_("Which move, once it is copied, gives you two Ps?")},
     .after = N_("Any corner wins, and Gardner takes 1. So the very first copy had already lost the game."),
     .card = N_("To beat a player who copies on 4x4, take 5 and 6. Then take a corner, to get two Ps."),
     .card_draws = SHAPE_P},
    {.id = 4,
     .before = N_("Now play the whole game. I copy you while more than eight counters are left. After that I "
                  "play perfectly."),
     .ask = {&ask_move, SAME_AGAIN, "4x4", .taught = "5-6", .by_parts = true,
             .hint = N_("Steer for two Ps, and then for two Ss.")},
     .is_game = true,
     .against_mirror = true,
     .after = N_("A player who only copies lets you choose the ending. Choose one in which copying fails.")},
};

static const lesson_step holding[] = {
    {.id = 1,
     .before = N_("Player 2 can win 4x4. There are 64 first moves, but only eleven if we may turn or flip "
                  "the board. Answer each by leaving a picture.\nI open with 1."),
     OPENED(".ooo/oooo/oooo/oooo")},
    {.id = 2, .before = N_("I open with 2."), OPENED("o.oo/oooo/oooo/oooo")},
    {.id = 3,
     .before = N_("I open with 6."),
     OPENED("oooo/o.oo/oooo/oooo"),
     .after = N_("The opposite counter answers any single counter. After 6, nothing else does.")},
    {.id = 4, .before = N_("I open with 1 and 2."), OPENED("..oo/oooo/oooo/oooo")},
    {.id = 5, .before = N_("I open with 2 and 3."), OPENED("o..o/oooo/oooo/oooo")},
    {.id = 6, .before = N_("I open with 6 and 7."), OPENED("oooo/o..o/oooo/oooo")},
    {.id = 7,
     .before = N_("I open with 5 and 6."),
     OPENED("oooo/..oo/oooo/oooo"),
     .after =
         N_("This is Gardner's opening, and the opposite move loses. So trust the card, and not the copy.")},
    {.id = 8, .before = N_("I open with 1, 2 and 3."), OPENED("...o/oooo/oooo/oooo")},
    {.id = 9, .before = N_("I open with 5, 6 and 7."), OPENED("oooo/...o/oooo/oooo")},
    {.id = 10, .before = N_("I open with 1, 2, 3 and 4."), OPENED("..../oooo/oooo/oooo")},
    {.id = 11,
     .before = N_("I open with 5, 6, 7 and 8."),
     OPENED("oooo/..../oooo/oooo"),
     .after =
         N_("Every first move has an answer on the card. That is why the whole board is its last picture."),
     .card = N_("On 4x4, move second. Play by the card from your very first move.")},
};

static const lesson_step six_by_six[] = {
    {.id = 1,
     .before =
         N_("Experts like 6x6. Nobody can see to its end, but what you know still helps. I open with 1."),
     .ask = {&ask_move, SAME_AGAIN, ".ooooo/oooooo/oooooo/oooooo/oooooo/oooooo", .taught = "36",
             .hint = N_("Try the opposite counter, half a turn round the board.")},
     .after = N_("A computer has shown that Player 2 wins 6x6. Copying is a good first guess, but it is only "
                 "a guess.")},
    {.id = 2,
     .before = N_("Later the board falls apart, and you can stop guessing."),
     .ask = {&ask_move, SMALL_SHAPES, "oo..oo/.oo.oo/....../ooo..o/.o...o/...o.o", .by_parts = true},
     .after = N_("That is the plan for any large board. Match the halves while the parts are big. Add up the "
                 "piles once they are small."),
     .card = N_("On a large board, match the halves, and watch for wild pairs. Once the parts are small, add "
                "up their piles.")},
};

static const lesson_step conjectures[] = {
    {.id = 1,
     .before = N_("Who wins a whole rectangle? Start with this one, and watch for a pattern."),
     .ask = {&ask_side, WHOLE_BOARD, "2x4",
             .hint = N_("Try a few first moves, and look for an answer to each. Remember who wins the "
                        "square, and 4x4.")}},
    {.id = 2,
     .ask = {&ask_move, WHOLE_BOARD, "2x5", .by_parts = true,
             .hint = N_("Can you cut the board into two shapes that cancel?")}},
    {.id = 5,
     .before = N_("A guess that you mean to test is called a conjecture. So far, Player 2 wins 2x2, 2x4 and "
                  "4x4. Player 1 wins 2x5."),
     .write = N_("Write your conjecture. Which rectangles does Player 1 win, and how?")},
    {.id = 3,
     .recalls = 5,
     .before = N_("Test it on this board."),
     .ask = {&ask_move, WHOLE_BOARD, "3x4", .by_parts = true, .taught = "5-6-7-8",
             .hint = N_("Can you cut the board into two shapes that cancel?")}},
    {.id = 6,
     .recalls = 5,
     .before = N_("Gardner gives two conjectures. One: if both sides are even, Player 2 wins.\nTwo: if a "
                  "side is odd, Player 1 wins by taking a whole middle line. Do you believe them?")},
    {.id = 4,
     .before = N_("On 2x15 your opponent has taken the middle column, as the second conjecture says. You may "
                  "move next, or make your opponent move again."),
     .ask = {&ask_side, SAME_AGAIN, "ooooooo.ooooooo/ooooooo.ooooooo",
             .hint = N_("The halves match, but so did two Ps.")},
     .after = N_("Any corner of either half wins. So the second conjecture is false! It fails on 2x19 too, "
                 "though Player 1 wins both boards by other moves.")},
    {.id = 7,
     .before = N_("The first conjecture holds from 2x2 to 2x26, from 4x4 to 4x10, and on 6x6. We do not know "
                  "who wins 6x8."),
     .write = N_("Explain why one board can show that a conjecture is false, but many boards cannot show "
                 "that it is true."),
     .model = N_("A conjecture speaks of every board. One board where it fails is enough to break it. But "
                 "there is no end to the boards, so the next one might always fail.")},
};

static const lesson_step last_game[] = {
    {.id = 1,
     .before = N_("This is the whole of 4x4, with no card to look at. If you slip, I play perfectly. Choose "
                  "your seat."),
     CARD_GAME(CARD_4X4, "4x4"),
     .by_heart = true,
     .after = N_("You have beaten perfect play on 4x4 from the second seat. One slip would have lost it.")},
};

const chapter board_chapters[BOARD_CHAPTERS] = {
    CHAPTER("sample-game", N_("Gardner's game: beat the mirror"), 8, sample_game, SKILL_BOARDS),
    CHAPTER("pictures-5x5", N_("Thirteen pictures for 5x5"), 20, pictures_of_5x5, SKILL_BOARDS),
    CHAPTER("win-5x5", N_("Win 5x5"), 8, games_on_5x5, SKILL_BOARDS),
    CHAPTER("small-pictures", N_("Small pictures for 4x4"), 20, small_pictures_of_4x4, SKILL_BOARDS),
    CHAPTER("large-pictures", N_("Large pictures for 4x4"), 20, large_pictures_of_4x4, SKILL_BOARDS),
    CHAPTER("holding-4x4", N_("Holding 4x4"), 10, holding, SKILL_BOARDS),
    CHAPTER("sparring", N_("Win 4x4 with the card"), 8, sparring_on_4x4, SKILL_BOARDS),
    CHAPTER("beat-perfect", N_("Beat the perfect player"), 6, last_game, SKILL_BOARDS),
    CHAPTER("six-by-six", N_("First steps on 6x6"), 4, six_by_six, SKILL_BOARDS),
    CHAPTER("conjectures", N_("Gardner's two conjectures"), 8, conjectures, SKILL_BOARDS),
};
