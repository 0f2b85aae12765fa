"""A search with a work folder, as a researcher meets it. test_search_folder.c kills one."""
import shutil
import subprocess

from support import DATA, Case, limited, posix_only

VALUE = ("--game", "cram", "--grundy", "--moves", "0")
IN_WORK = ("--work-dir", "work")
SMALL = ("solve", "3x11", *VALUE, *IN_WORK)


class SavedSearches(Case):
    def contents(self):
        return {path.name: path.read_bytes() for path in (self.folder / "work").iterdir()}

    def test_other_threads_memory_kernel_and_positions_get_the_answers_of_a_fresh_search(self):
        for ending in ("--normal", "--misere"):
            for words in ((), ("--threads", 1, "--memory", "16M", "--kernel", "portable"), ("--after", "1-2")):
                asked = ("solve", "5x7", *VALUE, ending)
                self.assertEqual(self.json(*asked, *words, *IN_WORK)["grundy"], self.json(*asked, *words)["grundy"])
            self.assertEqual(set(self.contents()), {"nimtix-search.txt", "nimtix-search.bin"})
            shutil.rmtree(self.folder / "work")

    def test_another_question_or_a_damaged_file_is_refused_and_left_as_it_is(self):
        self.nimtix(*SMALL)
        sound = self.contents()
        for other in (("3x10", *VALUE), ("3x11", *VALUE, "--misere"), ("3x11", "--normal"), ("3,4,5",)):
            self.refused("the work folder holds 3x11", "solve", *other, *IN_WORK)
        self.assertEqual(self.contents(), sound)
        table, manifest = sound["nimtix-search.bin"], sound["nimtix-search.txt"]
        flipped = (table[:at] + bytes([table[at] ^ 1]) + table[at + 1:] for at in (0, 9, 5000, len(table) - 1))
        for name, changed, cause in (*(("bin", data, "damaged") for data in (*flipped, table[:-16], b"")),
                                     ("txt", manifest.replace(b"search 1", b"search 2"), "too new"),
                                     ("txt", manifest.replace(b"normal", b"misere"), "checksum")):
            (self.folder / f"work/nimtix-search.{name}").write_bytes(changed)
            before = self.contents()
            self.refused(cause, *SMALL, code=1)
            self.assertEqual(self.contents(), before)

    @posix_only
    def test_a_full_disk_ends_cleanly(self):
        self.refused("go on from what was saved", *SMALL, code=1, preexec_fn=limited("RLIMIT_FSIZE", 1000))
        self.assertLessEqual(set(self.contents()), {"nimtix-search.txt", "nimtix-search.bin"})
        self.assertEqual(self.json(*SMALL), self.json("solve", "3x11", *VALUE))

    @posix_only
    def test_a_second_run_at_once_is_refused(self):
        first = self.start("solve", "--batch", *VALUE, *IN_WORK, "--json", stdin=subprocess.PIPE,
                           stdout=subprocess.PIPE)
        first.stdin.write(b"3x11\n")
        first.stdin.flush()
        self.assertIn(b'"grundy"', first.stdout.readline())
        self.refused("in use", *SMALL, code=1)

    def test_a_refusal_offers_a_folder_only_where_that_would_help(self):
        self.assertRegex(self.out("solve", "2x30", "--memory", "2M", code=3), r"--work-dir DIR(?s:.*) is \d+ days on")
        self.assertNotIn("--work-dir", self.out("solve", "triangle:10", "--memory", "2M", code=3))

    def test_a_version_1_folder_gives_its_answer(self):
        shutil.copytree(DATA / "formats" / "search-v1", self.folder / "work")
        self.assertEqual(self.json("solve", "2x15", *VALUE, *IN_WORK), self.json("solve", "2x15", *VALUE))

    def test_each_board_of_a_conjecture_has_its_own_folder(self):
        rows = self.rows("conjecture", "2x4", "2x16", "--memory", "32M", *IN_WORK)
        self.assertEqual([row["winner"] for row in rows], ["second", "second"])
        self.assertEqual([path.name for path in (self.folder / "work").iterdir()], ["2x16"])
