"""The language of text for people."""
import contextlib
from collections.abc import Iterator

from ._calls import borrowed, call, encoded, listed
from ._native import lib

LANGUAGES: tuple[str, ...] = tuple(map(borrowed, listed(lib.nimtix_language_at)))


def get_language() -> str:
    """The code of this thread's language: "en" until it chooses another."""
    return borrowed(lib.nimtix_language())


def set_language(tag: str) -> None:
    """Chooses the language of this thread's errors, reasons and notices, by a tag such as "es" or "de-AT"."""
    call(lib.nimtix_language_use, encoded(tag, "tag"))


@contextlib.contextmanager
def language(tag: str) -> Iterator[None]:
    """The same, for the length of a `with` block."""
    before = get_language()
    set_language(tag)
    try:
        yield
    finally:
        set_language(before)
