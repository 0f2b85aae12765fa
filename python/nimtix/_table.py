"""Every position of a board, looked up by the array."""
import functools
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._calls import count_or_default, make, options, whole
from ._errors import BadInput
from ._native import ffi, lib
from ._position import Position, PositionLike, Rule, as_position
from ._solver import Solver, solver_or_default
from ._watch import Watch

Masks: TypeAlias = NDArray[np.uint64]


def _as_masks(given: ArrayLike) -> Masks:
    """A copy, so that no other thread can change the masks once they are checked."""
    if isinstance(given, np.ma.MaskedArray):
        raise TypeError("masks must not be a masked array, whose hidden entries would be answered too")
    if isinstance(given, (bytes, bytearray)):
        raise TypeError(f"masks must be integers, not {type(given).__name__}")
    # Left to itself NumPy reads [True, 2] as integers, and [1, 2**63] as floats.
    array: NDArray[Any] = np.asarray(given) if hasattr(given, "__array__") else np.array(given, dtype=object)
    if array.dtype == object or array.size == 0:
        return np.array([whole(mask, "a mask") for mask in array.flat], dtype=np.uint64).reshape(array.shape)
    if array.dtype.kind not in "iu":
        raise TypeError(f"masks must be integers, not {array.dtype}")
    if array.dtype.kind == "i" and array.min() < 0:
        raise BadInput(f"a mask must not be negative, as {array.min()} is")
    return np.array(array, dtype=np.uint64, order="C")


class Table:
    """Every subset of a board's counters, solved once. It never changes, and threads may read it at once.

    Bit i of a mask is counter i + 1. Masks are integers, in an array of any shape. `threads` defaults to the solver's.
    """

    def __init__(self, board: PositionLike, /, *, solver: Solver | None = None, **rules: Rule) -> None:
        self._board = as_position(board, rules)
        self._handle = make("table", lib.nimtix_table_new, self._board._handle, through=solver_or_default(solver)._call)
        moves = ffi.buffer(lib.nimtix_table_moves(self._handle), 8 * lib.nimtix_table_move_count(self._handle))
        self._moves: Masks = np.frombuffer(bytes(moves), dtype=np.uint64)

    @property
    def board(self) -> Position:
        return self._board

    @property
    def moves(self) -> Masks:
        """Each move as a mask, read-only. Its index is its action id."""
        return self._moves

    @functools.cached_property
    def move_names(self) -> tuple[str, ...]:
        """The same moves as text, such as "5-6"."""
        return tuple(self._board.moves())

    @property
    def nbytes(self) -> int:
        return int(lib.nimtix_table_bytes(self._handle))

    def is_safe(self, masks: ArrayLike, *, threads: int | None = None) -> NDArray[np.bool_]:
        """Whether the player about to move loses, in the shape of `masks`."""
        return self._look_up(lib.nimtix_table_is_safe, masks, (), "bool[]", threads).view(np.bool_)

    def winning_moves(self, masks: ArrayLike, *, threads: int | None = None) -> NDArray[np.bool_]:
        """Whether each move is legal and wins, along a new last axis."""
        each = (len(self._moves),)
        return self._look_up(lib.nimtix_table_winning_moves, masks, each, "bool[]", threads).view(np.bool_)

    def winning_bits(self, masks: ArrayLike, *, threads: int | None = None) -> NDArray[np.uint8]:
        """The same in an eighth of the memory, as `numpy.packbits(..., axis=-1, bitorder="little")` gives it."""
        each = ((len(self._moves) + 7) // 8,)
        return self._look_up(lib.nimtix_table_winning_bits, masks, each, "uint8_t[]", threads)

    def _look_up(self, function: Callable[..., int], given: ArrayLike, each: tuple[int, ...], kind: str,
                 threads: int | None) -> NDArray[np.uint8]:
        masks, watch = _as_masks(given), Watch()
        answers = np.empty(masks.shape + each, dtype=np.uint8)
        limits = options("lookup_options", threads=count_or_default(threads, "threads"), **watch.fields)
        watch.call(function, self._handle, ffi.from_buffer("uint64_t[]", masks), masks.size, limits,
                   ffi.from_buffer(kind, answers))
        return answers

    def __repr__(self) -> str:
        return f"<Table of {self._board!r}: {len(self._moves)} moves, {self.nbytes:,} bytes>"
