"""Fails if an include runs against the order of layers that docs/architecture.md lists."""
import re
import sys
from pathlib import Path


def faults() -> list[str]:
    layers = re.findall(r"^\| `src/(\w+)/`", Path("docs/architecture.md").read_text("utf-8"), re.MULTILINE)
    found = []
    for path in [*Path("src").rglob("*.[ch]"), *Path("apps").rglob("*.[ch]")]:
        allowed = layers[:layers.index(path.parts[1]) + 1] if path.parts[0] == "src" else []
        for folder in re.findall(r'#include "([\w.]+)/', path.read_text("utf-8")):
            if folder not in allowed:
                found.append(f"{path} may not include from {folder}/")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
