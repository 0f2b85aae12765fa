/** Marks for text that a person reads, so that xgettext finds it. Their arguments are plain string literals.
 *
 * A marked string is a whole sentence, or a whole label or heading. What varies goes in by a {named}
 * placeholder, and is a number, a name, a position, a move, a list of those, or another whole message. A word
 * or clause never does, since no other language would bend it in the same way. */
import type { ComponentChildren, VNode } from "preact";

type Values = Record<string, string | number>;
type Elements = Record<string, string | number | VNode>;

interface Catalogue {
  plural(count: number): number;
  messages: Map<string, string[]>;
}

/** catalogues.js writes this from the PO files. */
declare const CATALOGUES: Map<string, Catalogue>;

export const ENGLISH = "en";
export const LANGUAGES = [ENGLISH, ...CATALOGUES.keys()];
let current = ENGLISH;

export function language(): string {
  return current;
}

/** One of LANGUAGES. state/language.ts decides which. */
export function setLanguage(tag: string): void {
  current = tag;
}

function formsOf(key: string): string[] {
  return CATALOGUES.get(current)?.messages.get(key) ?? [];
}

/** Values are put in once, so braces in them stay text. */
function filled(message: string, values: Values): string;
function filled(message: string, values: Elements): ComponentChildren;
function filled(message: string, values: Elements): ComponentChildren {
  const parts = message.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? values[part] : part));
  return parts.some((part) => typeof part === "object") ? parts : parts.join("");
}

/** A message from a table, in the reader's language. */
export function translated(message: string, values?: Values): string;
export function translated(message: string, values: Elements): ComponentChildren;
export function translated(message: string, values: Elements = {}): ComponentChildren {
  return filled(formsOf(message)[0] ?? message, values);
}

/** Gives a string or, where a value is an element such as bold text or a button, the children to show. */
export const _ = translated;

/** Both forms take the same values, and `count` is one of them. */
export function P_(one: string, several: string, count: number, values: Values = {}): string {
  const form = formsOf(one)[CATALOGUES.get(current)?.plural(count) ?? 0];
  return filled(form ?? (count === 1 ? one : several), { count, ...values });
}

/** For English words with two meanings, which `context` tells apart. */
export function C_(context: string, message: string, values: Values = {}): string {
  return filled(formsOf(`${context}\x04${message}`)[0] ?? message, values);
}

/** For a table: this only marks. Whoever shows the entry passes it to translated(). */
export function N_(message: string): string {
  return message;
}

/** "3, 4, 5" */
export function listOf(items: (string | number)[]): string {
  return new Intl.ListFormat(current, { type: "unit", style: "short" }).format(items.map(String));
}

export function dateOf(time: number, dateStyle: "medium" | "long"): string {
  return new Date(time).toLocaleDateString(current, { dateStyle });
}

/** Whole sentences, one after another. Empty ones are left out. */
export function paragraph(...sentences: (string | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}
