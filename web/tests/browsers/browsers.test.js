// A game, a puzzle and a chapter in Firefox and in WebKit. Usage: node browsers.test.js [FOLDER-FOR-PICTURES]
import { writeFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { cli } from "../browser.js";
import { firefox, webkit } from "./drivers.js";
import { playerIn } from "./player.js";

// A phone held upright, and one on its side.
const BROWSERS = [
  [firefox, { width: 360, height: 640 }],
  [webkit, { width: 844, height: 340 }],
];
const [pictures] = process.argv.slice(2);

async function playGame(player) {
  await player.visit("v=1&position=1,2&second=perfect");
  await player.type("2:9");
  await player.assertInView(".message.wrong");
  await player.type("2:1");
  await player.countersLeft(1);
  await player.tap(".present");
  await player.click("button:enabled", "^Take .");
  await player.find("main", "took the last counter");
  await player.assertInView(".table", ".message", ".action");
}

async function solvePuzzle(player, photograph) {
  const [{ move }] = cli("solve", "3x3").winning_moves;
  await player.visit("view=puzzles&v=1&position=3x3");
  await player.take("1-2");
  await player.assertInView(".table", ".judgement.wrong", ".message.wrong", ".action");
  await player.click("button", "^Try again$");
  await player.countersLeft(9);
  await player.take(move);
  await player.find(".message.right", "Keep going");
  await player.click("button", "^Answer$");
  await player.find(".message", "marked on the board");
  await player.assertInView(".table", ".message", ".action");
  await player.countersShow();
  await photograph();
  for (const theme of ["light", "dark"]) {
    await player.useTheme(theme);
    await player.assertPainted(".table .band.wins", "stroke", "--good");
    await player.assertPainted(".table .band.inside", "stroke", "--winning");
    await player.assertPainted(".table .gone:not(.just-taken) .hole", "fill", "--line");
  }
}

async function finishChapter(player) {
  await player.visit("view=learn");
  await player.find("main", "0 of \\d+ done");
  while (!/\b1 of \d+ done/.test(await player.textOf("main"))) {
    await player.find(".lesson:not(.deaf)", "done");
    const before = await player.textOf("[aria-label=Lesson]");
    const buttons = await player.textOf("main button");
    if (/^(Next|Go on)$/m.test(buttons)) {
      await player.click("button", "^(Next|Go on)$");
    } else {
      const { winner, winning_moves } = cli("solve", await player.piles());
      if (/^First$/m.test(buttons)) await player.click("button", winner === "first" ? "^First$" : "^Second$");
      else await player.type(winning_moves[0].move);
    }
    await player.changes("[aria-label=Lesson]", before);
  }
}

for (const [launch, size] of BROWSERS)
  describe(launch.name, () => {
    let browser;
    let player;
    const photograph = async () =>
      pictures && writeFileSync(`${pictures}/${launch.name}.png`, await browser.photograph());
    before(async () => {
      browser = await launch(size);
      player = playerIn(browser);
      console.log(browser.version);
    });
    after(() => browser?.close());
    test("a game is played to its end, with every message in view", () => playGame(player));
    test("a puzzle is refuted and answered in view, and marks and holes have their colours", () =>
      solvePuzzle(player, photograph));
    test("the first chapter is finished by right answers", () => finishChapter(player));
  });
