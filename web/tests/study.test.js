import { button, pageTest, sees, visit } from "./support.js";

pageTest("long work can be cancelled, and the page goes on", {}, async (page) => {
  await visit(page, "view=worksheets&topics=tactix&level=hard&exercises=100&copies=500");
  await page.getByRole("progressbar").waitFor();
  await button(page, "Cancel").click();
  await sees(page, "Stopped.");
  await page.getByRole("link", { name: "Analyse" }).click();
  await page.locator(".proved").waitFor();
});
