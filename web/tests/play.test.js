import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  button,
  centreOf,
  cli,
  movesIn,
  PHONE,
  pageTest,
  played,
  sees,
  spot,
  typeMove,
  visit,
} from "./support.js";

function endsOf(move, position) {
  if (!move.includes(":")) return [...new Set([move.split("-")[0], move.split("-").at(-1)])].map(Number);
  const [pile, amount] = move.split(":").map(Number);
  return [pile * 1000 + Number(position.split(",")[pile - 1]) - amount + 1];
}

const hands = {
  async mouse(page, ends) {
    const [from, to] = [await centreOf(page, ends[0]), await centreOf(page, ends.at(-1))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 8 });
    await page.mouse.up();
    await page.getByRole("button", { name: /^Take / }).click();
  },
  async touch(page, ends) {
    for (const end of ends) await spot(page, end).tap();
    await page.getByRole("button", { name: /^Take / }).tap();
  },
  async keyboard(page, ends) {
    const focused = () => page.evaluate(() => Number(document.activeElement.dataset.spot));
    for (let presses = 0; !(await focused()); presses++) {
      assert.ok(presses < 12 && !movesIn(page)[1], "Tab reaches the board, which then keeps the focus");
      await page.keyboard.press("Tab");
    }
    for (const end of ends) {
      for (let presses = 0; (await focused()) !== end; presses++) {
        assert.ok(presses < 64);
        await page.keyboard.press("PageDown");
      }
      await page.keyboard.press("Space");
    }
    await page.keyboard.press("Enter");
  },
};

// Much of a game is spent waiting while the computer shows its move.
describe("whole games", { concurrency: 3 }, () => {
  for (const start of ["3,4,5", "4x4", "6x6", "pentagram"]) {
    for (const [hand, makeMove] of Object.entries(hands)) {
      pageTest(
        `the winning side of ${start} beats the perfect level, by ${hand}`,
        hand === "touch" ? PHONE : {},
        async (page) => {
          const computer = cli("solve", start).winner === "first" ? "second" : "first";
          await visit(page, `v=1&position=${start}&${computer}=perfect&seed=3`);
          for (;;) {
            const status = page.locator(".status h2", { hasText: /Your move|win/ });
            if ((await status.textContent()) !== "Your move") break;
            const before = movesIn(page);
            const { position, winning_moves } = cli(
              "solve",
              start,
              ...(before.length ? ["--after", before.join(" ")] : []),
            );
            await makeMove(page, endsOf(winning_moves[0].move, position));
            await page.locator(".moves li").nth(before.length).waitFor();
            assert.equal(movesIn(page)[before.length], winning_moves[0].move);
          }
          await sees(page, "You win!");
        },
      );
    }
  }
});

pageTest("it opens ready to play, with the rule, and no answer showing", {}, async (page) => {
  await visit(page);
  await sees(page, "Your move");
  await sees(page, "Last counter loses");
  assert.equal(await page.locator(".band").count(), 0);
  await page.getByLabel("Show hints").check();
  await sees(page, "That is proved.");
});

pageTest("a pick is no move until it is confirmed, and an illegal one says why", {}, async (page) => {
  await visit(page, "v=1&position=4x4&moves=6");
  await spot(page, 1).click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await button(page, "Take 1-2-3").waitFor();
  assert.equal(await page.locator(".lifted").count(), 3);
  await page.keyboard.press("Escape");
  await typeMove(page, "5-8");
  await sees(page, "there is a gap at 6");
  assert.deepEqual(movesIn(page), ["6"]);
});

pageTest("a finger drags along a run", PHONE, async (page) => {
  await visit(page, "v=1&position=4x4");
  const session = await page.context().newCDPSession(page);
  for (const [type, id] of [["touchStart", 2], ["touchMove", 6], ["touchMove", 10], ["touchEnd"]])
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: id ? [await centreOf(page, id)] : [],
    });
  await button(page, "Take 2-6-10").waitFor();
});

pageTest("a drag in the middle of a Nim pile takes that many from its end", {}, async (page) => {
  await visit(page, "v=1&position=3,4,5");
  await hands.mouse(page, [3001, 3002]);
  await played(page, 1);
  assert.deepEqual(movesIn(page), ["3:2"]);
  assert.deepEqual(
    await page.locator(".just-taken").evaluateAll((spots) => spots.map((one) => one.dataset.spot)),
    ["3004", "3005"],
  );
});

pageTest("a run on a loop can go either way round", {}, async (page) => {
  await visit(page, "v=1&position=lines:1-2-3-4-5-1");
  await spot(page, 1).click();
  await spot(page, 3).click();
  await button(page, "Take 1-2-3").waitFor();
  await button(page, "Other way").click();
  await button(page, "Take 1-5-4-3").waitFor();
});

pageTest("a run that wraps is picked by its ends, and drawn off the edges", PHONE, async (page) => {
  await visit(page, "v=1&position=torus:4x6");
  await spot(page, 8).tap();
  await spot(page, 12).tap();
  await button(page, "Take 8-7-12").waitFor();
  assert.equal(await page.locator(".band.picked").getAttribute("d"), "M1 1h0L0 1l-0.7 0M5.7 1L5 1");
  await button(page, "Other way").click();
  await button(page, "Take 8-9-10-11-12").waitFor();
});

pageTest("Moore's game takes from two piles, and the engine refuses a third", {}, async (page) => {
  await visit(page, "v=1&position=3,4,5&moore=2");
  for (const id of [1003, 2003, 3005]) await spot(page, id).click();
  await page.locator(".message.wrong").waitFor();
  await spot(page, 3005).click();
  await button(page, "Take 1 from pile 1 and 2 from pile 2").click();
  await played(page, 1);
});

pageTest("a lost start is offered for swapping, and undo and redo go by whole turns", {}, async (page) => {
  await visit(page, "v=1&position=1,4,5&second=perfect");
  await button(page, "Swap sides").click();
  await played(page, 1);
  await typeMove(page, cli("solve", "1,4,5", "--after", movesIn(page)[0]).winning_moves[0].move);
  await played(page, 3);
  await button(page, "Undo").click();
  await played(page, 1);
  await button(page, "Redo").click();
  await played(page, 3);
});

pageTest("Nimrod has 28 lamps and shows its working", {}, async (page) => {
  await visit(page);
  await button(page, "New game").click();
  await page.getByLabel("Opponent").selectOption("nimrod");
  await button(page, "Start").click();
  await page.getByLabel("Watch it work").check();
  assert.equal(await page.locator(".lamps .spot").count(), 28);
  await typeMove(page, "1:1");
  await page.locator(".note table").first().waitFor();
  await button(page, "Let it move").click();
  await played(page, 2);
});

pageTest(
  "a new game takes its board and rules from the form, and bad ones are explained",
  {},
  async (page) => {
    await visit(page);
    await button(page, "New game").click();
    await page.getByLabel("Type or paste").fill("9x9");
    await button(page, "Start").click();
    await page.getByRole("alert").getByText(/64/).waitFor();
    await button(page, "5×5 Tac Tix").click();
    await page.getByLabel("Opponent").selectOption("person");
    await button(page, "wins").click();
    await page.getByText("More rules").click();
    await page.getByLabel("Take at most").fill("2");
    await button(page, "Start").click();
    await sees(page, "Player 1 to move");
    assert.match(page.url(), /position=5x5&ending=normal&max-take=2&first=person&second=person/);
  },
);
