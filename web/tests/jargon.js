// What must never reach a reader: flags, methods, fields and the notation of boards.
import assert from "node:assert/strict";

const JARGON = new RegExp(
  [
    "--[a-z]",
    "\\b(bouton|moore)\\b", // the people keep their capitals
    "\\b([Ss]weep|[Ss]wept)",
    "\\b[A-Za-z]+_[a-z]+",
    "\\b(m|M)(ax|in)-take",
    "\\b(triangle|hexagon|rings|circle|cylinder|torus|lines|Triangle|Hexagon|Rings|Circle|Cylinder|Torus|Lines):\\d",
    "[o.]{2,}/[o.]{2,}|=[o.]{3,}",
    "\\bnimtix (solve|boards|games|sequence|census|play)",
  ].join("|"),
);

export function assertPlain(words) {
  assert.deepEqual([...new Set(words.filter((said) => JARGON.test(said)))], []);
}

/** All that the page shows or reads aloud. */
export function wordsOn(page) {
  return page.evaluate(() => {
    const labelled = [
      ...document.querySelectorAll("body [aria-label], body [title], body [placeholder], textarea"),
    ];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const all = labelled.flatMap((element) => [
      element.ariaLabel,
      element.title,
      element.placeholder,
      element.value,
    ]);
    while (texts.nextNode())
      if (!texts.currentNode.parentElement.closest("script, noscript, style"))
        all.push(texts.currentNode.data);
    return [document.title, ...all].filter(Boolean).map(String);
  });
}
