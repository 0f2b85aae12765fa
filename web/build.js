// Usage: node build.js ENGINE.wasm PAGE.html
// Packs the script, the worker, the styles and the engine into one file.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

// tests/floor.test.js looks for the newer styles and calls that esbuild lets through.
const TARGET = ["es2022", "safari16.4", "ios16.4"];
const MOST_BYTES = 4 << 20;
const [enginePath, pagePath] = process.argv.slice(2);

/** @type {(path: string) => string} */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @type {(entry: string, define?: Record<string, string>) => string} */
const bundle = (entry, define = {}) =>
  buildSync({
    entryPoints: [here(entry)],
    bundle: true,
    minify: true,
    write: false,
    target: TARGET,
    define,
  }).outputFiles[0].text;

const script = bundle("src/main.tsx", { WORKER_SOURCE: JSON.stringify(bundle("src/engine/worker.ts")) });
const parts = {
  script,
  hash: `sha256-${createHash("sha256").update(script).digest("base64")}`,
  style: bundle("src/style/index.css"),
  engine: readFileSync(enginePath).toString("base64"),
};
const page = readFileSync(here("index.html"), "utf8").replace(/{{(\w+)}}/g, (_, name) => parts[name]);
const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) throw new Error(`the page has ${bytes} bytes, and the limit is ${MOST_BYTES}`);
writeFileSync(pagePath, page);
console.log(`${pagePath}: ${(bytes / (1 << 20)).toFixed(2)} MiB`);
