"""nimtix-mpi on loopback, against one process."""
import json
import os
import signal
import subprocess
from pathlib import Path

from support import NIMTIX, Case, wait_for_blocks

PROGRAM = NIMTIX + "-mpi"
LAUNCH = [os.environ["MPIEXEC"], "-launcher", "fork", "-hosts", "127.0.0.1", "-iface", "lo"]


def descendants(parent):
    children = Path(f"/proc/{parent}/task/{parent}/children").read_text().split()
    return [pid for child in children for pid in [int(child), *descendants(child)]]


class Ranks(Case):
    def launch(self, *each_rank):
        words = [word for rank in each_rank for word in (":", "-n", "1", PROGRAM, "census", *rank, "--json")]
        return subprocess.Popen(LAUNCH + words[1:], cwd=self.folder, env={**self.env, "UCX_TLS": "self,sm"},
                                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                                text=True)

    def census(self, *each_rank, code=0):
        job = self.launch(*each_rank)
        out, err = job.communicate(timeout=600)
        self.assertEqual(job.returncode, code, out + err)
        return err if code else json.loads(out)

    def test_any_number_of_ranks_counts_as_one_process_does(self):
        for words in (("5x6",), ("3x3",), ("triangle:7", "--normal", "--threads", "2")):
            expected = self.json("census", *words)["safe_by_counters"]
            for ranks in range(1, 5):
                answer = self.census(*[words] * ranks)
                self.assertEqual((answer["ranks"], answer["safe_by_counters"]), (ranks, expected))

    def test_ranks_with_a_folder_each_resume_after_one_is_killed(self):
        expected = self.json("census", "3x11")["safe_by_counters"]
        for ranks in range(1, 5):
            folders = [self.folder / f"{rank}-of-{ranks}" for rank in range(ranks)]
            words = [("3x11", "--memory", "32M", "--threads", "1", "--kernel", "portable", "--work-dir", str(folder))
                     for folder in folders]
            job = self.launch(*words)
            wait_for_blocks(folders[-1], 2)
            os.kill(descendants(job.pid)[-1], signal.SIGKILL)
            job.communicate(timeout=60)
            self.assertNotEqual(job.returncode, 0)
            answer = self.census(*words)
            self.assertEqual(answer["safe_by_counters"], expected)
            self.assertTrue(0 < answer["reused_blocks"] < answer["blocks"])
            for folder in folders:
                self.assertAlmostEqual(wait_for_blocks(folder, 0) / answer["blocks"], 1 / ranks, delta=0.02)

    def test_a_shared_folder_moves_between_one_process_and_ranks(self):
        words = ("5x6", "--work-dir", "work")
        answer = self.census(*[words] * 3)
        self.assertEqual(self.json("census", *words, "--verify", "--samples", 9999)["reused_blocks"],
                         answer["blocks"])
        os.truncate(self.folder / "work" / "nimtix-blocks.bin", answer["bytes"] // 2)
        self.assertEqual(self.census(words, words)["safe_by_counters"], answer["safe_by_counters"])

    def test_one_rank_that_fails_stops_all_with_its_reason(self):
        self.assertIn("rank 1: its share", self.census(("5x6",), ("5x6", "--memory", "1M"), code=3))
        self.assertIn("differ", self.census(("5x6",), ("5x6", "--normal"), code=2))
        self.assertIn("absent", self.census(("5x6",), ("-f", "absent"), code=1))
