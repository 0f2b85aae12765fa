"""The string literals of the C and of the page, each with the call and the property that it stands in."""
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

STRING = r'"(?:\\.|[^"\\\n])*"'
TOKEN = re.compile(rf"""
    /\*.*?\*/ | //[^\n]* | ^\#\s*(?:include|error|pragma)[^\n]* | ^import\s[^;]*
  | (?:(?<=[(!])|(?<=[,=:&|?]\ )) /(?:\\.|\[(?:\\.|[^]\n])*\]|[^/\n])+/   # a regular expression
  | (?P<string> {STRING} (?:\s*(?:{STRING}|PRI\w+))* | '(?:\\.|[^'\\\n])*' )
  | (?P<other> \w+ | [=!]==? | \S )""", re.VERBOSE | re.DOTALL | re.MULTILINE)


class Literal(NamedTuple):
    text: str  # as written, with its escapes
    line: int  # in the code that was scanned
    call: str  # the function whose argument it is
    key: str  # the property or JSX attribute whose value it is part of
    before: str  # the token in front

    @property
    def marked(self) -> bool:
        return self.call in ("_", "N_", "P_", "C_", "NC_") and self.before in ("(", ",")


def sources() -> list[Path]:
    c = [path for top in ("src", "apps/cli", "apps/mpi", "apps/wasm") for path in Path(top).rglob("*.[ch]")]
    return sorted([*c, *(path for path in Path("web/src").rglob("*.ts*") if not path.name.endswith(".d.ts"))])


def is_c(path: Path) -> bool:
    return path.suffix in (".c", ".h")


def code_of(path: Path) -> str:
    """C as it is. TypeScript as JavaScript with no JSX or templates, which xgettext cannot read."""
    text = path.read_text("utf-8")
    if is_c(path):
        return text
    # esbuild keeps the comments that start with "!".
    plain = subprocess.check_output(
        ["web/node_modules/.bin/esbuild", f"--loader={path.suffix[1:]}", "--jsx=automatic", "--charset=utf8",
         "--supported:template-literal=false", "--legal-comments=inline"],
        input=re.sub(r"(/[/*]) TRANSLATORS", r"\1! TRANSLATORS", text), encoding="utf-8")
    return plain.replace("! TRANSLATORS", " TRANSLATORS")


def literals(code: str) -> Iterator[Literal]:
    frames = [("", "")]  # the call and the key inside each open bracket
    before = earlier = ""
    for match in TOKEN.finditer(code):
        token = match["string"] or match["other"]
        call, key = frames[-1]
        if not token:
            continue
        if match["string"]:
            pieces = re.findall(rf"{STRING}|'.*'|PRI\w+", token)
            text = "".join(f"<{piece}>" if piece[0] == "P" else piece[1:-1] for piece in pieces)
            yield Literal(text, code.count("\n", 0, match.start()) + 1, call, key, before)
        elif token in ("(", "[", "{"):
            frames.append((before if token == "(" else "", "" if token == "{" else key))
        elif token in (")", "]", "}") and len(frames) > 1:
            frames.pop()
        elif token == ":" and earlier in ("{", ","):
            frames[-1] = call, before.strip('"')
        earlier, before = before, token
