import assert from "node:assert/strict";
import { button, cli, pageTest, sees, typeMove, visit } from "./support.js";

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
  await sees(page, "2. Two equal piles (1 of 5)");
  assert.match(await page.evaluate(() => localStorage["nimtix.lesson"]), /^nimtix lesson 3\n/);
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
