import assert from "node:assert/strict";
import { button, cli, pageTest, played, sees, spot, typeMove, visit } from "./support.js";

async function paste(page, text) {
  await page.getByLabel("Type or paste").fill(text);
  await button(page, "Set position").click();
}

pageTest("analysis shows every winning move, and follows edits", {}, async (page) => {
  await visit(page, "view=analyse");
  await paste(page, "ooo\nooo\nooo");
  await sees(page, "The player to move wins");
  const moves = cli("solve", "3x3").winning_moves.map(({ move }) => move);
  assert.deepEqual(await page.locator(".chips button").allTextContents(), moves);
  assert.equal(await page.locator(".band.wins").count(), moves.length);
  await page.getByLabel("Edit the board").check();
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
  await typeMove(page, "3:1");
  await sees(page, "Yes: 1 from pile 3 wins");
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

pageTest("long work can be cancelled, and the page goes on", {}, async (page) => {
  await visit(page, "view=worksheets&topics=tactix&level=hard&exercises=100&copies=500");
  await page.getByRole("progressbar").waitFor();
  await button(page, "Cancel").click();
  await sees(page, "Stopped.");
  await page.getByRole("link", { name: "Analyse" }).click();
  await page.locator(".proved").waitFor();
});

pageTest("the first chapter can be finished by right answers, and a reload keeps that", {}, async (page) => {
  await visit(page, "view=learn");
  await sees(page, "0 of 22 done");
  while (!(await page.getByText("1 of 22 done").count())) {
    const before = await page.getByLabel("Lesson", { exact: true }).innerHTML();
    if (await button(page, "Next").count()) {
      await button(page, "Next").click();
    } else {
      const label = await page.locator(".table svg, .small-board svg").last().getAttribute("aria-label");
      const { winner, winning_moves } = cli("solve", label.match(/[\d, ]*\d/)[0]);
      if (await button(page, "First").count())
        await button(page, winner === "first" ? "First" : "Second").click();
      else await typeMove(page, winning_moves[0].move);
      await page.locator(".note:not(.wrong)").waitFor();
    }
    await page.waitForFunction(
      (old) => document.querySelector("[aria-label=Lesson]").innerHTML !== old,
      before,
    );
  }
  await page.reload();
  await sees(page, "1 of 22 done");
});

pageTest("the second course keeps its own progress, and leaves the first's alone", {}, async (page) => {
  await visit(page, "view=learn");
  await button(page, "Skip").click();
  await sees(page, "2. Two equal piles");
  await page.getByRole("combobox", { name: "Course" }).selectOption("tac-tix");
  await sees(page, "0 of 11 done");
  await button(page, "Second").click();
  await button(page, "Next").click();
  await typeMove(page, "7-8");
  await sees(page, "1 of 11 done");
  await page.reload();
  await sees(page, "1 of 11 done");
  await page.getByRole("combobox", { name: "Course" }).selectOption("nim");
  await sees(page, "2. Two equal piles (1 of 2)");
  assert.match(await page.evaluate(() => localStorage["nimtix.lesson"]), /^nimtix lesson 1\n/);
});

pageTest("a worksheet hides its key until asked, keeps a title as text, and prints", {}, async (page) => {
  await visit(page, "view=worksheets&seed=5");
  const sheet = page.frameLocator(".preview");
  await page.getByLabel("Title").fill("<i>Monday</i>");
  await sheet.getByText("<i>Monday</i>").waitFor();
  assert.equal(await sheet.locator(".keys").count(), 0);
  await page.getByLabel("Show and print").selectOption("both");
  await sheet.locator(".keys").waitFor();
  await page.locator(".preview").evaluate((frame) => {
    frame.contentWindow.print = () => {
      window.printed = true;
    };
  });
  await button(page, "Print").click();
  assert.ok(await page.evaluate(() => window.printed));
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
  await page.locator(".note.right").waitFor();
  await button(page, "Play from here").click();
  await page.waitForURL(/view=play.*second=easy.*moves=3:1/);
});
