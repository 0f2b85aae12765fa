"""Usage: pseudo_catalogue.py FOLDER

Copies the catalogues there, and adds the pseudo-language qps. Its messages are the English ones with accents, a third
longer, and between ⟦ and ⟧. So plain English has escaped the catalogue, and a bracket left open shows a cut.
"""
import re
import shutil
import sys
from pathlib import Path

import polib

ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
# Placeholders and flags, which a translator would keep too.
KEPT = re.compile(r"(%[-+#0-9.*$]*(?:<PRI\w+>|[hlz]*[a-zA-Z%])|\{\w+\}|--[\w-]+)")


def disguised(message: str) -> str:
    words = message.strip()
    parts = [part if index % 2 else part.translate(ACCENTS) for index, part in enumerate(KEPT.split(words))]
    return message.replace(words, f"⟦{''.join(parts)}{' ··' * (len(words) // 9)}⟧")


def is_for_reading(entry: polib.POEntry) -> bool:
    """The words that are understood in answers are data."""
    return not all(path.endswith("answer_words.c") for path, _ in entry.occurrences)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    shutil.copytree("po", folder, dirs_exist_ok=True)
    catalogue = polib.pofile("build/nimtix.pot")
    catalogue.metadata_is_fuzzy = False
    catalogue.metadata = {"Language": "qps", "Content-Type": "text/plain; charset=UTF-8",
                          "Plural-Forms": "nplurals=2; plural=(n != 1);"}
    for entry in filter(is_for_reading, catalogue):
        if entry.msgid_plural:
            entry.msgstr_plural[0], entry.msgstr_plural[1] = disguised(entry.msgid), disguised(entry.msgid_plural)
        else:
            entry.msgstr = disguised(entry.msgid)
    catalogue.save(str(folder / "qps.po"))
