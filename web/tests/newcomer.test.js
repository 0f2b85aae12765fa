// What somebody with a small phone must be able to read, and to copy.
import assert from "node:assert/strict";
import { wordsIn } from "./browser.js";
import { assertFits, button, pageTest, played, SIZES, sees, visit } from "./support.js";

const SMALL = SIZES["small-phone"];
const cut = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent),
    );

for (const locale of ["es", "de"]) {
  pageTest(
    `in ${locale}, no rule, tool or name of a view is cut short`,
    { locale, ...SMALL },
    async (page) => {
      for (const game of [
        "3,5,6,7&moore=2&max-take=3",
        "12&octal=0.137",
        "20&game=fibonacci",
        "4x5&game=cram",
      ]) {
        await page.goto("about:blank");
        await visit(page, `v=1&position=${game}`);
        await page.locator(".players").waitFor();
        await assertFits(page, "small phone");
        assert.deepEqual(await cut(page, ".players p, .tool span"), []);
      }
      for (const view of ["analyse", "puzzles", "learn", "worksheets"]) {
        await visit(page, `view=${view}`);
        await page.locator(`.views [aria-current][href*="${view}"]`).waitFor({ state: "attached" });
        await page
          .locator(view === "worksheets" ? ".preview" : ".tool")
          .first()
          .waitFor({ state: "attached" });
        assert.deepEqual(await cut(page, ".menu span, .tool span"), []);
      }
    },
  );
}

pageTest("the menu closes when Back changes the view", SMALL, async (page) => {
  await visit(page, "view=atlas");
  await visit(page, "view=learn");
  await button(page, "Menu: Learn").tap();
  await page.goBack();
  assert.equal(await button(page, "Menu: Atlas").getAttribute("aria-expanded"), "false");
});

pageTest("mistakes in a row are all legible, and their list pastes back", SMALL, async (page) => {
  const moves = "3:4,3:1,2:2,2:1,1:1,2:1,1:1,1:1";
  await visit(page, `v=1&position=3,4,5&moves=${moves}`);
  await page.locator(".fortunes b").nth(2).waitFor();
  const boxes = await page
    .locator(".fortunes b")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const apart = (a, b) => a.right <= b.left + 1 || a.bottom <= b.top + 1 || b.bottom <= a.top + 1;
  assert.ok(boxes.every((box, i) => boxes.slice(i + 1).every((later) => apart(box, later))));

  const copied = await page.locator(".moves").evaluate((list) => {
    getSelection().selectAllChildren(list);
    return getSelection().toString();
  });
  await visit(page, "view=analyse&v=1&position=3,4,5");
  await button(page, "Position").tap();
  await page.getByLabel("Type or paste").fill(copied);
  await page.keyboard.press("Enter");
  await page.waitForURL((url) => url.hash.includes(`moves=${moves}`));
});

pageTest("a list of moves in Spanish words is pasted as a game", { locale: "es" }, async (page) => {
  const es = await wordsIn("es");
  await visit(page, "view=analyse&v=1&position=3,4,5");
  await button(page, es("Position")).click();
  await page.locator("dialog textarea").fill("2 del montón 1, 1 del montón 2");
  await page.keyboard.press("Enter");
  await played(page, 2);
  assert.match(page.url(), /position=3,4,5&.*moves=1:2,2:1/);
});

pageTest("a retry says what was taken, and why the piles look different", SMALL, async (page) => {
  await visit(page, "view=analyse&v=1&position=3,4,5&undone=3:4");
  await sees(page, "Taking 4 from pile 3 threw away a win.");
  await sees(page, "Piles are drawn in bundles.");
  await button(page, "Show the answer").tap();
  await sees(page, "Taking 2 from pile 1 wins.");
});
