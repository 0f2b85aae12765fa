// Finds styles and library calls that Safari 16.4 lacks, by MDN's tables of support. esbuild sees to syntax.
import { createRequire } from "node:module";
import { parse, walk } from "css-tree";

const SAFARI = "16.4";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** An older browser that ignores one of these loses nothing that matters. */
const OPTIONAL = new Set(["text-wrap", "text-wrap: balance", "text-wrap: pretty"]);

const atMost = (version) =>
  typeof version === "string" && version.replace("≤", "").localeCompare(SAFARI, "en", { numeric: true }) <= 0;

/** On a Mac or on an iPad, under its own name. What the tables do not list is not called newer. */
function isNewer(feature) {
  const support = feature?.__compat?.support;
  const plain = (way) => atMost(way.version_added) && !way.prefix && !way.alternative_name && !way.flags;
  return Boolean(support) && ![support.safari, support.safari_ios].flat().some((way) => way && plain(way));
}

/** Every entry of a table, at any depth. */
function* entriesOf(table) {
  for (const [name, feature] of Object.entries(table)) {
    if (name === "__compat") continue;
    yield [name, feature];
    yield* entriesOf(feature);
  }
}

/** The names that are newer wherever they occur. */
function newerNames(entries) {
  const all = [...entries];
  const older = new Set(all.filter(([, feature]) => !isNewer(feature)).map(([name]) => name));
  return new Set(all.map(([name]) => name).filter((name) => !older.has(name)));
}

export function newerStyles(sheet) {
  const found = new Set();
  const types = newerNames(entriesOf(css.types));
  walk(parse(sheet, { parseCustomProperty: true }), function (node) {
    const { type, name, property, unit } = node;
    const note = (newer, what = name) => newer && !OPTIONAL.has(what) && found.add(what);
    const within = this.declaration?.property;
    if (type === "Declaration") {
      const prefixed = this.block?.children.some((other) => other.property === `-webkit-${property}`);
      note(!prefixed && isNewer(css.properties[property]), property);
    }
    if (type === "Identifier") note(isNewer(css.properties[within]?.[name]), `${within}: ${name}`);
    if (type === "Function") note(types.has(name), `${name}()`);
    if (type === "Dimension") note(isNewer(css.types.length[unit]), unit);
    if (type === "Atrule") note(isNewer(css["at-rules"][name]), `@${name}`);
    if (type === "Feature") note(isNewer(css["at-rules"].media[name]));
    if (type.startsWith("Pseudo")) note(isNewer(css.selectors[name]), `:${name}`);
    if (type === "NestingSelector") note(true, "&");
  });
  return [...found];
}

/** Minified script has no types, so a member counts if no older object has one of that name, nor the script itself. */
export function newerCalls(script) {
  const owners = { ...api, ...javascript.builtins };
  const members = newerNames(
    Object.values(owners)
      .flatMap(Object.entries)
      .map(([name, feature]) => [name.replace(/_static$/, ""), feature]),
  );
  const matches = (pattern) => [...script.matchAll(pattern)];
  const own = new Set(matches(/[{,;}](\w+)[:(]/g).map(([, name]) => name));
  const ownerOf = (name) => owners[name] ?? { document: api.Document, navigator: api.Navigator }[name];
  const found = [
    ...matches(/(?<!\.)\.(\w+)(?:\?\.)?\(/g).map(([, name]) => members.has(name) && !own.has(name) && name),
    ...matches(/\b(\w+)\.(?=(\w+))/g).map(
      ([, owner, name]) =>
        isNewer(ownerOf(owner)?.[`${name}_static`] ?? ownerOf(owner)?.[name]) && `${owner}.${name}`,
    ),
    ...matches(/(?<![.\w])(\w{4,})(?=\(|\.\w)/g).map(
      ([, name]) => !own.has(name) && isNewer(owners[name] ?? api.Window[name]) && name,
    ),
    ...matches(/[{,](popover\w*):/g).map(([, name]) => name),
  ];
  return [...new Set(found)].filter((name) => name && !OPTIONAL.has(name));
}
