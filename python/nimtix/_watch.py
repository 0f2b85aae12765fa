"""How a long call is watched, and stopped by Ctrl-C."""
import threading
from collections.abc import Callable
from types import TracebackType
from typing import TypeAlias

from ._calls import Pointer, borrowed, call
from ._native import ffi, lib

Progress: TypeAlias = Callable[[str, float], object]

_this_thread = threading.local()


def _report_progress(context: Pointer, stage: Pointer, fraction: float) -> bool:
    # Running any Python at all lets it handle signals, so this is where Ctrl-C is raised.
    progress = ffi.from_handle(context)
    if progress is not None:
        progress(borrowed(stage), fraction)
    return True


def _keep_exception(kind: type[BaseException], raised: BaseException, trace: TracebackType | None) -> None:
    """An exception cannot pass through C, so the call is cancelled and then raises it."""
    _this_thread.stopped_by = raised.with_traceback(trace)


ffi.def_extern("report_progress", error=False, onerror=_keep_exception)(_report_progress)


class Watch:
    """Watches one call at a time. `fields` go into the options that the call works under."""

    def __init__(self, progress: Progress | None = None) -> None:
        self._context = ffi.new_handle(progress)
        self._pacer = ffi.new("pacer *", {"report": lib.report_progress, "context": self._context})
        self.fields = {"progress": ffi.addressof(lib, "pacer_report"), "progress_context": self._pacer}

    def call(self, function: Callable[..., int], *arguments: object) -> None:
        self._pacer.cancelled, self._pacer.due = False, 0
        try:
            call(function, *arguments)
        finally:
            if "stopped_by" in vars(_this_thread):
                raise vars(_this_thread).pop("stopped_by") from None
