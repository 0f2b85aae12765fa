"""The release's commands give the release's results, with additions at most."""
import sys
import unittest

from support import DATA, NIMTIX

sys.path.append(str(DATA.parent / "release"))
import replay  # noqa: E402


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
        scenes = with_additions(replay.load())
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
