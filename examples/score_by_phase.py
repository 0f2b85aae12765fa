"""Scores agents with the nimtix package: how often, from a won position, does a move keep the win?

    python3 score_by_phase.py [BOARD] [POSITIONS]

Replace `board_agent` or `nim_agent` with your own.
"""
import itertools
import sys
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

import nimtix

Masks = NDArray[np.uint64]
BoardAgent = Callable[[Masks, NDArray[np.bool_]], NDArray[np.intp]]
NimAgent = Callable[[Sequence[int], list[int]], int]

chance = np.random.default_rng(1)


def board_agent(masks: Masks, legal: NDArray[np.bool_]) -> NDArray[np.intp]:
    """An action id for each position. This one plays at random."""
    actions: NDArray[np.intp] = np.argmax(chance.random(legal.shape) + legal, axis=1)
    return actions


def score_by_phase(agent: BoardAgent, table: nimtix.Table, count: int) -> dict[str, tuple[int, int]]:
    """The wins kept and the positions tried in each third of the game, by the counters left."""
    full = sum(table.board.counters)
    phases = {"opening": (2 * full // 3 + 1, full), "middle": (full // 3 + 1, 2 * full // 3), "ending": (1, full // 3)}
    scores = {}
    for phase, counters in phases.items():
        # Repeats make the positions as frequent as they are in random games.
        masks = nimtix.sample_masks(table.board, count, seed=1, counters=counters, from_games=True, safe=0,
                                    repeats=True).masks
        legal = (masks[:, None] & table.moves) == table.moves
        kept = table.winning_moves(masks)[np.arange(len(masks)), agent(masks, legal)]
        scores[phase] = int(kept.sum()), len(masks)
    return scores


# OpenSpiel's "nim" starts from these piles, and is misere unless told otherwise; piles in nimtix are not.
# Its action is (take - 1) * piles + pile, with piles numbered from 0 and empty ones keeping their place.
OPEN_SPIEL_START = (1, 3, 5, 7)


def move_of_action(action: int, pile_count: int) -> str:
    take, pile = divmod(action, pile_count)
    return f"{pile + 1}:{take + 1}"


def action_of_move(move: str, pile_count: int) -> int:
    pile, take = map(int, move.split(":"))
    return (take - 1) * pile_count + pile - 1


def nim_agent(piles: Sequence[int], legal_actions: list[int]) -> int:
    """One of OpenSpiel's actions. This one plays at random."""
    return int(chance.choice(legal_actions))


def score_on_nim(agent: NimAgent) -> tuple[int, int]:
    """The wins kept and the positions tried, over every won position of OpenSpiel's default game."""
    kept = tried = 0
    for piles in itertools.product(*(range(pile + 1) for pile in OPEN_SPIEL_START)):
        solution = nimtix.solve(piles, ending="misere")
        if solution.winning_moves:
            legal = sorted(action_of_move(move, len(piles)) for move in solution.position.moves())
            kept += move_of_action(agent(piles, legal), len(piles)) in solution.winning_moves
            tried += 1
    return kept, tried


def main(board: str = "5x5", count: str = "1000") -> None:
    scores = score_by_phase(board_agent, nimtix.Table(board), int(count))
    for name, (kept, tried) in {**scores, "Nim": score_on_nim(nim_agent)}.items():
        print(f"{name}: kept the win in {kept} of {tried} won positions")


if __name__ == "__main__":
    main(*sys.argv[1:3])
