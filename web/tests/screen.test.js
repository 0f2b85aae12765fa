import assert from "node:assert/strict";
import { assertInView, button, PARTS, pageTest, played, SIZES, sees, typeMove, visit } from "./support.js";

pageTest(
  "with text twice as large, the views fold into a menu that fits",
  SIZES["small-phone"],
  async (page) => {
    await visit(page);
    await page.addStyleTag({ content: ":root { font-size: 200% }" });
    await button(page, "Menu: Play").click();
    await assertInView(page, "h1", ".views", ...PARTS);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await page.getByRole("link", { name: "Puzzles" }).click();
    await button(page, "Menu: Puzzles").waitFor();
  },
);

pageTest("a notice is in view, and goes at the next action", SIZES["small-phone"], async (page) => {
  await visit(page, "v=1&position=4x&moves=1");
  await page.locator(".notice").waitFor();
  await assertInView(page, ".notice");
  await page.locator(".spot.present").first().tap();
  await page.locator(".notice").waitFor({ state: "detached" });
});

pageTest("a browser without WebAssembly SIMD is told so plainly", {}, async (page) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await visit(page);
  await sees(page, "This browser cannot run nimtix, because it lacks WebAssembly SIMD");
});

pageTest(
  "moves are announced, and reduced motion stops the animation",
  { reducedMotion: "reduce" },
  async (page) => {
    await visit(page, "v=1&position=3,4,5&second=perfect");
    await typeMove(page, "3:5");
    await played(page, 2);
    await page
      .locator("#spoken[aria-live]", { hasText: "The computer took 1 from pile 2. Your move" })
      .waitFor();
    assert.equal(
      await page
        .locator(".penny")
        .first()
        .evaluate((penny) => getComputedStyle(penny).transitionDuration),
      "0s",
    );
  },
);
