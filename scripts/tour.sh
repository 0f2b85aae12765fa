#!/bin/sh
# Usage: tour.sh PROGRAM
# What `make run` shows: Nim, then the largest of three boards that fits in memory.
set -eu
nimtix=$1

printf '\n$ %s solve 3 4 5\n' "$nimtix"
"$nimtix" solve 3 4 5

for board in 6x6 5x6 5x5; do
    printf '\n$ %s census %s\n' "$nimtix" "$board"
    code=0
    "$nimtix" census "$board" || code=$?
    [ "$code" = 3 ] || break
done
[ "$code" = 0 ] || exit "$code"

cat <<END

Try next:
  $nimtix solve 4x4 --after 5-6     every winning reply
  $nimtix play                      a game in the terminal
  $nimtix conjecture 7x7 2x15       Gardner's conjectures
  make web && $nimtix web           the page
  $nimtix --help
END
