import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { root } from "./browser.js";
import { newerCalls, newerStyles } from "./floor.js";

test("styles newer than Safari 16.4 are named", () => {
  for (const [sheet, name] of [
    ["a{fill:light-dark(red,blue)}", "light-dark()"],
    [":root{--a:light-dark(red,blue)}", "light-dark()"],
    ["a{field-sizing:var(--a)}", "field-sizing"],
    ["a{user-select:none}", "user-select"],
    ["a{height:2cap}", "cap"],
    ["a{position-anchor:--b}", "position-anchor"],
    ["a{display:math}", "display: math"],
    ["a:popover-open{top:0}", ":popover-open"],
    ["@starting-style{a{top:0}}", "@starting-style"],
    ["@media (scripting:none){a{top:0}}", "scripting"],
  ])
    assert.deepEqual(newerStyles(sheet), [name]);
});

test("calls newer than Safari 16.4 are named", () => {
  for (const [script, name] of [
    ["Object.groupBy(a,b)", "Object.groupBy"],
    ["Promise.withResolvers()", "Promise.withResolvers"],
    ["AbortSignal.any(a)", "AbortSignal.any"],
    ["URL.parse(a)", "URL.parse"],
    ["a.union(b)", "union"],
    ["a.showPopover()", "showPopover"],
    ["document.startViewTransition(a)", "startViewTransition"],
    ["requestIdleCallback(a)", "requestIdleCallback"],
    ["new Float16Array(2)", "Float16Array"],
  ])
    assert.ok(newerCalls(script).includes(name), script);
});

test("what Safari 16.4 has is let through", () => {
  const style =
    "a:has(b){height:1svh;width:1cqw;color:color-mix(in srgb,red,blue);-webkit-user-select:none;user-select:none}";
  const script = "a.findLast(b);structuredClone(a);JSON.parse(a);x={union(){}};x.union();[...xr()]";
  assert.deepEqual([...newerStyles(style), ...newerCalls(script)], []);
});

test("the page uses nothing that Safari 16.4 lacks", () => {
  const page = readFileSync(root("build/nimtix.html"), "utf8");
  assert.deepEqual(newerStyles(page.match(/<style>(.+?)<\/style>/s)[1]), []);
  assert.deepEqual(newerCalls(page.match(/<script>(.+)<\/script>/s)[1]), []);
});
