"""Tables and samples."""
import unittest

import numpy as np
from numpy.testing import assert_array_equal
from support import rows, verdict, verdict_of_row

import nimtix
from nimtix import BadInput, Table


class Tables(unittest.TestCase):
    table = Table("4x4")

    def test_they_agree_with_the_plain_solver_of_the_command_line(self):
        for board, rules, flags in (("4x4", {}, []), ("triangle:4", {"ending": "normal"}, ["--normal"]),
                                    ("oo.o/oooo/.ooo", {"game": "cram"}, ["--game=cram"])):
            table = Table(board, **rules)
            masks = np.random.default_rng(1).integers(0, 1 << 16, 100, np.uint64) & np.uint64(table.board.mask)
            positions = [table.board.with_mask(mask) for mask in masks]
            expected = rows("solve", "--batch", "--kernel=plain", *flags, given="\n".join(map(str, positions)))
            names, answers = np.array(table.move_names), (table.is_safe(masks), table.winning_moves(masks))
            self.assertEqual([(str(position), "second" if safe else "first", tuple(names[wins]))
                              for position, safe, wins in zip(positions, *answers)],
                             list(map(verdict_of_row, expected)))
            for mask, position in zip(masks, positions):
                self.assertEqual(list(names[mask & table.moves == table.moves]), position.moves())
            assert_array_equal(table.winning_bits(masks), np.packbits(table.winning_moves(masks), -1, "little"))

    def test_moves_are_masks_that_cannot_be_changed(self):
        moves = Table("1x2").moves
        self.assertEqual((moves.tolist(), moves.dtype), ([1, 3, 2], np.uint64))
        self.assertRaises(ValueError, moves.fill, 0)

    def test_any_shape_order_and_width_of_integers_gives_the_same_answers(self):
        flat = np.arange(120, dtype=np.uint64)
        safe, wins = self.table.is_safe(flat), self.table.winning_moves(flat)
        cube = flat.reshape(4, 5, 6)
        unaligned = np.frombuffer(b"\0" + flat.tobytes(), np.uint64, offset=1)
        for masks in (cube, cube.T, cube[::2, ::-1, 1::3], np.broadcast_to(flat, (2, 120)), unaligned, flat[:0],
                      cube[:, :0], flat.astype(">u8"), flat.astype(np.int8), flat.astype(object), cube.tolist(), [],
                      range(9), 7, flat[7]):
            index = np.array(masks, dtype=np.intp)
            assert_array_equal(self.table.is_safe(masks), safe[index], strict=True)
            assert_array_equal(self.table.winning_moves(masks), wins[index], strict=True)

    def test_what_numpy_would_convert_in_silence_is_refused(self):
        for look_up in self.table.is_safe, self.table.winning_moves, self.table.winning_bits:
            for masks in (np.array([1.0]), [1, 2.0], np.array([True]), [True, 2], ["1"], "1", b"1", None, [[1], [1, 2]],
                          np.array([1], "m8[s]"), np.ma.array([1, 2], mask=[0, 1])):
                self.assertRaises(TypeError, look_up, masks)
            for masks in [-1], np.array([1, -1], np.int8), [2**64], [1, 2**63], np.array([1 << 16]):
                self.assertRaises(BadInput, look_up, masks)

    def test_a_counter_that_the_board_lacks_is_refused_with_its_index(self):
        self.assertRaisesRegex(BadInput, r"\b4\b", Table("o./oo").is_safe, [0, 1, 1, 1, 0b10])

    def test_piles_and_too_little_memory_are_refused(self):
        self.assertRaises(BadInput, Table, "3,4,5")
        self.assertRaises(nimtix.OutOfReach, Table, "6x6", solver=nimtix.Solver(memory=1 << 20))


class Samples(unittest.TestCase):
    def test_they_are_the_rows_of_the_command_line(self):
        for start, wanted, flags in (
                ("4x4", {}, []), ("10,20,30", {"safe": 0.5, "ending": "misere"}, ["--safe=0.5", "--misere"]),
                ("4x4", {"counters": (5, 9), "from_games": True}, ["--counters=5-9", "--from-games"]),
                ("3x3", {"counters": 2, "repeats": True, "safe": 0}, ["--counters=2", "--repeats", "--safe=0"])):
            drawn = nimtix.sample(start, 30, seed=5, **wanted)
            self.assertEqual(list(map(verdict, drawn)),
                             list(map(verdict_of_row, rows("sample", start, "--count=30", "--seed=5", *flags))))
            if drawn[0].position.is_board:
                masks, safe = nimtix.sample_masks(start, 30, seed=5, **wanted)
                self.assertEqual(list(zip(masks, safe)), [(row.position.mask, row.winner == "second") for row in drawn])

    def test_a_large_one_has_every_row_labelled(self):
        masks, safe = nimtix.sample_masks("4x4", 70_000, repeats=True)
        self.assertEqual(len(masks), 70_000)
        assert_array_equal(safe, Table("4x4").is_safe(masks))

    def test_a_short_one_warns(self):
        with self.assertWarns(nimtix.ShortSample):
            self.assertEqual(len(nimtix.sample("3x3", 10, counters=1)), 3)

    def test_options_that_do_not_fit_are_refused(self):
        for wanted in {"count": 0}, {"safe": 1.5}, {"safe": float("nan")}, {"counters": (1, 2, 3)}, {"seed": -1}:
            self.assertRaises(BadInput, nimtix.sample, "4x4", **{"count": 5, **wanted})
        self.assertRaises(TypeError, nimtix.sample, "4x4", 5, safe=True)
        self.assertRaises(BadInput, nimtix.sample_masks, "3,4,5", 5)
