import assert from "node:assert/strict";
import { PAGE } from "./browser.js";
import { SCENES, stage } from "./scenes.js";
import { assertAccessible, PHONE, pageTest, played, typeMove, visit } from "./support.js";

for (const [name, options] of [
  ["a light desktop", {}],
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
]) {
  pageTest(`every view passes axe and fits ${name}`, options, async (page) => {
    for (const scene of SCENES) {
      await stage(page, PAGE, scene);
      await assertAccessible(page, scene[0]);
    }
  });
}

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
