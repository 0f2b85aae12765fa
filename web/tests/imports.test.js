// Runs the worker's source outside a browser, to see what it offers the engine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { root } from "./browser.js";

function importsSupplied() {
  const entry = fileURLToPath(root("web/src/engine/worker.ts"));
  const source = buildSync({ entryPoints: [entry], bundle: true, write: false }).outputFiles[0].text;
  return new Promise((resolve) => {
    const self = {};
    const instantiate = (_, imports) => new Promise(() => resolve(imports));
    runInNewContext(source, {
      self,
      TextEncoder,
      TextDecoder,
      Response,
      DecompressionStream,
      WebAssembly: { instantiate },
    });
    self.onmessage({ data: { engine: gzipSync("") } });
  });
}

test("the page supplies exactly the functions that the engine imports from it", async () => {
  const engine = new WebAssembly.Module(readFileSync(root("build/wasm/nimtix.wasm")));
  const used = WebAssembly.Module.imports(engine).filter(({ module }) => module === "page");
  const { page } = await importsSupplied();
  assert.deepEqual(Object.keys(page).sort(), used.map(({ name }) => name).sort());
});
