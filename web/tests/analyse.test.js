import assert from "node:assert/strict";
import { sample } from "./browser.js";
import {
  assertAccessible,
  assertInView,
  button,
  cli,
  movesIn,
  pageTest,
  paste,
  played,
  SIZES,
  STILL,
  sees,
  spot,
  typeMove,
  visit,
} from "./support.js";

const LOST = "v=1&position=1,2,4&moves=3:4,2:1,1:1,2:1";
const move = (page, words) => page.locator(".tree button", { hasText: words });
const counters = (page, count) =>
  page.waitForFunction((n) => document.querySelectorAll(".table .present").length === n, count);
/** The main line, and then each variation. */
const tree = (page) =>
  page
    .locator(".tree, .variation")
    .evaluateAll((runs) =>
      runs.map((run) =>
        [...run.querySelectorAll(":scope > ol button")].map((one) => one.textContent.split(" ")[1]).join(" "),
      ),
    );

pageTest("analysis shows every winning move, and follows edits", {}, async (page) => {
  await visit(page, "view=analyse");
  await paste(page, "ooo\nooo\nooo");
  await sees(page, "The player to move wins");
  const moves = cli("solve", "3x3").winning_moves.map(({ move }) => move);
  assert.deepEqual(await page.locator(".chips button").allTextContents(), moves);
  assert.equal(await page.locator(".band.wins").count(), moves.length);
  await button(page, "Edit the board").click();
  await spot(page, 5).click();
  await sees(page, "Safe: the player to move loses");
  await spot(page, 5).click();
  await sees(page, "The player to move wins");
});

pageTest("pasted markup stays text", {}, async (page) => {
  await visit(page, "view=analyse");
  await paste(page, "3,4,<img src=x>");
  await page.locator(".problem", { hasText: "<img" }).waitFor();
  assert.equal(await page.locator("img").count(), 0);
});

pageTest("after a loss the mistake is retried before its answer shows", {}, async (page) => {
  await visit(page, "v=1&position=1,2,4&second=perfect&moves=3:4,2:1,1:1,2:1");
  await button(page, "Try that move again").click();
  await sees(page, "threw away a win");
  assert.equal(await page.locator(".band.wins, .chips, mark").count(), 0);
  assert.match(await page.locator(".moves .mistake").textContent(), /3:4/);
  await typeMove(page, "3:2");
  await sees(page, "No: 2 from pile 3 loses");
  await button(page, "Try again").click();
  await typeMove(page, "3:1");
  await sees(page, "Yes: 1 from pile 3 wins");
  await page.locator(".tree > ol .mistake", { hasText: "3:4" }).waitFor();
  await move(page, "2. 2:1").click();
  await played(page, 2);
  await button(page, "To the end").click();
  await played(page, 4);
  await page.keyboard.press("ArrowLeft");
  await played(page, 3);
});

pageTest("with answers hidden, the table opens a column at a time", {}, async (page) => {
  await visit(page, "view=class&v=1&position=3,4,5");
  for (const totals of ["???", "2??", "21?"]) {
    assert.equal(await page.locator(".binary tbody tr").last().textContent(), `total${totals}`);
    await button(page, "Reveal a column").click();
  }
  assert.equal(await page.locator(".band.wins, .proved").count(), 0);
  await page.getByText("On one hand").click();
  await button(page, "Next pile").click();
  await button(page, "Next pile").click();
  await page.getByRole("img", { name: "A hand. Bent: ring" }).waitFor();
});

pageTest("an estimate is never shown as a proof", {}, async (page) => {
  await visit(page, "view=analyse&v=1&position=8x8");
  await sees(page, "An estimate, not a proof");
  assert.equal(await page.locator(".proved, .band.wins").count(), 0);
});

pageTest("a new position keeps the rules in force, unless it is another kind of game", {}, async (page) => {
  await visit(page, "view=analyse&v=1&position=3,4,5&ending=misere&moore=2");
  await paste(page, "1 1 1 1");
  await page.waitForURL(/position=1,1,1,1&ending=misere&moore=2/);
  await paste(page, "3x3");
  await page.waitForURL(/position=3x3&ending=misere&first/);
});

pageTest("hidden answers stay hidden, and each tab returns to where it was left", {}, async (page) => {
  const tab = (name) => page.getByRole("link", { name }).click();
  await visit(page, "view=class&v=1&position=3,5,6");
  await sees(page, "Who wins from here?");
  await tab("Worksheets");
  await page.getByLabel("Title").fill("Monday");
  await page.waitForURL(/Monday/);
  const sheets = page.url();
  await tab("Analyse");
  await page.waitForURL(/view=class.*position=3,5,6/);
  await tab("Worksheets");
  await page.waitForURL(sheets);
  await visit(page, "view=analyse&v=1&position=1,2");
  await sees(page, "Who wins from here?");
  await page.getByLabel("Hide answers").uncheck();
  await page.locator(".proved").waitFor();
});

pageTest("a mended game goes on against the same opponent", {}, async (page) => {
  await visit(page, "view=analyse&v=1&position=1,2,4&second=easy&undone=3:4");
  await sees(page, "threw away a win");
  await typeMove(page, "3:1");
  await page.locator(".message.right").waitFor();
  await button(page, "Play from here").click();
  await page.waitForURL(/view=play.*second=easy.*moves=3:1/);
});

pageTest(
  "the step buttons stay put, and clicks with no pause all count",
  SIZES["small-phone"],
  async (page) => {
    await visit(page, "view=analyse&v=1&position=4x4&undone=5-6,11-12,1,16,2-3,13");
    const on = button(page, "One move on");
    const place = await on.boundingBox();
    for (let count = 1; count <= 2; count++) {
      await on.tap();
      await played(page, count);
      await page.locator(".message h2", { hasNotText: "Solving" }).waitFor();
      assert.deepEqual(await on.boundingBox(), place);
      await assertInView(page, ".table", ".message", ".action", ".tools");
    }
    await on.evaluate((one) => [1, 2, 3].map(() => one.click()));
    await played(page, 5);
  },
);

pageTest(
  "no winning move is clipped, and a tap shows one before it is played",
  SIZES["small-phone"],
  async (page) => {
    const piles = Array(31).fill(1).join(",");
    await visit(page, `view=analyse&v=1&position=${piles}`);
    await button(page, "1 from pile 31").waitFor();
    assert.ok(await page.locator(".chips").evaluate((box) => box.scrollHeight <= box.clientHeight));
    await visit(page, "view=analyse&v=1&position=oooo/..oo/oooo/oooo");
    await button(page, "3-7-11").tap();
    await button(page, "Take 3-7-11").waitFor();
    await assertInView(page, ".table", ".action");
    assert.equal(await page.locator(".band.wins").count(), 1);
    assert.deepEqual(movesIn(page), []);
    await button(page, "Take 3-7-11").tap();
    await played(page, 1);
  },
);

pageTest("the length of a won game is the command line's", {}, async (page) => {
  await visit(page, "view=analyse&v=1&position=3x3");
  await sees(page, `Wins in ${Number(cli("solve", "3x3", "--remoteness").remoteness)} moves`);
});

pageTest("a variation is kept, entered, made the main line and deleted", {}, async (page) => {
  await visit(page, "view=class&v=1&position=4x4&moves=5-6&undone=11-12,1");
  await typeMove(page, "16");
  await played(page, 2);
  await typeMove(page, "2");
  await played(page, 3);
  await page.goBack();
  await played(page, 2);
  await page.waitForURL(/moves=5-6,16&undone=2/);
  await page.reload();
  await played(page, 2);
  assert.deepEqual(await tree(page), ["5-6 11-12 1", "16 2"]);
  await assertAccessible(page, "a variation");
  await button(page, "Make main line").click();
  await page.locator(".variation", { hasText: "11-12" }).waitFor();
  assert.deepEqual(await tree(page), ["5-6 16 2", "11-12 1"]);
  await move(page, "3. 1").click();
  await page.waitForURL(/moves=5-6,11-12,1$/);
  await button(page, "Delete variation").click();
  await page.locator(".variation").waitFor({ state: "detached" });
  await page.reload();
  await played(page, 1);
  assert.deepEqual(await tree(page), ["5-6 16 2"]);
});

pageTest("version 1 of the variations opens, and what cannot be read is set aside", {}, async (page) => {
  const kept = sample("page-variations-v1.json");
  await visit(page, "view=class&v=1&position=1");
  await page.evaluate((text) => localStorage.setItem("nimtix.variations", text), kept);
  await visit(page, "view=class&v=1&position=4x4&moves=5-6,16");
  await played(page, 2);
  assert.deepEqual(await tree(page), ["5-6 11-12 1", "16"]);
  await page.evaluate(() => localStorage.setItem("nimtix.variations", '{"version":9}'));
  await typeMove(page, "2");
  await played(page, 3);
  assert.equal(await page.evaluate(() => localStorage["nimtix.variations.unreadable"]), '{"version":9}');
});

pageTest(
  "neither an unchanged position nor an edit loses the game, and quick taps all count",
  {},
  async (page) => {
    await visit(page, "view=analyse&v=1&position=4x4&moves=5-6,11-12");
    await played(page, 2);
    await paste(page, "oooo/..oo/oo../oooo");
    await page.locator("dialog").waitFor({ state: "detached" });
    assert.deepEqual(movesIn(page), ["5-6", "11-12"]);
    await button(page, "Edit the board").click();
    await page.locator(".editing").evaluate((table) => {
      for (const id of [1, 2, 3, 5, 3])
        table.querySelector(`[data-spot="${id}"]`).dispatchEvent(new MouseEvent("click", { bubbles: true }));
    });
    await page.waitForURL((url) => url.hash.includes("position=..oo/o.oo/oo../oooo&"));
    await button(page, "Undo the edits").click();
    await played(page, 2);
    await spot(page, 1).click();
    await played(page, 0);
    await page.reload();
    await page.getByText("Analysed before").click();
    await page.getByRole("button", { name: "4×4, 2 moves" }).click();
    await page.waitForURL(/position=4x4.*moves=5-6,11-12$/);
  },
);

pageTest("a pasted list of moves is a game, and a bad move in it is named", {}, async (page) => {
  const holds = (moves) => page.waitForURL((url) => url.hash.endsWith(`&moves=${moves}`));
  await visit(page, "view=class&v=1&position=4x4");
  await typeMove(page, "1 7");
  await sees(page, "is not a move");
  await typeMove(page, "5-6 7-8");
  await holds("5-6,7-8");
  await typeMove(page, "1. 1-2 16 2. 3");
  await holds("1-2,16,3");
  assert.deepEqual(await tree(page), ["5-6 7-8", "1-2 16 3"]);
  await typeMove(page, "9-10 1-2");
  await sees(page, 'Move 5: "1-2" is not a move');
  assert.equal(await page.getByLabel("Type a move").inputValue(), "9-10 1-2");
  await paste(page, "1. 5-6 11-12\n2. 13");
  await holds("5-6,11-12,13");
  await paste(page, "9-10 9-13");
  await sees(page, 'Move 2: "9-13" is not a move');
  assert.deepEqual(movesIn(page), ["5-6", "11-12", "13"]);
  await paste(page, "3-4-5");
  await page.waitForURL(/position=3,4,5&/);
  await paste(page, "2 from 1, 1 from pile 2");
  await holds("1:2,2:1");
});

pageTest(
  "a click on a mistake opens its retry, whose replies are played on the board",
  STILL,
  async (page) => {
    await visit(page, `view=analyse&${LOST}`);
    await page.locator(".moves .mistake button").click();
    await sees(page, "threw away a win");
    await typeMove(page, "3:2");
    await sees(page, "The reply 1 from pile 1 wins.");
    await counters(page, 4);
    await assertAccessible(page, "a refutation");
    await button(page, "Try again").click();
    await counters(page, 7);
    await button(page, "Show the answer").click();
    await counters(page, 6);
    await button(page, "Continue").click();
    await page.locator(".proved").waitFor();
    assert.deepEqual(await tree(page), ["3:4 2:1 1:1 2:1"]);
    await button(page, "To the end").click();
    await played(page, 4);
    await page.locator(".fortunes b").click();
    await played(page, 0);
    await sees(page, "threw away a win");
  },
);

pageTest("a pasted class link hides every answer, also those of a retry", STILL, async (page) => {
  await visit(page, "view=analyse&v=1&position=1,2,4&undone=3:4");
  await sees(page, "threw away a win");
  await typeMove(page, "3:2");
  await sees(page, "No: 2 from pile 3 loses");
  await paste(page, "https://example.org/nimtix.html#view=class&v=1&position=1,2,4&undone=3:4,2:1");
  await page.waitForURL(/view=class.*undone=3:4,2:1/);
  await sees(page, "Who wins from here?");
  assert.equal(
    await page.locator(".wins, .chips, .proved, .mistake, .fortunes, mark, .message.wrong").count(),
    0,
  );
  assert.doesNotMatch(
    await page.locator("main").textContent(),
    /loses|move wins|Retry|threw|Why\?|Values of/,
  );
});
