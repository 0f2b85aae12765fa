"""Seeded positions with proved labels: the rows of `nimtix sample`."""
import warnings
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._calls import Call, Pointer, encoded, make, optional, options, whole
from ._errors import BadInput
from ._native import ffi, lib
from ._position import Position, PositionLike, Rule, as_position
from ._solution import Solution, read_solution
from ._solver import Result, Solver, solver_or_default

Counters: TypeAlias = int | tuple[int, int] | None

_MASKS_AT_ONCE = 1 << 16


class ShortSample(UserWarning):
    """A sample ended short of its count."""


class MaskSample(NamedTuple):
    masks: NDArray[np.uint64]
    safe: NDArray[np.bool_]


def _counters_text(counters: Counters) -> str | None:
    if isinstance(counters, tuple):
        if len(counters) != 2:
            raise BadInput(f"counters must be a number or a pair (fewest, most), not {counters}")
        return "-".join(str(whole(end, "counters")) for end in counters)
    if isinstance(counters, (list, range)):
        raise TypeError(f"counters must be a number or a tuple (fewest, most), not {type(counters).__name__}")
    return None if counters is None else str(whole(counters, "counters"))


def _share_text(safe: float | None) -> str | None:
    if isinstance(safe, (bool, np.bool_, str)):
        raise TypeError(f"safe must be a share from 0 to 1, not {type(safe).__name__}")
    return None if safe is None else np.format_float_positional(float(safe), trim="-")


def _draw(read: Callable[[Pointer, Call], Result], start: Position, count: int, seed: int, counters: Counters,
          safe: float | None, games: bool, repeats: bool, given: Solver | None) -> Result:
    solver = solver_or_default(given)
    texts = {name: ffi.new("char[]", encoded(text, name))
             for name, text in (("counters", _counters_text(counters)), ("safe", _share_text(safe))) if text}
    wanted = options("sample_options", count=whole(count, "count", least=1), seed=whole(seed, "seed"),
                     games=bool(games), repeats=bool(repeats), **texts)

    def draw() -> tuple[Result, str | None]:
        watched = solver._watch.call
        with make("sample", lib.nimtix_sample_new, solver._handle, start._handle, wanted, through=watched) as stream:
            return read(stream, watched), optional(lib.nimtix_sample_reason(stream))

    rows, reason = solver._alone(draw)
    if reason:
        warnings.warn(reason, ShortSample, stacklevel=3)
    return rows


def _read_solutions(stream: Pointer, watched: Call) -> list[Solution]:
    rows: list[Solution] = []
    while True:
        slot = ffi.new("nimtix_position **")
        try:
            found = make("solution", lib.nimtix_sample_next, stream, slot, through=watched)
        finally:
            position = ffi.gc(slot[0], lib.nimtix_position_free)
        if not found:
            return rows
        rows.append(read_solution(found, Position._owning(position)))


def _read_masks(stream: Pointer, watched: Call) -> MaskSample:
    masks: list[NDArray[np.uint64]] = []
    safe: list[NDArray[np.bool_]] = []
    count = ffi.new("size_t *", _MASKS_AT_ONCE)
    while count[0] == _MASKS_AT_ONCE:
        more = MaskSample(np.empty(_MASKS_AT_ONCE, np.uint64), np.empty(_MASKS_AT_ONCE, np.bool_))
        watched(lib.nimtix_sample_masks, stream, ffi.from_buffer("uint64_t[]", more.masks),
                ffi.from_buffer("bool[]", more.safe), _MASKS_AT_ONCE, count)
        masks.append(more.masks[:count[0]])
        safe.append(more.safe[:count[0]])
    return MaskSample(np.concatenate(masks), np.concatenate(safe))


def sample(start: PositionLike, /, count: int, *, seed: int = 0, counters: Counters = None, safe: float | None = None,
           from_games: bool = False, repeats: bool = False, solver: Solver | None = None,
           **rules: Rule) -> list[Solution]:
    """Positions that follow from `start`, each with every winning move. The same seed gives the same rows.

    They come from random games, or by number of `counters`: one number, or (fewest, most). With `from_games` too,
    they come from random games while that many are left. `safe` is the share of safe ones, from 0 to 1. None comes
    twice, even up to symmetry, unless `repeats` is set. If there are too few, it warns with ShortSample.
    """
    return _draw(_read_solutions, as_position(start, rules), count, seed, counters, safe, from_games, repeats, solver)


def sample_masks(start: PositionLike, /, count: int, *, seed: int = 0, counters: Counters = None,
                 safe: float | None = None, from_games: bool = False, repeats: bool = False,
                 solver: Solver | None = None, **rules: Rule) -> MaskSample:
    """The rows of `sample` for a board, much faster, as arrays of masks and of whether each is safe."""
    return _draw(_read_masks, as_position(start, rules), count, seed, counters, safe, from_games, repeats, solver)
