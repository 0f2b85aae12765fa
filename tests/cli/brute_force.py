"""Answers to exercises, from the definitions alone."""
import itertools
from functools import lru_cache

FINGERS = ["thumb", "index", "middle", "ring", "little"]


def least_missing(values):
    return min(set(range(len(values) + 1)) - values)


def pile_moves(piles, moore, limit):
    for count in range(1, moore + 1):
        for chosen in itertools.combinations(range(len(piles)), count):
            for amounts in itertools.product(*(range(1, min(piles[i], limit or 99) + 1) for i in chosen)):
                taken = dict(zip(chosen, amounts))
                yield ("+".join(f"{i + 1}:{n}" for i, n in taken.items()),
                       tuple(sorted(size - taken.get(i, 0) for i, size in enumerate(piles))))


@lru_cache(None)
def piles_safe(piles, misere, moore, limit):
    if not any(piles):
        return not misere
    return not any(piles_safe(after, misere, moore, limit) for _, after in pile_moves(piles, moore, limit))


@lru_cache(None)
def board_safe(left, misere, runs):
    if not left:
        return not misere
    return not any(run <= left and board_safe(left - run, misere, runs) for run in runs)


def judged_moves(exercise, legal_runs):
    """Each legal move, and whether it wins. `legal_runs` gives the moves of a board."""
    rules, position = exercise["rules"], exercise["position"]
    misere = rules["ending"] == "misere"
    if position.replace(",", "").isdigit():
        moves = pile_moves(tuple(map(int, position.split(","))), rules["moore"], rules["max_take"])
        return {move: piles_safe(after, misere, rules["moore"], rules["max_take"]) for move, after in moves}
    runs = {move: frozenset(move.split("-")) for move in legal_runs(position)}
    left, every = frozenset().union(*runs.values()), frozenset(runs.values())
    return {move: board_safe(left - run, misere, every) for move, run in runs.items()}


def totals(piles):
    return [sum(size >> column & 1 for size in piles) for column in reversed(range(max(piles).bit_length()))]


def is_safe(piles):
    return piles_safe(tuple(sorted(piles)), False, 1, None)


def answers(exercise, legal_runs):
    task, numbers = exercise["task"], exercise["numbers"]
    if task in ("move", "side"):
        winning = [move for move, wins in judged_moves(exercise, legal_runs).items() if wins]
        return winning if task == "move" else ["first" if winning else "second"]
    piles = [int(size) for size in exercise.get("position", "0").split(",")]
    if task == "fingers":
        bent = [name for name, total in zip(FINGERS, ([0] * 5 + totals(piles))[-5:]) if total % 2]
        return [" and ".join(filter(None, [", ".join(bent[:-1]), *bent[-1:]])) or "none"]
    if task == "odd-column":
        piles[numbers[0] - 1] = numbers[1]
        return [str(2 ** i) for i, total in enumerate(reversed(totals(piles))) if total % 2]
    return [str(answer) for answer in {
        "place-value": lambda: [numbers[1] * 10 ** str(numbers[0])[::-1].index(str(numbers[1]))],
        "from-binary": lambda: numbers,
        "to-binary": lambda: [f"{numbers[0]:b}"],
        "table-from-binary": lambda: [" ".join(map(str, numbers))],
        "table-to-binary": lambda: [" ".join(f"{number:b}" for number in numbers)],
        "largest-power": lambda: [max(2 ** i for i in range(9) if 2 ** i <= numbers[0])],
        "digit-count": lambda: [len(f"{numbers[0]:b}")],
        "totals": lambda: [" ".join(map(str, totals(piles)))],
        "balanced": lambda: ["yes" if is_safe(piles) else "no"],
        "row-edit": lambda: [piles[numbers[0] - 1] - numbers[1]],
        "safe-pile": lambda: [size for size in range(32) if is_safe([*piles, size])],
        "safe-count": lambda: [sum(map(is_safe, itertools.product(range(numbers[1], numbers[2] + 1),
                                                                  repeat=numbers[0])))],
    }[task]()]
