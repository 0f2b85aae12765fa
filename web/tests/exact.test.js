// A JavaScript number holds 53 bits, and rules, piles, amounts and seeds have 64.
import assert from "node:assert/strict";
import { button, cli, movesIn, pageTest, paste, played, sees, visit } from "./support.js";

const [ODD, EVEN, MOST] = ["9007199254740993", "9007199254740994", "18446744073709551615"];
const LOST = `v=1&position=${EVEN}&max-take=${ODD}`;

pageTest("a pile one above a take limit of 2^53 + 1 is a loss", {}, async (page) => {
  assert.equal(cli("solve", EVEN, "--max-take", ODD).winner, "second");
  await visit(page, `view=analyse&${LOST}`);
  assert.equal(await page.locator(".proved h2").textContent(), "Safe: the player to move loses");
  await button(page, "Play from here").click();
  await page.waitForURL(new RegExp(`view=play.*position=${EVEN}&ending=normal&max-take=${ODD}&`));
  await button(page, "Swap sides").waitFor();
});

pageTest("the editor and the position form keep every digit", {}, async (page) => {
  await visit(page, `view=analyse&v=1&position=${MOST}&max-take=${ODD}`);
  await button(page, "Edit the board").click();
  await button(page, "Add a pile").click();
  await page.waitForURL(new RegExp(`position=${MOST},1&ending=normal&max-take=${ODD}&`));
  await button(page, "Remove a pile").click();
  await page.waitForURL(new RegExp(`position=${MOST}&ending=normal&max-take=${ODD}&`));
  await paste(page, EVEN);
  await page.waitForURL(new RegExp(`position=${EVEN}&ending=normal&max-take=${ODD}&`));
});

pageTest("a new game and a rematch keep every digit", {}, async (page) => {
  await visit(page, `v=1&position=${ODD}&max-take=${ODD}&seed=${MOST}&moves=1:${ODD}`);
  await sees(page, `Player 1 took ${ODD} from pile 1.`);
  assert.match(page.url(), new RegExp(`seed=${MOST}`));
  await button(page, "Rematch").click();
  await played(page, 0);
  assert.match(page.url(), new RegExp(`position=${ODD}&ending=normal&max-take=${ODD}&`));
  await button(page, "New game").click();
  await page.getByLabel("Type or paste").fill("5,6");
  await page.getByLabel("Start from a random position").check();
  await button(page, "Start").click();
  await page.waitForURL(new RegExp(`position=\\d+,\\d+&ending=normal&max-take=${ODD}&`));
});

pageTest("hints, winning moves and reviews of huge piles are exact", {}, async (page) => {
  await visit(page, `${LOST}&moves=1:1`);
  await page.getByLabel("Show hints").check();
  await sees(page, `Taking ${ODD} from pile 1 wins.`);
  await page.getByRole("link", { name: "Analyse" }).click();
  await button(page, `${ODD} from pile 1`).click();
  await button(page, `Take ${ODD} from pile 1`).click();
  await played(page, 2);
  assert.deepEqual(movesIn(page), ["1:1", `1:${ODD}`]);
});

pageTest("a puzzle's seed keeps every digit", {}, async (page) => {
  const { position } = cli("puzzle", "--seed", ODD, "--grade", "3");
  await visit(page, `view=puzzles&game=nim&grade=3&seed=${ODD}`);
  await button(page, "Answer").click();
  await button(page, "Analyse").click();
  await page.waitForURL(new RegExp(`position=${position}&`));
});
