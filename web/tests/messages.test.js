import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { h } from "preact";
import { importText } from "../catalogues.js";

const folder = mkdtempSync(join(tmpdir(), "nimtix-"));
writeFileSync(
  join(folder, "pl.po"),
  `msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\\n"

#: src/a.c web/src/a.ts
msgid "{count} pile"
msgid_plural "{count} piles"
msgstr[0] "{count} stos"
msgstr[1] "{count} stosy"
msgstr[2] "{count} stosów"

#: web/src/a.ts
msgctxt "noun"
msgid "Move"
msgstr "Ruch"

#: web/src/a.ts
#, fuzzy
msgid "Undo"
msgstr "Ponów"

#: src/a.c
msgid "Hint"
msgstr "Podpowiedź"
`,
);
const { _, C_, P_, listOf, LANGUAGES, setLanguage } = await importText("messages", folder);
rmSync(folder, { recursive: true });

test("placeholders are filled by name, once", () => {
  assert.equal(_("Take {count} from {pile}", { pile: "{count} $&", count: 0 }), "Take 0 from {count} $&");
});

test("an element can stand in a placeholder", () => {
  const move = h("b", null, "5-6");
  assert.deepEqual(_("Try {move}.", { move }), ["Try ", move, "."]);
});

test("a count chooses its form, and a list has commas", () => {
  assert.deepEqual(
    [0, 1, 2].map((count) => P_("{count} pile", "{count} piles", count)),
    ["0 piles", "1 pile", "2 piles"],
  );
  assert.equal(listOf([3, 4, 5]), "3, 4, 5");
});

test("one more file is one more language, with its own plurals and contexts", () => {
  assert.deepEqual(LANGUAGES, ["en", "pl"]);
  setLanguage("pl");
  assert.deepEqual(
    [1, 3, 12, 22].map((count) => P_("{count} pile", "{count} piles", count)),
    ["1 stos", "3 stosy", "12 stosów", "22 stosy"],
  );
  assert.deepEqual([C_("noun", "Move"), C_("verb", "Move"), _("Move")], ["Ruch", "Move", "Move"]);
  assert.deepEqual(
    [_("Undo"), _("Hint")],
    ["Undo", "Hint"],
    "doubtful entries and the engine's are left out",
  );
});
