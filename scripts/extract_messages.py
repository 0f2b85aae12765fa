"""Writes build/nimtix.pot, and fails if xgettext missed a marked message."""
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from literals import STRING, code_of, is_c, literals, sources

TEMPLATE = Path("build/nimtix.pot").resolve()


def letters(message: str) -> str:
    """What is the same however a message is quoted."""
    return re.sub(r"\\(x[0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4}|.)|[^A-Za-z]", "", message)


def extract(code: dict[Path, str]) -> None:
    TEMPLATE.parent.mkdir(exist_ok=True)
    TEMPLATE.write_text("")
    with tempfile.TemporaryDirectory() as folder:
        for path, text in code.items():
            Path(folder, path.parent).mkdir(parents=True, exist_ok=True)
            Path(folder, path).write_text(text, "utf-8")
        for language in ("C", "JavaScript"):
            subprocess.run(["xgettext", "--language", language, "--from-code=UTF-8", "--package-name=nimtix",
                            "--keyword", "--keyword=_", "--keyword=N_", "--keyword=P_:1,2", "--keyword=C_:1c,2",
                            "--keyword=NC_:1c,2", "--add-location=file",
                            "--add-comments=TRANSLATORS", "--join-existing", "--output", TEMPLATE,
                            *(path for path in code if is_c(path) == (language == "C"))], cwd=folder, check=True)


def missed(code: dict[Path, str]) -> list[str]:
    template = TEMPLATE.read_text("utf-8")
    found = set(map(letters, re.findall(rf"^msg(?:id|id_plural|ctxt) ((?:{STRING}\n)+)", template, re.M)))
    notes = letters("".join(re.findall(r"^#\. (.*)", template, re.M)))
    return [f'{path}: xgettext missed "{literal.text}"' for path, text in code.items() for literal in literals(text)
            if literal.marked and letters(literal.text) not in found] + [
        f'{path}: xgettext missed "{note}"; put it just before the marked call' for path in code
        for note in re.findall(r"TRANSLATORS[^*\n]*", path.read_text("utf-8")) if letters(note) not in notes]


if __name__ == "__main__":
    every_file = {path: code_of(path) for path in sources()}
    extract(every_file)
    sys.exit("\n".join(missed(every_file)) or 0)
