import assert from "node:assert/strict";
import { engineOf, rowsOf } from "./browser.js";
import { cli, pageTest } from "./support.js";

pageTest("the WebAssembly build gives the native signature and the same seeded puzzles", {}, async (page) => {
  const ask = await engineOf(page);
  assert.equal((await ask("signature")).signature, cli("bench", "--quick").signature);
  assert.deepEqual(
    (await ask("puzzle", { text: "5x5", seed: 9, grade: 3, set: "a" })).puzzle,
    cli("puzzle", "5x5", "--seed", "9", "--grade", "3"),
  );
});

pageTest("the page reads every recorded spelling as the command line does", {}, async (page) => {
  const ask = await engineOf(page);
  for (const [written, expected] of rowsOf("spellings.tsv")) {
    const { view, error } = await ask("game", { text: JSON.parse(`"${written.replaceAll('"', '\\"')}"`) });
    assert.equal(error ? "ERROR" : view.position, expected.replace(/^ERROR.*/, "ERROR"), written);
  }
});

pageTest("every recorded 6x6 position gets its winner and winning moves", {}, async (page) => {
  const ask = await engineOf(page);
  for (const [text, winner, moves] of rowsOf("positions-6x6.tsv")) {
    const { solution } = await ask("solve", { text });
    assert.deepEqual(
      [
        solution.winner,
        solution.winning_moves
          .map(({ move }) => move.replace(/-.*-/, "-"))
          .sort()
          .join(" ") || "-",
      ],
      [winner, moves.split(" ").sort().join(" ")],
      text,
    );
  }
});
