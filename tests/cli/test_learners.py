"""The lesson in a terminal: learners, going back, the rule card and the record."""
import shutil

from support import DATA, Case


class Learners(Case):
    def first(self, *words):
        return self.json("lesson", "--list", *words)["chapters"][0]

    def test_each_learner_has_a_record_and_can_start_again(self):
        self.out("lesson", "--learner", "Ada", stdin="1:6\n")
        self.out("lesson", "--learner", "Bob B", stdin="hint\nhint\nhint\n")
        self.assertEqual([self.first("--learner", name)["outcomes"] for name in ("ada", "Bob B", "Cy")],
                         [["at_once"], ["shown"], ["untried"]])
        listed = self.out("lesson", "--list", "--learner", "Bob B")
        self.assertRegex(listed, r"one-pile .* min +\?\n")
        self.assertIn("ada, bob b.", listed)
        self.out("lesson", "--learner", "Ada", "--restart", stdin="quit\n")
        self.assertEqual(self.first("--learner", "Ada")["outcomes"], ["untried"])
        self.assertEqual(self.first("--learner", "Bob B")["outcomes"], ["shown"])

    def test_a_name_is_never_a_path(self):
        for name in ("../x", "a/b", ".", "", "a\x1b[2J", "x" * 61):
            self.refused("name", "lesson", "--learner", name)
        self.refused("not both", "lesson", "--learner", "Ada", "--progress", "ada")

    def test_back_the_card_and_the_board_after_a_move(self):
        said = " ".join(self.out("lesson", stdin="1:2\nskip\nback\nrules\n").split())
        self.assertIn("The counters go back for another try.", said)
        self.assertEqual(said.count("1. One pile"), 2)
        rule = self.json("lesson", "--list")["card"][0]["text"]
        self.assertIn(f"You will need this rule: {rule}", said)
        self.assertIn(f"goes on this card. {rule}", said)

    def test_progress_of_version_3_opens_in_the_middle_of_its_game(self):
        shutil.copy(DATA / "formats/lesson-v3.txt", self.folder / "ada")
        state = self.json("lesson", "--list", "--progress", "ada")
        self.assertEqual((state["chapter"], state["step_id"], state["position"]), ("equal-piles", 1, "3,3"))
        self.assertEqual(state["chapters"][0]["outcomes"], ["helped"])
        self.assertIn("You wrote: The copier wins!", [block["text"] for block in state["page"]])
