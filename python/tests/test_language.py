"""The language is each thread's own, and changes only words."""
import unittest
from concurrent.futures import ThreadPoolExecutor

from support import rows

import nimtix


class Language(unittest.TestCase):
    def refusal(self):
        with self.assertRaises(nimtix.BadInput) as caught:
            nimtix.solve("3 -4")
        return str(caught.exception)

    def test_each_language_has_its_own_errors_and_reasons_and_the_same_answers(self):
        said = set()
        for code in nimtix.LANGUAGES:
            with nimtix.language(code):
                said |= {self.refusal(), nimtix.solve("8x8", solver=nimtix.Solver(memory=1 << 20)).reason}
                solution = nimtix.solve("3,4,5")
                self.assertEqual((solution.winner, solution.winning_moves), ("first", ("1:2",)))
                self.assertEqual(nimtix.get_language(), rows("worksheet", "--lang", code)[0]["language"])
        self.assertEqual(len(said), 2 * len(nimtix.LANGUAGES))
        self.assertLessEqual({"en", "es", "de"}, set(nimtix.LANGUAGES))

    def test_a_block_puts_the_language_back_even_after_an_error(self):
        self.addCleanup(nimtix.set_language, "en")
        nimtix.set_language("de-AT")
        with self.assertRaises(nimtix.BadInput), nimtix.language("es"):
            nimtix.solve("3 -4")
        self.assertEqual(nimtix.get_language(), "de")

    def test_an_unknown_language_is_refused_and_changes_nothing(self):
        with self.assertRaisesRegex(nimtix.BadInput, "tlh.*de"):
            nimtix.set_language("tlh")
        self.assertRaises(TypeError, nimtix.set_language, None)
        self.assertEqual(nimtix.get_language(), "en")

    def test_another_thread_keeps_english(self):
        english = self.refusal()
        with nimtix.language("es"), ThreadPoolExecutor(1) as pool:
            self.assertEqual(pool.submit(self.refusal).result(), english)
