/** The page as a file that opens at a link of its own. */

/** Taken before anything is drawn or read from storage, so it holds nothing of whoever uses this copy. */
const untouched = document.documentElement.cloneNode(true) as HTMLElement;

export function copyOfPage(link: string): string {
  const copy = untouched.cloneNode(true) as HTMLElement;
  copy.querySelector("meta[name=start]")?.setAttribute("content", link);
  return `<!doctype html>\n${copy.outerHTML}\n`;
}
