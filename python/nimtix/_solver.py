"""Solvers, and solving one position."""
import threading
from collections.abc import Callable
from typing import Literal, TypeVar

from ._calls import borrowed, count_or_default, encoded, make, options, whole
from ._native import ffi, lib
from ._position import PositionLike, Rule, as_position
from ._solution import Solution, read_solution
from ._watch import Progress, Watch

Result = TypeVar("Result")

_this_thread = threading.local()


class Solver:
    """Limits to work within, and a cache of what has been computed. Threads that share one take turns.

    By default it has a thread for each processor, and three quarters of the available `memory`, in bytes.
    `progress(stage, fraction)` is called up to 20 times a second in long work; an exception from it stops the call.
    """

    def __init__(self, *, threads: int | None = None, memory: int | None = None, kernel: str | None = None,
                 progress: Progress | None = None) -> None:
        self._watch, self._lock, self._busy = Watch(progress), threading.RLock(), False
        name = ffi.NULL if kernel is None else ffi.new("char[]", encoded(kernel, "kernel"))
        self._handle = make("solver", lib.nimtix_solver_new, options(
            "solver_options", threads=count_or_default(threads, "threads"), memory=count_or_default(memory, "memory"),
            kernel=name, **self._watch.fields))

    @property
    def threads(self) -> int:
        return int(lib.nimtix_solver_threads(self._handle))

    @property
    def memory(self) -> int:
        return int(lib.nimtix_solver_memory(self._handle))

    @property
    def kernel(self) -> str:
        return borrowed(lib.nimtix_solver_kernel(self._handle))

    def _alone(self, job: Callable[[], Result]) -> Result:
        """Does a job while nothing else uses the solver."""
        with self._lock:
            if self._busy:
                raise RuntimeError("a Solver cannot be used from within one of its own calls")
            try:
                self._busy = True
                return job()
            finally:
                self._busy = False

    def _call(self, function: Callable[..., int], *arguments: object) -> None:
        """Calls a function that takes the solver first."""
        self._alone(lambda: self._watch.call(function, self._handle, *arguments))

    def __repr__(self) -> str:
        return f"Solver(threads={self.threads}, memory={self.memory}, kernel={self.kernel!r})"


def solver_or_default(solver: Solver | None) -> Solver:
    """Each thread has a default solver of its own, so that none waits for another."""
    if solver is not None:
        return solver
    if not hasattr(_this_thread, "solver"):
        _this_thread.solver = Solver()
    default: Solver = _this_thread.solver
    return default


def solve(position: PositionLike, /, *, moves: int | Literal["all"] = lib.NIMTIX_DEFAULT_MOVES, grundy: bool = False,
          genus: bool = False, canonical: bool = False, remoteness: bool = False, every_move: bool = False,
          solver: Solver | None = None, **rules: Rule) -> Solution:
    """Who wins, with up to `moves` winning moves and the values asked for. Beyond reach, the winner is "unknown"."""
    start = as_position(position, rules)
    most = lib.NIMTIX_ALL_MOVES if moves == "all" else whole(moves, "moves")
    values = {lib.NIMTIX_GENUS: genus, lib.NIMTIX_CANONICAL: canonical, lib.NIMTIX_REMOTENESS: remoteness,
              lib.NIMTIX_EVERY_MOVE: every_move}
    wanted = options("solve_options", max_moves=most, no_moves=most == 0, grundy=bool(grundy),
                     values=sum(value for value, asked in values.items() if asked))
    found = make("solution", lib.nimtix_solve, start._handle, wanted, through=solver_or_default(solver)._call)
    return read_solution(found, start)
