import assert from "node:assert/strict";
import {
  assertAccessible,
  assertInView,
  button,
  cli,
  pageTest,
  SIZES,
  STILL,
  sees,
  spot,
  typeMove,
  visit,
} from "./support.js";

const left = (page, count) =>
  page.waitForFunction(
    (n) => document.querySelectorAll(".table .spot:is(.present, .lifted)").length === n,
    count,
  );
const places = (page) =>
  page
    .locator(".screen :is(.table, .message, .action, .tools)")
    .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));

pageTest(
  "a wrong move is refuted on the board, in view, and then taken back",
  SIZES["small-phone"],
  async (page) => {
    await visit(page, "view=puzzles&v=1&position=1,2");
    await left(page, 3);
    const before = await places(page);
    await typeMove(page, "1:1");
    await page.locator(".judgement.wrong").waitFor();
    await left(page, 0);
    assert.doesNotMatch(await page.locator(".message.wrong").textContent(), /\d/);
    await assertInView(page, ".table", ".judgement", ".message", ".action");
    assert.deepEqual(await places(page), before);
    await assertAccessible(page, "a refutation");
    await page.keyboard.press("Enter");
    await left(page, 3);
    await typeMove(page, "2:1");
    await page.locator(".judgement.right").waitFor();
    await left(page, 1);
    assert.deepEqual(await places(page), before);
  },
);

pageTest(
  "Hein's problem refuses a wrong move and accepts a right one, and a set keeps its place",
  STILL,
  async (page) => {
    const { winning_moves } = cli("puzzle", "--hein", "--count", "1");
    await visit(page, "view=puzzles&game=hein");
    await sees(page, "Puzzle 1");
    const lone = await page.locator(".present").evaluateAll((spots) => spots.map((one) => one.dataset.spot));
    await spot(
      page,
      lone.find((id) => !winning_moves.some(({ move }) => move === id)),
    ).click();
    await page.getByRole("button", { name: /^Take/ }).click();
    await page.locator(".message.wrong").waitFor();
    await button(page, "Try again").click();
    await typeMove(page, winning_moves[0].move);
    await page.locator(".message.right").waitFor();
    await button(page, "Choose").click();
    await button(page, "Nim").click();
    await page.getByLabel("Grade").selectOption("3");
    await button(page, "Done").click();
    await button(page, "Next").click();
    await sees(page, "Puzzle 2, grade 3");
    await page.reload();
    await sees(page, "Puzzle 2, grade 3");
  },
);

pageTest("a hint marks a counter, and the answer is played and then marked", {}, async (page) => {
  await visit(page, "view=puzzles&v=1&position=1,2");
  await button(page, "Hint").click();
  await sees(page, "marked counter");
  assert.equal(await page.locator(".band.wins").count(), 1);
  await button(page, "Answer").click();
  await left(page, 0);
  await sees(page, "The winning moves are marked");
  await left(page, 3);
  assert.equal(await page.locator(".band.wins").count(), 1);
  await sees(page, "0 solved");
});

pageTest("hidden answers stay hidden in Puzzles, and in Analyse after it", STILL, async (page) => {
  await visit(page, "view=class&v=1&position=1,2");
  await page.waitForFunction(() => localStorage["nimtix.v1.hidden"]);
  await visit(page, "view=puzzles&v=1&position=1,2");
  await sees(page, "Find a winning move");
  for (const name of ["Hint", "Answer"]) assert.ok(await button(page, name).isDisabled());
  await typeMove(page, "show");
  await page.locator(".message.wrong").waitFor();
  await typeMove(page, "1:1");
  await sees(page, "Answers are hidden");
  await left(page, 2);
  await button(page, "Try again").click();
  await typeMove(page, "2:1");
  await left(page, 1);
  await typeMove(page, "1:1");
  await button(page, "Analyse").click();
  await page.waitForURL(/view=class/);
  await left(page, 3);
  assert.equal(await page.locator(".band.wins, .proved").count(), 0);
});

pageTest("a shared puzzle asks the same question of the same position", {}, async (page) => {
  const { position } = cli("puzzle", "--seed", "4", "--practice", "--progress", "/dev/null");
  await visit(page, "view=puzzles&game=practice&seed=4");
  await button(page, "Share").click();
  const code = await page.locator(".short-code", { hasText: /\w/ }).textContent();
  await visit(page, "view=atlas");
  await page.evaluate(() => localStorage.setItem("nimtix.practice", "nimtix practice 1\nrating: 1500\n"));
  await button(page, "Enter code").click();
  await page.getByRole("dialog").getByRole("textbox").fill(code);
  await page.keyboard.press("Enter");
  await sees(page, "A shared puzzle");
  await sees(page, "Find a winning move");
  assert.equal(new URLSearchParams(new URL(page.url()).hash).get("position"), position);
});

pageTest("a link to a finished game is refused in view, with a way on", SIZES.sideways, async (page) => {
  await visit(page, "view=puzzles&v=1&position=0,0");
  await sees(page, "makes no puzzle");
  await assertInView(page, ".message", ".action");
  await button(page, "Start a fresh set").tap();
  await sees(page, "Your rating is 500");
});
