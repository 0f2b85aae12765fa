import { assertInView, button, pageTest, SIZES, sees, visit } from "./support.js";

pageTest("a question on values shows the smaller values and the rule", SIZES["small-phone"], async (page) => {
  await visit(page, "view=atlas");
  await page.evaluate(() =>
    localStorage.setItem("nimtix.lesson.games", "nimtix lesson 2\ncourse: games\nchapter: values\nstep: 6\n"),
  );
  await visit(page, "view=learn&course=games");
  await page.locator(".lesson:not(.deaf)").waitFor();
  await page.locator(".words table").getByText("value").waitFor();
  await sees(page, "take only 1, 3 or 4");
  await assertInView(page, ".words", ".action");
  await button(page, "0").click();
  await button(page, "Check").click();
  await sees(page, "The safe sizes are the ones with the value 0.");
});
