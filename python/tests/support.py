"""The command line, which NIMTIX names, as a second front end to compare with."""
import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def output(*arguments, given=""):
    return subprocess.check_output([os.environ["NIMTIX"], *map(str, arguments)], input=given, text=True)


def rows(*arguments, given=""):
    return [json.loads(line) for line in output(*arguments, "--json", given=given).splitlines()]


def verdict_of_row(row):
    return row["position"], row["winner"], tuple(move["move"] for move in row["winning_moves"])


def verdict(solution):
    return str(solution.position), solution.winner, solution.winning_moves
