import assert from "node:assert/strict";
import { button, pageTest, sees, visit } from "./support.js";

pageTest("long work can be cancelled, and the page goes on", {}, async (page) => {
  await visit(page, "view=worksheets&topics=tactix&level=hard&exercises=100&copies=500");
  await page.getByRole("progressbar").waitFor();
  await button(page, "Cancel").click();
  await sees(page, "Stopped.");
  await page.getByRole("link", { name: "Analyse" }).click();
  await page.locator(".proved").waitFor();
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
