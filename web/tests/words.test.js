// No flag, method, field or board notation reaches a reader: in the engine's words, on screen, or read aloud.
import assert from "node:assert/strict";
import { engineOf, PAGE } from "./browser.js";
import { assertPlain, wordsOn } from "./jargon.js";
import { stage } from "./scenes.js";
import { pageTest } from "./support.js";

const SHOWN =
  /^(error|notice|reason|title|game|rule|move_rule|words|text|caption|heading|question|reply|label|usual|history|note)$/;

const STARTS = [
  ...["triangle:4", "hexagon:2", "rings:3", "circle:7", "cylinder:2x4", "torus:3x3", "pentagram", "2x2x2"],
  ...["triangle:3=o.oo.o", "o.o/ooo/oo.", "2x2%2Btriangle:2", "lines:1-2-3,3-4-5", "8x8", "3x4&game=cram"],
  ...["3,4,5", "3,4,5&moore=2", "9,9&max-take=3", "9&take=1,3,4", "9&game=kayles", "7,10&game=wythoff"],
  ...["20&game=fibonacci", "900,901,902,903,904,905&moore=2&max-take=7", "900,900&octal=0.137&ending=misere"],
];
const BAD_TEXTS = [
  "triangle",
  "torus 4",
  "circle 3x4",
  "ring 5",
  "triangle 99",
  "rings 1",
  "hexagon 0",
  "9x9",
  "1..9",
  "3,4\n5,6\n7",
  "blob",
  "5-6 11-12",
];
const BAD_RULES = [
  ...["moore=2", "max-take=0", "min-take=x", "moore=-1", "min-take=3&max-take=2", "take=1,3&max-take=2"],
  ...["take=0", "octal=9", "octal=0.77&moore=2", "game=cram&max-take=3", "game=wythoff&min-take=2"],
];

/** A position block's `text` is its drawing for a terminal, and a move's is handed back to the engine. */
function wordsIn(value, key = "") {
  if (typeof value === "string") return SHOWN.test(key) ? [value] : [];
  if (!value || typeof value !== "object" || key === "rules" || key === "solution") return [];
  return Object.entries(value).flatMap(([name, inner]) => wordsIn(inner, name));
}

pageTest("the engine's errors, reasons, explanations and stages are in plain words", {}, async (page) => {
  const ask = await engineOf(page);
  await page.evaluate(() => {
    window.stages = new Set();
    spare.addEventListener("message", ({ data }) => data.progress && stages.add(data.progress.stage));
  });
  const words = [];
  const hear = async (job, fields) => {
    const reply = await ask(job, fields);
    words.push(...wordsIn(reply));
    return reply;
  };
  for (const job of ["catalogue", "boards"]) await hear(job);
  for (const start of STARTS) {
    const link = `v=1&position=${start}`;
    assert.equal((await hear("game", { link })).error, undefined, start);
    await hear("game", { link, move: "99-1" });
    await hear("solve", { link, quick: true });
    await hear("explain", { link });
  }
  for (const text of BAD_TEXTS) assert.ok((await hear("draft", { text })).error, text);
  for (const rules of BAD_RULES)
    for (const text of ["4x4", "3,4,5"]) {
      await hear("game", { link: `v=1&position=${text}&${rules}` });
      const fields = [...new URLSearchParams(rules)].map(([name, value]) => [`rule.${name}`, value]);
      await hear("draft", { text, ...Object.fromEntries(fields) });
    }
  const { courses } = (await hear("lesson", { action: "start", seed: 1 })).lesson;
  for (const { name: course } of courses)
    for (const { name: chapter } of (await hear("lesson", { action: "start", seed: 1, course })).lesson
      .chapters)
      await hear("lesson", { chapter });
  await hear("solve", { link: "v=1&position=rings:5" });
  assert.ok(words.length > 1000);
  assertPlain([...words, ...(await page.evaluate(() => [...stages]))]);
});

pageTest("no board is shown with jargon, or has it read aloud", {}, async (page) => {
  const boards = ["play", "analyse"].map((view) => [
    view,
    `view=${view}&v=1&position=triangle:4=oo.ooooooo&moves=1`,
    ".spot",
  ]);
  for (const scene of boards) {
    await stage(page, PAGE, scene);
    assertPlain(await wordsOn(page));
  }
});
