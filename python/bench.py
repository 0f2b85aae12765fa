"""Usage: bench.py NIMTIX [RUNS]

Times a million positions from random games of 6x6, with all their winning moves and the table included, against the
baseline. Each time is the best of RUNS.
"""
import json
import subprocess
import sys
import time

import numpy as np
from numpy.typing import NDArray

import nimtix

POSITIONS = 1_000_000


def baseline(program: str) -> float:
    census = subprocess.check_output([program, "census", "5x5", "--kernel", "plain", "--json", "--quiet"])
    return float(json.loads(census)["seconds"])


def label(masks: NDArray[np.uint64]) -> tuple[float, float, float]:
    """The seconds in all, those for the table, and those of the processors. A new solver knows nothing yet."""
    start, start_of_work = time.perf_counter(), time.process_time()
    table = nimtix.Table("6x6", solver=nimtix.Solver())
    built = time.perf_counter()
    table.winning_moves(masks)
    return time.perf_counter() - start, built - start, time.process_time() - start_of_work


def main(program: str, runs: str = "3") -> None:
    masks = nimtix.sample_masks("6x6", POSITIONS, seed=1, repeats=True, solver=nimtix.Solver()).masks
    plain = min(baseline(program) for _ in range(int(runs)))
    seconds, table, work = min(label(masks) for _ in range(int(runs)))
    print(f"Python, {len(masks):,} positions of 6x6 with all winning moves: {seconds:.2f} s, "
          f"{seconds / plain:.2f} baselines of {plain:.2f} s (table {table:.2f} s; processor time {work:.2f} s)")


if __name__ == "__main__":
    main(*sys.argv[1:])
