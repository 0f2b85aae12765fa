"""Nim's relatives from their definitions alone. A state is the piles and, in Fibonacci Nim, the limit."""
from functools import lru_cache

from brute_force import least_missing


def replaced(piles, index, *parts):
    return (*piles[:index], *parts, *piles[index + 1:])


def subtraction(amounts):
    def moves(piles, _):
        for i, pile in enumerate(piles):
            for amount in sorted(amounts):
                if amount <= pile:
                    yield f"{i + 1}:{amount}", (replaced(piles, i, pile - amount), None)
    return moves


def octal(code):
    def moves(piles, _):
        for i, pile in enumerate(piles):
            for amount, digit in enumerate(map(int, code.replace(".", ""))):
                left = pile - amount
                if left >= 0 and digit & (2 if left else 1):
                    yield f"{i + 1}:{amount}", (replaced(piles, i, left), None)
                for front in range(1, left if digit & 4 else 0):
                    yield f"{i + 1}:{amount}@{front}", (replaced(piles, i, front, left - front), None)
    return moves


def wythoff(piles, _):
    a, b = piles
    for amount in range(1, a + 1):
        yield f"1:{amount}", ((a - amount, b), None)
        if amount <= b:
            yield f"1:{amount}+2:{amount}", ((a - amount, b - amount), None)
    for amount in range(1, b + 1):
        yield f"2:{amount}", ((a, b - amount), None)


def fibonacci(piles, limit):
    (pile,) = piles
    for amount in range(1, (min(limit, pile) if limit else pile - 1) + 1):
        yield f"1:{amount}", ((pile - amount,), min(2 * amount, pile - amount))


def written(state):
    piles, limit = state
    return ",".join(map(str, piles)) + (f"@{limit}" if limit else "")


def valuer(moves, misere):
    """A function from a state to its Grundy value."""
    @lru_cache(maxsize=None)
    def value(piles, limit):
        options = {valued(after) for _, after in moves(piles, limit)}
        return least_missing(options) if options else int(misere)

    def valued(state):
        return value(tuple(sorted(state[0])), state[1])
    return valued
