"""The language is each thread's own, and changes only words."""
import locale
import os
import subprocess
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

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

    def use_a_decimal_comma(self):
        """Builds a locale, since few machines have one installed. localedef complains of all that it lacks."""
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        codes = "".join(f"<U{code:04X}> \\x{code:02x}\n" for code in range(128))
        (folder / "ascii").write_text(f"CHARMAP\n{codes}END CHARMAP\n")
        (folder / "source").write_text('LC_NUMERIC\ndecimal_point ","\nthousands_sep "."\ngrouping 3\nEND LC_NUMERIC\n')
        subprocess.run(["localedef", "-c", "-f", folder / "ascii", "-i", folder / "source", folder / "comma"],
                       capture_output=True)
        self.enterContext(mock.patch.dict(os.environ, LOCPATH=str(folder)))
        self.addCleanup(locale.setlocale, locale.LC_NUMERIC, locale.setlocale(locale.LC_NUMERIC))
        locale.setlocale(locale.LC_NUMERIC, "comma")
        self.assertEqual(locale.str(1.5), "1,5")

    def test_numbers_ignore_the_locale_of_the_program(self):
        picture = nimtix.Position("hexagon:3").svg()
        self.use_a_decimal_comma()
        self.assertEqual(nimtix.Position("hexagon:3").svg(), picture)
        self.assertEqual(nimtix.sample_masks("4x4", 8, safe=0.25).safe.sum(), 2)
        for memory, shown in (1024, "1"), (1075, "1.05"), (1536, "1.5"), (10239, "10"), (17100, "16.7"), (10**6, "977"):
            self.assertRegex(nimtix.solve("8x8", solver=nimtix.Solver(memory=memory)).reason, f" is {shown} KiB$")

    def test_another_thread_keeps_english(self):
        english = self.refusal()
        with nimtix.language("es"), ThreadPoolExecutor(1) as pool:
            self.assertEqual(pool.submit(self.refusal).result(), english)
