"""The release's commands give the release's results, with additions at most."""
import sys
import unittest

from support import DATA, NIMTIX

sys.path.append(str(DATA.parent / "release"))
import replay  # noqa: E402


def lesson_steps():
    """Today's first course: for each chapter, its steps as they are first shown."""
    (walk,) = replay.play(NIMTIX, [{"command": "lesson --seed 1 --json", "stdin": "skip\n" * 200}])
    chapters = {}
    for row in walk["result"]["rows"][:-1]:
        chapters.setdefault(row["chapter"], []).append(row)
    return chapters


def with_new_lesson_steps(scenes):
    """Steps have been inserted between the released ones, whose ids are their released numbers. So each recorded
    lesson skips the new steps, and must still meet the old ones, in order and with the same questions."""
    recorded = [step for scene in scenes for step in scene if step["command"].startswith("lesson")]
    today = lesson_steps()
    places = [(name, row["step_id"]) for name, rows in today.items() for row in rows] + [(None, 1)]
    for step in recorded:
        words, rows, typed = step["command"].split(), [], []
        at = (words[1].isdigit() and [name for name, _ in places].index(list(today)[int(words[1]) - 1])) or None
        for line, row in zip([None, *step.get("stdin", "").splitlines()], step["result"]["rows"]):
            typed += [line] * (line is not None)
            if "chapter" in row:
                place = places.index((row["chapter"], row["step"]))
                if line in ("skip", "next") or (line is None and at):
                    new_steps = place - at - (line is not None)
                    typed += ["skip"] * new_steps
                    rows += [{}] * new_steps
                at = place
                as_released_but_for_the_course(row, today, line == "more")
            rows.append(row)
        step["stdin"], step["result"]["rows"] = "".join(line + "\n" for line in typed), rows
    return scenes


def as_released_but_for_the_course(row, today, is_practice):
    """Examples have steps of their own, chapters take longer, and the new steps draw random numbers too."""
    drawn = [("row-edits", 2), ("rebalancing", 2), ("machines", 2)]
    if is_practice or (row["chapter"], row["step"]) in drawn:
        for field in ("position", "numbers", "view"):
            row.pop(field, None)
    if row["chapter"]:
        row["step_id"] = row["step"]
        row["step"] = 1 + [step["step_id"] for step in today[row["chapter"]]].index(row["step"])
    del row["page"]
    for chapter, now in zip(row["chapters"], today["one-pile"][0]["chapters"]):
        chapter["minutes"] = now["minutes"]


def with_additions(scenes):
    """What has changed since the release is spelled out, so the comparison stays exact."""
    rows = {step["command"]: step["result"]["rows"] for scene in scenes for step in scene}
    rows["boards --json"] += [{"position": name} for name in ("circle:11", "cylinder:4x6", "torus:4x6")]
    some_moves = rows["solve 5x6 --normal --grundy --memory 1K --json"][0]["winning_moves"]
    some_moves[:] = [{"move": "1-2-3-4-5-6"}, *some_moves, {"move": "25-26-27-28-29-30"}]
    for ending in "--normal", "--misere":  # the binary table has replaced the list of parts, each by itself
        rows[f"explain 3x4 --json {ending} --max-take 1"][0]["blocks"].pop()
    for step in (step for scene in scenes for step in scene if step["command"].startswith("lesson")):
        if step["result"].get("file"):  # progress has gained each question's outcome
            step["result"]["file"]["format"] = "nimtix lesson 3"
    return scenes


class Release(unittest.TestCase):
    def test_every_recorded_command_keeps_its_result(self):
        scenes = with_new_lesson_steps(with_additions(replay.load()))
        self.assertGreater(len(scenes), 400)
        broken = replay.broken_promises(NIMTIX, scenes)
        self.assertFalse(len(broken), "\n" + "\n".join(broken[:40]))

    def test_a_changed_result_is_noticed_and_an_added_field_is_not(self):
        def noticed(change):
            scene = replay.play(NIMTIX, [{"command": "solve 3,4,5 --json"}])
            change(scene[0]["result"], scene[0]["result"]["rows"][0])
            return bool(replay.broken_promises(NIMTIX, [scene]))

        self.assertFalse(noticed(lambda result, row: row["rules"].pop("moore")))
        self.assertTrue(noticed(lambda result, row: result.update(exit=3)))
        self.assertTrue(noticed(lambda result, row: result["rows"].append(row)))
        self.assertTrue(noticed(lambda result, row: row.update(winner="second")))
        self.assertTrue(noticed(lambda result, row: row.update(dropped_since=None)))
        self.assertTrue(noticed(lambda result, row: row.update(moves_complete=1)))
        self.assertTrue(noticed(lambda result, row: row["winning_moves"].clear()))
        self.assertTrue(noticed(lambda result, row: row["winning_moves"][0].update(after="1,4,4")))

    def test_an_explanation_may_gain_a_block_but_not_lose_one(self):
        a, b, c = ({"marked": [n]} for n in range(3))
        self.assertFalse(list(replay.losses({"blocks": [a, b]}, {"blocks": [a, c, b]})))
        self.assertTrue(list(replay.losses({"blocks": [a, b]}, {"blocks": [b, c, a]})))

    def test_only_prose_and_measurements_are_left_out(self):
        self.assertEqual(
            replay.stable({"question": "Why?", "seconds": 1.5, "numbers": [25], "answers": ["first"], "blocks": [
                {"type": "paragraph", "text": "So."}, {"type": "table", "rows": [[{"text": "odd"}, {"text": "1"}]]}]}),
            {"question": "(text)", "seconds": "(number)", "numbers": [25], "answers": ["first"], "blocks": [
                {"type": "table", "rows": [[{"text": "(text)"}, {"text": "1"}]]}]})
