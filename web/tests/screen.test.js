import assert from "node:assert/strict";
import { PAGE } from "./browser.js";
import { SCENES, stage } from "./scenes.js";
import { assertInView, button, pageTest, SIZES, sees, typeMove, visit } from "./support.js";

const PARTS = [".table", ".message", ".action", ".tools"].map((part) => `.screen ${part}`);

pageTest(
  "board, message and action are in view at every size, in one place for all scenes",
  {},
  async (page) => {
    const places = {};
    for (const scene of SCENES) {
      await stage(page, PAGE, scene);
      if (!(await page.locator(".screen").count())) continue;
      for (const [size, { viewport }] of Object.entries(SIZES)) {
        await page.setViewportSize(viewport);
        await page.evaluate(() => scrollTo(0, 0));
        await assertInView(page, ...PARTS);
        await page
          .waitForFunction(
            () =>
              [...document.querySelectorAll(".screen :is(.head, .message)")].every(
                (box) => box.scrollHeight <= box.clientHeight + 1,
              ),
            null,
            { timeout: 20_000 },
          )
          .catch(() => assert.fail(`${scene[0]} has cut text on a ${size}`));
        const place = await page.locator(".screen .action").boundingBox();
        places[size] ??= place;
        assert.deepEqual(place, places[size], `${scene[0]} on a ${size}`);
      }
    }
    assert.deepEqual(Object.keys(places), Object.keys(SIZES));
  },
);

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

pageTest("two tabs keep each other's finished chapters", {}, async (page) => {
  const other = await page.context().newPage();
  await visit(page, "view=learn&chapter=one-pile");
  await visit(other, "view=learn&chapter=pair-and-one");
  await button(other, "Skip").waitFor();
  await typeMove(page, "1:6");
  await sees(page, "Right.");
  await typeMove(other, "1:4");
  await button(other, "Next").click();
  await button(other, "Skip").waitFor();
  await typeMove(other, "1:2");
  await button(other, "Next").waitFor();
  await other.reload();
  await sees(other, "Chapters: 2 of");
});
