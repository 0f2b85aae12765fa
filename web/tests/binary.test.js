// Bundles, the live table, and every way of tapping an answer.
import assert from "node:assert/strict";
import {
  assertAccessible,
  assertInView,
  button,
  openLessonAt,
  pageTest,
  SIZES,
  sees,
  spot,
  visit,
} from "./support.js";

const SMALL = SIZES["small-phone"];

const bundlesOf = (page, pile) => page.locator(`.bundle.label[data-pile="${pile}"]`).allTextContents();
const totals = (page, text) => page.locator(".live tbody tr:last-child", { hasText: text }).waitFor();
const starred = (page) => page.locator(".live th:has(.can-win)").allTextContents();
const ones = (row, ...worths) => worths.map((worth) => `${row}: a bundle of ${worth}`);

/** Each button that takes part in the answer is large enough, and wholly on the table. */
function buttonsFit() {
  const table = document.querySelector(".table").getBoundingClientRect();
  return [...document.querySelectorAll(".tapping :is(button, .finger .reach, table)")].every((one) => {
    const { left, right, top, bottom, width, height } = one.getBoundingClientRect();
    const inside = left >= table.left && right <= table.right && top >= table.top && bottom <= table.bottom;
    return inside && Math.min(width, height) >= 23.5;
  });
}

const TAPS = [
  ["a number", ["place-value", 4], ["1", "7", "Rub out", "5"]],
  ["a table of numbers", ["place-value", 7], ["6", /for 1001/, "9", /for 1110/, "1", "4"]],
  ["binary digits", ["converting", 3], ones(13, 8, 4, 2, 2, 1)],
  ["a table of digits", ["converting", 7], [...ones(5, 4, 1), ...ones(10, 8, 2), ...ones(12, 8, 4)]],
  ["totals", ["tables", 1], [...ones("pile 2", 2, 1), /the 4 col/, /the 2 col/, /the 2 col/, /the 1 col/]],
  ["a number beside a table", ["row-edits", 1], ["1"]],
  ["a column", ["rebalancing", 1], ["4"]],
  ["fingers", ["fingers", 1], [/index/, /middle/]],
  ["a strip", ["strips", 3, "games"], [8, 0, 12, 4].map((size) => `Size ${size} is safe.`)],
];

for (const [what, step, taps] of TAPS) {
  pageTest(
    `${what} can be tapped in on a small phone`,
    { ...SMALL, reducedMotion: "reduce" },
    async (page) => {
      await openLessonAt(page, ...step);
      for (const name of taps) await button(page, name).tap();
      assert.ok(await page.evaluate(buttonsFit));
      await assertInView(page, ".table", ".action");
      await assertAccessible(page, what);
      await button(page, "Check").tap();
      await page.locator(".message.right").waitFor();
      await page.waitForFunction(buttonsFit);
    },
  );
}

pageTest("the worked example bends one hand, pile by pile", SMALL, async (page) => {
  await openLessonAt(page, "fingers", 3);
  await page.getByRole("img", { name: "A hand. Bent: ring, little" }).waitFor();
  await button(page, "Next pile").tap();
  await page.getByRole("img", { name: "A hand. Bent: middle, ring" }).waitFor();
});

pageTest("fingers bend by keyboard, and typing still answers", {}, async (page) => {
  await openLessonAt(page, "fingers", 1);
  await button(page, /thumb/).press("Space");
  await page.getByRole("group", { name: "A hand. Bent: thumb" }).waitFor();
  await page.getByLabel("Your answer", { exact: true }).fill("index and middle");
  await page.keyboard.press("Enter");
  await page.locator(".message.right").waitFor();
});

pageTest(
  "the lesson has no bundles before binary, and no stars before they are earned",
  SMALL,
  async (page) => {
    await openLessonAt(page, "too-hard", 1);
    await page.locator(".table .spot").first().waitFor();
    assert.equal(await page.locator(".bundle").count(), 0);
    await openLessonAt(page, "rebalancing", 4);
    await totals(page, "total221");
    await button(page, "Hint").tap();
    await sees(page, "Hint:");
    assert.deepEqual(await starred(page), []);
    await button(page, "Hint").tap();
    await page.locator(".can-win").waitFor();
    assert.deepEqual(await starred(page), ["★pile 3"]);
  },
);

pageTest("the table follows a pick, and the counters regroup after the move", SMALL, async (page) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.moved = new Set();
    Element.prototype.animate = function (...settings) {
      window.moved.add(this.closest("[data-spot]")?.dataset.spot);
      return animate.apply(this, settings);
    };
  });
  await visit(page, "view=analyse&v=1&position=3,4,5");
  await page.locator(".can-win").waitFor();
  assert.deepEqual(await starred(page), ["★pile 1"]);
  assert.deepEqual(await bundlesOf(page, 2), ["4"]);
  await assertInView(page, ".drawing", ".live");
  await spot(page, 2004).tap();
  await totals(page, "total123");
  await page.evaluate(() => moved.clear());
  await button(page, "Take 1 from pile 2").tap();
  await page.waitForFunction(() => moved.has("2003"));
  assert.deepEqual(await bundlesOf(page, 2), ["2", "1"]);
  await page.getByLabel("Hide answers").check();
  await page.locator(".live").waitFor({ state: "detached" });
  assert.equal(await page.locator(".bundle").count(), 0);
  await page.getByLabel("Hide answers").uncheck();
  await page.locator(".live").waitFor();
  await page.getByLabel("Bundles").uncheck();
  await page.locator(".bundle").first().waitFor({ state: "detached" });
});

pageTest(
  "the misère switch is told beside the table, before it and where it applies",
  SMALL,
  async (page) => {
    await visit(page, "view=analyse&v=1&position=1,2,5&ending=misere");
    await sees(page, "even totals are still safe");
    await spot(page, 2002).tap();
    await button(page, "Take 1 from pile 2").tap();
    await sees(page, "the rule changes here");
    await assertInView(page, ".live", ".ending-note");
  },
);
