import shutil

from support import DATA, Case, Terminal

GARDNERS_GAME = "5-6 11-12 1 16 4 13 3-7"
PILES = [("2,13,15,3", 3), ("4,2", 1), ("6,3,7,1", 2)]
STAR = [("hexagram=oo.ooooooooo", 3), ("hexagram=ooooo.o.oooo", 3), ("hexagram=oooo.o.oooo.", 3)]


class Play(Case):
    def play(self, typed, *words, **more):
        return self.out("play", *words, stdin="\n".join(typed) + "\n", **more)

    def test_two_people_play_to_the_end_and_slips_get_reasons(self):
        shown = self.play(["1-4", "udno", "1-2", "1", "undo", "redo", "moves", "3", "4"], "2x2", "--players", 2)
        for part in ("not on one line", "did you mean undo", "counter 1 is already gone", "   x   x\n",
                     "Last move: 1-2", "Legal now: 3 3-4 4", "Player 2 wins"):
            self.assertIn(part, shown)

    def test_nimrod_plays_the_move_that_its_working_names(self):
        shown = " ".join(self.play(["1:1"], "3,5,7,6", "--machine", "nimrod", "--steps", "--seed", 2).split())
        pile, amount = shown.split("Nimrod takes ")[1][:3].split(":")
        self.assertIn(f"so take {amount} from pile {pile}.", shown)

    def test_the_menu_starts_a_game(self):
        shown = self.play(["9x9", "3", "hrad", "hard", "help", "quit"])
        for part in ("81 counters", "Tac Tix 4x4", "level hard", "undo"):
            self.assertIn(part, shown)

    def test_the_computer_plays_itself_the_same_way_from_a_seed(self):
        words = ("play", "--seed", 7, "--level", "perfect,easy")
        self.assertEqual(self.out(*words), self.out(*words))
        self.assertNotEqual(self.out(*words).splitlines()[0], self.out("play", "--seed", 8).splitlines()[0])
        self.assertIn(" wins.", self.out(*words))

    def test_a_losing_start_against_perfect_is_announced_and_can_be_swapped(self):
        shown = self.play(["swap", "hint"], "1,2,3", "--level", "perfect")
        self.assertRegex(shown, r"(?s)whoever moves first loses.*The computer takes.*Hint: \S+ wins")

    def test_after_a_loss_the_mistake_is_retried_before_the_answer_shows(self):
        shown = self.play(["2:3", "y", "2:2", "2:1"], "2,3", "--level", "perfect")
        self.assertRegex(shown, r"(?s)first mistake was move 1, 2:3.*That loses too.*Yes, that wins")
        self.assertNotIn("What kept the win", shown)
        self.assertIn("What kept the win: 2:1", self.play(["2:3", "y", "show"], "2,3", "--level", "perfect"))

    def test_a_saved_game_resumes_and_is_not_replaced_unasked(self):
        self.play(["5-6", "save", "11-12"], "4x4", "--players", 2, "--seed", 0)
        saved = (self.folder / "game.nimtix").read_text()
        self.assertEqual(saved, "nimtix game 1\nposition: 4x4\nending: misere\nfirst: person\nsecond: person\n"
                                "moves: 5-6\n")
        self.assertIn("left as it is", self.play(["save", "n"], "3,4"))
        self.assertIn("cannot write", self.play(["save no/such/folder"], "3,4"))
        self.play(["11-12", "save"], "-f", "game.nimtix")
        self.assertEqual([move["mistake"] for move in self.json("review", "-f", "game.nimtix")["moves"]],
                         [False, True])
        self.assertEqual([path.name for path in self.folder.iterdir()], ["game.nimtix"])

    def test_the_sample_of_format_1_opens_whole(self):
        shutil.copy(DATA / "formats/game-v1.nimtix", self.folder)
        self.play(["save again"], "-f", "game-v1.nimtix")
        self.assertEqual((self.folder / "again").read_text(), (self.folder / "game-v1.nimtix").read_text())

    def test_a_broken_saved_game_is_refused_with_its_line(self):
        for text, cause in (("nimtix game 2\nposition: 3", "too new"), ("nimtix game 1\n", "no position"),
                            ("nimtix game 1\nposition: 3\nmoves: 1:9", "line 3: move 1"),
                            ("nimtix game 1\nposition: 3\nendign: misere", "did you mean ending")):
            self.refused(cause, "review", "-f", "-", stdin=text, code=1)

    def test_the_machines_keep_to_their_capacities_and_modes(self):
        self.assertRegex(self.play([], "--machine", "chapman"), r"(?s)1957.*Chapman's machine takes")
        self.assertIn("odd column", self.play(["1:1"], "1,3,5,7", "--machine", "nimrod", "--misere", "--steps"))
        self.refused("4 rows of 0 to 7", "play", "8,1", "--machine", "redheffer")
        self.refused("3 rows of 4 to 10", "play", "3,4,5", "--machine", "chapman")
        self.refused("only the normal ending", "play", "--machine", "nimatron", "--misere")

    def test_a_game_beyond_reach_is_labelled_and_becomes_exact(self):
        moves = [line for line in self.out("play", "8x8", "--players", 0, "--level", "perfect").splitlines()
                 if " takes " in line]
        self.assertIn("an estimate", moves[0])
        self.assertNotIn("an estimate", moves[-4])

    def test_a_whole_game_on_a_terminal(self):
        terminal = Terminal(self, "play", "2,3", "--level", "perfect")
        terminal.expect("Your move>")
        terminal.type("2:9\x7f3\n")
        terminal.expect("The computer takes")
        terminal.expect("try again?")
        terminal.type("save\n")
        terminal.expect("Saved")
        self.assertEqual(terminal.interrupt(), 130)
        self.assertIn("moves: 2:3 1:2", (self.folder / "game.nimtix").read_text())


class Review(Case):
    def test_gardners_game_has_one_mistake(self):
        review = self.json("review", "4x4", "--after", GARDNERS_GAME)
        self.assertEqual(review["position"], "4x4")
        self.assertEqual([(move["move"], move["player"], move["better"]) for move in review["moves"]
                          if move["mistake"]], [("11-12", "second", ["3-7-11", "9-10", "11-15"])])
        self.assertEqual(self.out("review", "4x4", "--after", GARDNERS_GAME).count("MISTAKE"), 1)

    def test_a_move_beyond_reach_is_not_judged(self):
        self.assertIsNone(self.json("review", "8x8", "--after", "1", code=3)["moves"][0]["mistake"])


class Puzzle(Case):
    def test_heins_problems_accept_any_right_answer_and_refute_a_wrong_one(self):
        shown = self.out("puzzle", "--hein", stdin="1\n7-8\n2\n")
        self.assertRegex(shown, r"(?s)already gone.*Right: 7-8 wins.*No: 2 loses.*1 of 2 right")

    def test_a_seed_gives_these_puzzles(self):
        for words, expected in (((), PILES), (("hexagram",), STAR)):
            puzzles = self.rows("puzzle", *words, "--count", 3, "--seed", 1)
            self.assertEqual([(puzzle["position"], puzzle["grade"]) for puzzle in puzzles], expected)

    def test_every_grade_exists_for_nim_and_large_boards(self):
        for words in ((), ("--misere",), ("6x6",), ("8x8",), ("hexagon:4",)):
            for grade in range(1, 6):
                puzzles = self.rows("puzzle", *words, "--grade", grade, "--count", 5, "--seed", 2)
                self.assertEqual([puzzle["grade"] for puzzle in puzzles], [grade] * 5)

    def test_a_board_with_too_few_puzzles_says_so(self):
        self.refused("no puzzle", "puzzle", "2x2", "--grade", 5, code=3)


class Book(Case):
    def test_a_book_is_built_verified_and_used_only_for_its_rules(self):
        self.json("book", "build", "3x5", "--normal", "-o", "my.book")
        self.refused("exists already", "book", "build", "3x3", "-o", "my.book", code=1)
        self.assertEqual(self.json("book", "verify", "my.book")["position"], "3x5")
        self.assertEqual(self.json("solve", "5x3", "--normal", "--book", "my.book")["method"], "book")
        self.refused("my.book: the book was made for another board or other rules: for 3x5 (last counter wins)",
                     "solve", "3x5", "--book", "my.book")
        (self.folder / "short.book").write_bytes((self.folder / "my.book").read_bytes()[:-1])
        self.refused("short.book: the book is cut short", "solve", "3x5", "--book", "short.book", code=1)

    def test_the_sample_of_format_1_and_the_built_in_book_verify(self):
        self.assertEqual(self.json("book", "verify", DATA / "formats/4x4-v1.book")["position"], "4x4")
        self.assertEqual(self.json("book", "verify", "--samples", 2)["min_counters"], 26)
