"""Boards that take seconds: the conjectures, 7x7, and a census that is killed."""
import signal
import subprocess

from support import Case, table, wait_for_blocks


class Conjectures(Case):
    def test_the_recorded_boards(self):
        expected = table("conjecture.tsv")
        rows = self.rows("conjecture", *[row[0] for row in expected])
        self.assertEqual([[row["position"], row["winner"], row["centre_row"], row["centre_column"]]
                          for row in rows], expected)
        for row in rows:
            if row["winner"] == "first":
                after = self.json("solve", row["position"], "--after", row["winning_move"])
                self.assertEqual(after["winner"], "second")

    def test_it_ends_by_naming_the_counterexamples_with_single_rows_apart(self):
        lines = self.out("conjecture", "--up-to", 30).splitlines()
        self.assertEqual(lines[-1], "Counterexamples: 2x15.")
        self.assertIn("fails: 1x1, 1x2, 1x3, 1x4, 1x6,", lines[-2])

    def test_2x19_is_a_counterexample_with_or_without_simplification(self):
        for flags in ((), ("--unsimplified",)):
            row = self.json("conjecture", "2x19", *flags)
            self.assertEqual((row["winner"], row["counterexample"]), ("first", True))

    def test_what_does_not_fit_is_unknown(self):
        row = self.json("conjecture", "7x7", "--memory", "64M", code=3)
        self.assertEqual((row["winner"], row["centre_row"], row["counterexample"]),
                         ("unknown", "unknown", None))
        self.refused("full rectangles", "conjecture", "4x4", "triangle:4")


class SevenBySeven(Case):
    def test_a_centre_line_is_proved_to_win(self):
        answer = self.json("solve", "7x7", "--memory", "400M")
        self.assertEqual((answer["winner"], answer["moves_complete"]), ("first", False))
        self.assertIn("22-23-24-25-26-27-28", [move["move"] for move in answer["winning_moves"]])

    def test_the_perfect_level_wins_whenever_it_starts(self):
        for seed, other in enumerate(("easy", "medium", "hard", "perfect")):
            game = self.out("play", "7x7", "--level", f"perfect,{other}", "--seed", seed)
            self.assertIn("Player 1 (perfect) wins", game)
            self.assertNotIn("estimate", game)


class Interruptions(Case):
    def test_6x6_survives_ctrl_c_and_kill(self):
        words = ("census", "6x6", "--memory", "256M", "--work-dir", "work")
        finished = 0
        for ending, code in ((signal.SIGINT, 130), (signal.SIGKILL, -9)):
            process = self.start(*words, "--threads", 1, stderr=subprocess.DEVNULL)
            finished = wait_for_blocks(self.folder / "work", finished + 50)
            process.send_signal(ending)
            self.assertEqual(process.wait(60), code)
        answer = self.json(*words, "--verify", "--samples", 5000)
        self.assertGreaterEqual(answer["reused_blocks"], finished)
        self.assertEqual(answer["safe_by_counters"], self.json("census", "6x6")["safe_by_counters"])
