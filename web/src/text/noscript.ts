/** For build.js: without a script the page cannot choose a language, so it says this in each. */
import { _, LANGUAGES, setLanguage } from "./messages";

export const SCRIPT_NEEDED = LANGUAGES.map((tag) => {
  setLanguage(tag);
  return { tag, words: _("nimtix needs JavaScript. It uses no network.") };
});
