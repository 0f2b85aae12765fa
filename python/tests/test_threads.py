"""Ctrl-C, the GIL, and objects that threads share."""
import os
import signal
import sys
import threading
import traceback
import unittest
from concurrent.futures import ThreadPoolExecutor

import numpy as np

import nimtix


def interrupt_within(name, give_up):
    """Sends SIGINT once the main thread is inside that function of the library, which needs the GIL to be free."""
    while not give_up.wait(0.001):
        frame = sys._current_frames()[threading.main_thread().ident]
        if frame.f_code.co_name == "call" and getattr(frame.f_locals.get("function"), "__name__", "") == name:
            os.kill(os.getpid(), signal.SIGINT)
            return


class Stopping(unittest.TestCase):
    def expect_ctrl_c_to_stop(self, name, work):
        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
        # Python then never takes the GIL from a thread that has not released it.
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)
        give_up = threading.Event()
        keyboard = threading.Thread(target=interrupt_within, args=(name, give_up))
        keyboard.start()
        try:
            work()
            self.fail("the call ran to its end")
        except KeyboardInterrupt:
            self.assertIn("_report_progress", traceback.format_exc(), "it was raised only after the call")
        finally:
            give_up.set()
            keyboard.join()

    def test_ctrl_c_stops_a_long_call_and_leaves_the_solver_usable(self):
        solver = nimtix.Solver(kernel="plain", threads=1)
        for name, work in (("nimtix_table_new", lambda: nimtix.Table("5x5", solver=solver)),
                           ("nimtix_solve", lambda: nimtix.solve(".oooo/ooooo/ooooo/ooooo/ooooo", solver=solver))):
            self.expect_ctrl_c_to_stop(name, work)
            self.assertEqual(nimtix.solve("4x4", solver=solver).winner, "second")

    def test_an_exception_from_progress_stops_the_call_and_is_raised(self):
        reports = []

        def fail_once(stage, fraction):
            reports.append((stage, fraction))
            if len(reports) == 1:
                raise TimeoutError

        solver = nimtix.Solver(kernel="plain", progress=fail_once)
        self.assertRaises(TimeoutError, nimtix.Table, "4x5", solver=solver)
        [(stage, fraction)] = reports
        self.assertTrue(stage and 0 <= fraction < 1)
        self.assertTrue(nimtix.Table("4x4", solver=solver).is_safe(0xFFFF))

    def test_a_solver_refuses_to_be_used_from_its_own_progress(self):
        solver = nimtix.Solver(kernel="plain", progress=lambda *_: nimtix.solve("3,4", solver=solver))
        self.assertRaisesRegex(RuntimeError, "within", nimtix.Table, "4x5", solver=solver)


class Sharing(unittest.TestCase):
    def test_threads_share_a_solver_and_a_table(self):
        solver, table = nimtix.Solver(), nimtix.Table("4x4", ending="normal")
        masks = np.random.default_rng(2).integers(0, 1 << 16, 400)

        def agree(mask):
            return (nimtix.solve(table.board.with_mask(mask), solver=solver).winner == "second") == table.is_safe(mask)
        with ThreadPoolExecutor(4) as pool:
            self.assertTrue(all(pool.map(agree, masks)))

    def test_threads_share_a_game(self):
        game = nimtix.Game("200", second="person")
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda _: (game.play("1:1"), game.position), range(200)))
        self.assertEqual((len(game.moves), game.winner), (200, "second"))
