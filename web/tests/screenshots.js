// Usage: node web/tests/screenshots.js FOLDER
// Pictures of each view. The README's is FOLDER/desktop-analyse.png.
import { launch, PAGE } from "./browser.js";
import { SCENES, stage } from "./scenes.js";

const browser = await launch();
const screens = {
  desktop: { viewport: { width: 1280, height: 760 } },
  phone: { viewport: { width: 360, height: 740 }, colorScheme: "dark", hasTouch: true },
};
for (const [screen, options] of Object.entries(screens)) {
  const page = await browser.newPage(options);
  for (const scene of SCENES) {
    await stage(page, PAGE, scene);
    await page.waitForTimeout(500);
    await page.screenshot({ path: `${process.argv[2]}/${screen}-${scene[0]}.png` });
  }
}
await browser.close();
