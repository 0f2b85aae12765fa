// Every scene passes axe in both themes, is in plain words, and fits one screen at every size.
import assert from "node:assert/strict";
import { PAGE } from "./browser.js";
import { assertPlain, wordsOn } from "./jargon.js";
import { SCENES, stage } from "./scenes.js";
import { assertAccessible, assertFits, pageTest, SIZES } from "./support.js";

const THEMES = { "small-phone": "dark", laptop: "light" };
const places = {};

async function assertOneScreen(page, size) {
  await assertFits(page, size);
  const place = Object.values(await page.locator(".screen .action").boundingBox()).map(Math.round);
  // A lesson gives its words a wider column than a game does.
  const layout = await page.locator(".screen.lesson").count();
  places[[size, layout]] ??= place;
  assert.deepEqual(place, places[[size, layout]], `the action has moved on a ${size}`);
}

for (const scene of SCENES) {
  pageTest(
    `the scene "${scene[0]}" is accessible, plain and in view`,
    { reducedMotion: "reduce" },
    async (page) => {
      await stage(page, PAGE, scene);
      assertPlain(await wordsOn(page));
      const isScreen = await page.locator(".screen").count();
      for (const [size, { viewport }] of Object.entries(SIZES)) {
        await page.setViewportSize(viewport);
        if (isScreen) await assertOneScreen(page, size);
        if (!THEMES[size]) continue;
        await page.emulateMedia({ colorScheme: THEMES[size] });
        await page.locator(`:root[data-theme="${THEMES[size]}"]`).waitFor();
        await assertAccessible(page, size);
      }
    },
  );
}
