"""Usage: check_catalogues.py [FOLDER]

Fails if a catalogue lacks a message of build/nimtix.pot, keeps one that is gone, or does not fit its placeholders.
"""
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import polib

# The C library of the page cannot reorder more arguments than nine.
LATE_ARGUMENT = re.compile(r"%\d\d+\$")


def key(entry: polib.POEntry) -> tuple[str | None, str, str]:
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def is_in_page(entry: polib.POEntry) -> bool:
    return any(path.startswith("web/") for path, _ in entry.occurrences)


def names(message: str) -> set[str]:
    return set(re.findall(r"\{\w+\}", message))


def entry_faults(entry: polib.POEntry, wanted: polib.POEntry) -> Iterator[str]:
    forms = [entry.msgstr_plural[form] for form in range(len(entry.msgstr_plural))] or [entry.msgstr]
    if not all(forms):
        yield "is not translated"
    elif entry.fuzzy:
        yield "is marked fuzzy: its English has changed"
    elif is_in_page(entry) != is_in_page(wanted) or {*entry.flags} != {*wanted.flags}:
        yield "is used in another way now; run `make messages`"
    elif is_in_page(wanted):
        # A plural form may leave the count to its words.
        needed, spare = names(entry.msgid + entry.msgid_plural), {"{count}"} if entry.msgid_plural else set()
        if any(not needed - spare <= names(form) <= needed | spare for form in forms):
            yield "has other placeholders than its English"
    elif any(LATE_ARGUMENT.search(form) for form in forms):
        yield "numbers a placeholder above 9"


def faults(path: Path, template: polib.POFile) -> Iterator[str]:
    # msgfmt compares the placeholders of C, and counts plural forms.
    compiled = subprocess.run(["msgfmt", "--check", "--output-file=/dev/null", path], capture_output=True, text=True)
    if compiled.returncode:
        yield compiled.stderr.strip()
        return
    unseen = {key(entry): entry for entry in template}
    for entry in polib.pofile(str(path)):
        wanted = None if entry.obsolete else unseen.pop(key(entry), None)
        for fault in entry_faults(entry, wanted) if wanted else ["is no longer in the source"]:
            yield f'{path}:{entry.linenum}: "{entry.msgid:.60}" {fault}'
    for entry in unseen.values():
        yield f'{path}: "{entry.msgid:.60}" is missing; run `make messages`, and translate it'


if __name__ == "__main__":
    messages = polib.pofile("build/nimtix.pot")
    folder = Path(sys.argv[1] if sys.argv[1:] else "po")
    sys.exit("\n".join(fault for path in sorted(folder.glob("*.po")) for fault in faults(path, messages)) or 0)
