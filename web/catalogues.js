// Turns a folder of PO files into the script that src/text/messages.ts reads.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync, transformSync } from "esbuild";
import { po } from "gettext-parser";

/** C's expressions in n mean the same in JavaScript. Nothing else may get into the script. */
const PLURAL_RULE = /\bplural\s*=([n\d\s()?:%<>=!&|+*-]+)(?:;|$)/;

const isThePages = ({ comments }) => /(^|\s)web\//.test(comments?.reference ?? "");
const isTranslated = ({ comments, msgstr }) => msgstr.every(Boolean) && !comments?.flag?.includes("fuzzy");

function catalogueSource(path) {
  const { headers, translations } = po.parse(readFileSync(path), { defaultCharset: "utf-8" });
  const [, rule] = PLURAL_RULE.exec(headers["Plural-Forms"] ?? "") ?? [];
  if (!rule) throw new Error(`${path} has no Plural-Forms that can be read`);
  const messages = Object.values(translations)
    .flatMap(Object.values)
    .filter((entry) => isThePages(entry) && isTranslated(entry))
    .map(({ msgctxt, msgid, msgstr }) => [msgctxt ? `${msgctxt}\x04${msgid}` : msgid, msgstr]);
  return `{ plural: (n) => Number(${rule}), messages: new Map(${JSON.stringify(messages)}) }`;
}

/** Declares CATALOGUES. gettext's pt_BR is the web's pt-BR. */
export function cataloguesSource(folder) {
  const entries = readdirSync(folder)
    .filter((name) => name.endsWith(".po"))
    .sort()
    .map((name) => {
      const tag = basename(name, ".po").replaceAll("_", "-");
      return `[${JSON.stringify(tag)}, ${catalogueSource(join(folder, name))}]`;
    });
  return transformSync(`const CATALOGUES = new Map([${entries}]);`, { minify: true, charset: "utf8" }).code;
}

/** A module of src/text, with these catalogues, for use outside the page. */
export function importText(name, folder) {
  const [{ text }] = buildSync({
    entryPoints: [fileURLToPath(new URL(`src/text/${name}.ts`, import.meta.url))],
    bundle: true,
    write: false,
    format: "esm",
  }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(cataloguesSource(folder) + text)}`);
}
