// The geometry of outlines, on the command line's winning moves. No browser is needed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { root } from "./browser.js";

const entry = fileURLToPath(root("web/src/board/outlines.ts"));
const { text } = buildSync({ entryPoints: [entry], bundle: true, write: false, format: "esm" })
  .outputFiles[0];
const { outlinesOf } = await import(`data:text/javascript,${encodeURIComponent(text)}`);

/** Every so many positions are tried. 1 tries them all. */
const STRIDE = Number(process.env.NIMTIX_STRIDE ?? 23);
const SQUARE = {
  lines: [],
  spots: Array.from({ length: 16 }, (_, at) => ({ id: at + 1, place: at + 1, x: at % 4, y: at >> 2 })),
};
const PILES = {
  inRows: true,
  lines: [],
  spots: [1, 2, 3].flatMap((place) =>
    [1, 2, 3, 4, 5, 6, 7, 8].map((rank) => ({ id: place * 1000 + rank, place, x: rank, y: place * 1.15 })),
  ),
};

function winningMoves(masks, ending) {
  const drawn = (mask) => SQUARE.spots.map(({ id }) => ".o"[(mask >> (id - 1)) & 1]).join("");
  const input = masks.map((mask) => drawn(mask).match(/..../g).join("/")).join("\n");
  const rows = execFileSync(fileURLToPath(root("build/nimtix")), ["solve", "--batch", "--json", ending], {
    input,
    maxBuffer: 1 << 28,
  });
  return String(rows)
    .trim()
    .split("\n")
    .map((row) => JSON.parse(row).winning_moves.map(({ move }) => move.split("-").map(Number)));
}

/** Returns whether any two overlap. */
function assertToldApart(layout, moves) {
  const { outlines, badges, shrink, omitted } = outlinesOf(layout, moves);
  const where = moves.join(" ");
  assert.equal(omitted, 0, where);
  assert.deepEqual(outlines.map(({ ids }) => ids).sort(), [...moves].sort());
  for (const one of outlines) {
    assert.ok(one.radius < 0.5 && one.radius > 0.36 * shrink + 0.05, where);
    for (const other of outlines.filter(({ ids }) => ids !== one.ids)) {
      const shared = one.ids.filter((id) => other.ids.includes(id)).length;
      if (shared) assert.ok(Math.abs(one.radius - other.radius) > 0.035, where);
      if (shared === one.ids.length) assert.ok(one.radius < other.radius, where);
    }
  }
  const overlapping = moves.filter((one) =>
    moves.some((other) => other !== one && other.some((id) => one.includes(id))),
  );
  assert.equal(new Set(badges.map(({ letter }) => letter)).size, overlapping.length, where);
  for (const [index, one] of badges.entries())
    for (const other of badges.slice(index + 1))
      assert.ok(Math.hypot(one.x - other.x, one.y - other.y) > 0.25, `letters collide in ${where}`);
  return overlapping.length > 0;
}

for (const ending of ["--misere", "--normal"])
  test(`winning moves of 4x4 that overlap differ in size and letter, under ${ending}`, () => {
    const masks = Array.from({ length: Math.floor(0xffff / STRIDE) }, (_, index) => 0xffff - index * STRIDE);
    const overlaps = winningMoves(masks, ending).filter((moves) => assertToldApart(SQUARE, moves));
    assert.ok(overlaps.length > 200);
  });

const lastOf = (pile, count) => Array.from({ length: count }, (_, at) => pile * 1000 + 9 - count + at);

test("takes from one pile nest, and a move in two piles has its letter on both", () => {
  assertToldApart(PILES, [lastOf(1, 1), lastOf(1, 3), lastOf(1, 4)]);
  const { badges } = outlinesOf(PILES, [[...lastOf(1, 2), ...lastOf(3, 1)], lastOf(2, 1)]);
  assert.deepEqual(
    badges.map(({ letter }) => letter),
    ["A", "A"],
  );
});

test("moves that there is no room to outline are counted", () => {
  const { outlines, omitted } = outlinesOf(
    PILES,
    [1, 2, 3, 4, 5, 6, 7, 8].map((count) => lastOf(1, count)),
  );
  assert.deepEqual([outlines.length, omitted], [6, 2]);
});
