"""Words typed at a prompt: the reader's own, and the English ones in every language."""
import re

from support import Case


class TypedWords(Case):
    def played(self, language, *typed):
        return self.out("play", "3,4,5", "--players", 2, "--lang", language, stdin="\n".join(typed) + "\n")

    def saved(self, language, *typed):
        return re.search(r"^moves:.*", self.played(language, *typed), re.M)[0]

    def test_a_game_takes_the_readers_words_and_the_english_ones(self):
        for language, *typed in [
                ("en", "take two from the first pile", "one from pile 2", "undo", "save -", "quit"),
                ("es", "quito 2 del montón 1", "una del segundo", "DESHACER", "guardar -", "salir", "1:1"),
                ("de", "nimm zwei vom ersten Haufen", "einen von Haufen 2", "zurueck", "Speichern -", "Ende"),
                ("de", "2 from 1", "2:1", "undo", "save -", "q")]:
            self.assertEqual(self.saved(language, *typed), "moves: 1:2")

    def test_every_command_that_help_lists_is_obeyed(self):
        for language, first in [("es", "deshacer"), ("de", "zurück")]:
            listed = re.findall(r"^  ([^\W\d]+) +\w\w", self.played(language, "?"), re.M)[-9:]
            self.assertEqual(listed[0], first)
            for own, english in zip(listed, "undo redo hint moves save swap steps help quit".split(), strict=True):
                said = [re.sub(rf"> {word} -$", ">", self.played(language, "1:1", f"{word} -", "2:1"), flags=re.M)
                        for word in (own, english)]
                self.assertEqual(*(re.sub(r"seed: \d+", "", words) for words in said))

    def test_a_slip_is_answered_with_the_readers_word(self):
        self.assertRegex(self.played("es", "desacer"), r"> desacer\n.*deshacer")

    def test_a_lesson_keeps_the_same_progress_whatever_is_typed_for_it(self):
        kept = set()
        for language, *typed in [("en", "chapter 2", "skip", "skip", "back", "more", "hint", "quit", "skip"),
                                 ("es", "chapter 2", "next", "skip", "back", "more", "hint", "quit", "skip"),
                                 ("es", "capitulo 2", "saltar", "saltar", "Atrás", "más", "pista", "salir", "skip"),
                                 ("de", "Kapitel 2", "weiter", "weiter", "zurück", "mehr", "Tipp", "Ende", "skip")]:
            path = self.folder / f"{language}-{typed[0]}"
            self.out("lesson", "--progress", path, "--seed", 1, "--lang", language, stdin="\n".join(typed) + "\n")
            kept.add(path.read_text("utf-8"))
        self.assertEqual(len(kept), 1)
        self.assertRegex(kept.pop(), r"chapter: equal-piles\n(?s:.*)begun: fresh.*\nhint:")

    def test_a_file_is_replaced_on_the_readers_yes(self):
        for language, word, replaced in [("es", "s", True), ("es", "no", False), ("de", "Ja", True), ("de", "y", True)]:
            (self.folder / "old").write_text("mine")
            self.played(language, "save old", word)
            self.assertEqual((self.folder / "old").read_text() != "mine", replaced)

    def test_a_list_of_moves_is_read_in_the_readers_words(self):
        for language, game, typed, usual in [
                ("es", "3,4,5", "2 del montón 1, 1 del montón 3", "1:2 3:1"),
                ("es", "3,4,5", "1. 2 del montón 1 2. 1 del montón 3\n3. 2:1", "1:2 3:1 2:1"),
                ("es", "3,4,5", "2 from 1 1 from pile 3", "1:2 3:1"),
                ("de", "3,4,5", "1:2 eins von Haufen 3; 2 von Haufen 2", "1:2 3:1 2:2"),
                ("de", "9", "2 von Haufen 1\n3 von Haufen 1", "2 3"),
                ("de", "3,4,5 --moore 3", "1 von Haufen 1, 1 von Haufen 2 und 2 von Haufen 3", "1:1+2:1+3:2")]:
            with self.subTest(typed):
                self.assertEqual(*(self.out("review", *game.split(), "--after", moves, "--lang", language)
                                   for moves in (typed, usual)))

    def test_the_21_game_is_headed_by_its_name(self):
        for flags, heading in [("--max-take 3 --misere", "The 21 game ("), ("--max-take 3", "Nim 21 ("),
                               ("--misere", "Nim 21 (")]:
            self.assertIn(heading, self.out("play", 21, *flags.split(), stdin="quit\n"))
