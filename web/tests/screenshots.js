// Usage: node web/tests/screenshots.js [--lang TAG] FOLDER [SCENE...]
// Pictures of each scene at each size. The README's is FOLDER/laptop-analyse.png.
import { parseArgs } from "node:util";
import { launch, PAGE, SIZES, wordsIn } from "./browser.js";
import { FURTHER_SCENES } from "./pseudo/furtherScenes.js";
import { SCENES, stage } from "./scenes.js";

const { values, positionals } = parseArgs({ options: { lang: { type: "string" } }, allowPositionals: true });
const { lang = "en" } = values;
const [folder, ...wanted] = positionals;
const _ = await wordsIn(lang);
const browser = await launch();
for (const scene of [...SCENES, ...FURTHER_SCENES].filter(
  ([name]) => !wanted.length || wanted.includes(name),
)) {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await stage(page, `${PAGE}?lang=${lang}`, scene, _);
  await page.waitForTimeout(700);
  for (const [size, { viewport }] of Object.entries(SIZES)) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme: size === "phone" ? "dark" : "light" });
    await page.waitForTimeout(100);
    await page.screenshot({ path: `${folder}/${size}-${scene[0]}.png` });
  }
  await page.close();
}
await browser.close();
