/** Which language the page is in: an assignment's, the address's, the one chosen here before, or the browser's. */
import { useLayoutEffect, useState } from "preact/hooks";
import { ENGLISH, LANGUAGES, language, setLanguage } from "../text/messages";
import { announce } from "./notices";
import { store, useStored } from "./storage";

let fixed: string | null = null;
let linked = new URLSearchParams(location.search).get("lang");
let redraw = (): void => {};

/** "de-AT" is served by "de", and "pt" by "pt-BR". */
function builtIn(wanted: string | null): string | undefined {
  const parts = (tag: string): string[] => tag.toLowerCase().split(/[-_]/);
  const asked = parts(wanted ?? "");
  const kindred = LANGUAGES.filter((tag) => parts(tag)[0] === asked[0]);
  return (
    kindred.find((tag) => parts(tag).every((part, index) => part === asked[index]) && tag.includes("-")) ??
    kindred.find((tag) => !tag.includes("-")) ??
    kindred[0]
  );
}

/** For the root, whose every child is then drawn again. A hook that holds words depends on language(). */
export function useLanguageOfPage(): void {
  const [chosen] = useStored("v1.language", "");
  const [, setChanges] = useState(0);
  redraw = () => setChanges((count) => count + 1);
  const tag = [fixed, linked, chosen, ...navigator.languages].map(builtIn).find(Boolean) ?? ENGLISH;
  setLanguage(tag);
  useLayoutEffect(() => addEventListener("languagechange", () => redraw()), []);
  useLayoutEffect(() => {
    document.documentElement.lang = tag;
    return () => announce("");
  }, [tag]);
}

/** The reader's own choice outweighs the rest, or the switch would seem broken. */
export function chooseLanguage(tag: string): void {
  fixed = linked = null;
  store("v1.language", tag);
  redraw();
  const address = new URL(location.href);
  if (!address.searchParams.has("lang")) return;
  address.searchParams.delete("lang");
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // Safari limits how often history may change.
  }
}

/** Holds while the component is shown, and is not remembered. */
export function useFixedLanguage(tag: string | null | undefined): void {
  useLayoutEffect(() => {
    if (!tag) return;
    fixed = tag;
    redraw();
    return () => {
      fixed = null;
      redraw();
    };
  }, [tag]);
}

/** State for passing words, such as a refusal. They go when the language does. */
export function usePassingWords(): [string, (words: string) => void] {
  const [said, setSaid] = useState({ words: "", tag: "" });
  return [said.tag === language() ? said.words : "", (words) => setSaid({ words, tag: language() })];
}
