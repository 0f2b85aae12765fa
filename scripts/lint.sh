#!/bin/sh
# The format check and the linters. `make lint` first builds build/lint, with warnings as errors.
set -eu
files() {
    git ls-files --cached --others --exclude-standard "$@"
}

files '*.c' '*.h' | xargs clang-format --dry-run --Werror
files '*.c' | xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 4 clang-tidy --quiet -p build/lint 2>build/lint/tidy.log ||
    { grep -v 'warnings\? generated' build/lint/tidy.log >&2; exit 1; }
files '*.sh' .ci/run | xargs shellcheck
files '*.py' | xargs flake8 --max-line-length 110
echo "lint: clean"
