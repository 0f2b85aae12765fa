// Firefox and WebKit behind one small interface: open, evaluate, click at a point, press keys, photograph, close.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";

const PATIENCE_MILLISECONDS = 120_000;
const LOOPBACK = "127.0.0.1";
const ENTER = "\uE007";

/** Asks until the answer is truthy, and gives it. */
export async function until(what, ask) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await pause(50);
  }
  throw new Error(`gave up waiting for ${what}`);
}

export async function firefox({ width, height }) {
  const executablePath =
    process.env.FIREFOX ?? execSync("command -v firefox-esr || command -v firefox").toString().trim();
  const browser = await puppeteer.launch({
    browser: "firefox",
    extraPrefsFirefox: { "intl.accept_languages": "en-US" },
    executablePath,
    timeout: PATIENCE_MILLISECONDS,
  });
  const page = await browser.newPage();
  await page.setViewport({ width, height });
  return {
    version: await browser.version(),
    open: (address) => page.goto(address),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    clickAt: ({ x, y }) => page.mouse.click(x, y),
    enter: (text) => page.keyboard.type(`${text}\n`),
    photograph: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Speaks W3C WebDriver. WebKitGTK has no headless mode, so it needs a display. */
export async function webkit({ width, height }) {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--host=${LOOPBACK}`, `--port=${port}`], {
    stdio: "ignore",
    env: { ...process.env, LC_ALL: "C.UTF-8", LANGUAGE: "en" },
  });
  await once(driver, "spawn");
  const send = async (method, path, body) => {
    const response = await fetch(`http://${LOOPBACK}:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await until("WebKitWebDriver", () => send("GET", "/status").catch(() => null));
    const { sessionId, capabilities } = await send("POST", "/session", { capabilities: {} });
    const session = `/session/${sessionId}`;
    const post = (path, body) => send("POST", session + path, body);
    const evaluate = (script, ...args) =>
      post("/execute/sync", { script: `return (${script})(...arguments)`, args });
    const act = (type, actions) => post("/actions", { actions: [{ type, id: type, actions }] });
    const frame = await evaluate(() => ({ x: outerWidth - innerWidth, y: outerHeight - innerHeight }));
    await post("/window/rect", { width: width + frame.x, height: height + frame.y });
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      open: (url) => post("/url", { url }),
      evaluate,
      clickAt: ({ x, y }) =>
        act("pointer", [
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
      enter: (text) =>
        act(
          "key",
          [...text, ENTER].flatMap((value) => [
            { type: "keyDown", value },
            { type: "keyUp", value },
          ]),
        ),
      photograph: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
      close: () => send("DELETE", session).finally(() => driver.kill()),
    };
  } catch (problem) {
    driver.kill();
    throw problem;
  }
}
