// Usage: node web/tests/screenshots.js FOLDER [SCENE...]
// Pictures of each scene at each size. The README's is FOLDER/laptop-analyse.png.
import { launch, PAGE, SIZES } from "./browser.js";
import { SCENES, stage } from "./scenes.js";

const [folder, ...wanted] = process.argv.slice(2);
const browser = await launch();
for (const scene of SCENES.filter(([name]) => !wanted.length || wanted.includes(name))) {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await stage(page, PAGE, scene);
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
