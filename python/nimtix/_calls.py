"""The conventions of base.h: errors, ownership, options and text."""
import itertools
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, SupportsIndex, TypeAlias

from ._errors import ERROR_OF, BadInput, Error, NoMemory
from ._native import ffi, lib

Pointer: TypeAlias = Any
Call: TypeAlias = Callable[..., None]


def call(function: Callable[..., int], *arguments: object) -> None:
    """Calls a function that takes a nimtix_error last, and raises what it reports."""
    error = ffi.new("nimtix_error *")
    if status := function(*arguments, error):
        raise ERROR_OF.get(status, Error)(ffi.string(error.message).decode(errors="replace"))


def make(kind: str, function: Callable[..., int], *arguments: object, after: tuple[object, ...] = (),
         through: Call = call) -> Pointer:
    """The nimtix_KIND that a function makes, which is freed when it is dropped."""
    slot, free = ffi.new(f"nimtix_{kind} **"), getattr(lib, f"nimtix_{kind}_free")
    try:
        through(function, *arguments, slot, *after)
    finally:
        # Ctrl-C may be raised after the handle is made. A destructor in Python, not C, could swallow one.
        handle = ffi.gc(slot[0], free)
    return handle


def options(kind: str, **fields: object) -> Pointer:
    return ffi.new(f"nimtix_{kind} *", {"size": ffi.sizeof(f"nimtix_{kind}"), **fields})


def borrowed(text: Pointer) -> str:
    return str(ffi.string(text), "utf-8")


def optional(text: Pointer) -> str | None:
    return borrowed(text) if text else None


def taken(text: Pointer) -> str:
    """A `char *` result, which is ours to free."""
    if not text:
        raise NoMemory("out of memory")
    try:
        return borrowed(text)
    finally:
        lib.nimtix_free(text)


def listed(item_at: Callable[[int], Pointer]) -> Iterator[Pointer]:
    """The items for index 0, 1, ... until NULL."""
    return itertools.takewhile(bool, map(item_at, itertools.count()))


def encoded(text: str, name: str) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"{name} must be a str, not {type(text).__name__}")
    if "\0" in text:
        raise BadInput(f"{name} must not hold a NUL character")
    return text.encode()


def whole(number: Any, name: str, least: int = 0) -> int:
    """A number that fits a uint64_t as it is. Floats and truth values are refused."""
    # NumPy's truth values pass for integers before its version 2.
    if type(number).__name__ in ("bool", "bool_") or not hasattr(number, "__index__"):
        raise TypeError(f"{name} must be an integer, not {type(number).__name__}")
    value = operator.index(number)
    if not least <= value < 1 << 64:
        raise BadInput(f"{name} must be from {least} to 2**64 - 1, not {value}")
    return value


def wholes(numbers: Iterable[object], name: str) -> list[int]:
    """Each number of a flat list. A DataFrame would give the names of its columns, and bytes their codes."""
    if isinstance(numbers, (bytes, bytearray, Mapping)) or getattr(numbers, "ndim", 1) != 1:
        shape = f" of shape {numbers.shape}" if hasattr(numbers, "shape") else ""
        raise TypeError(f"{name} must come from a flat list of integers, not from {type(numbers).__name__}{shape}")
    return [whole(number, name) for number in numbers]


def count_or_default(number: SupportsIndex | None, name: str) -> int:
    """For a field in which the library takes zero for its default."""
    return 0 if number is None else whole(number, name, least=1)
