import { useLayoutEffect, useRef } from "preact/hooks";

/** However the browser is told to print, it prints this document in place of the page; or these words, if there is none. */
export function usePaper(html: string | undefined, otherwise: string): void {
  const now = useRef({ html, otherwise });
  now.current = { html, otherwise };
  useLayoutEffect(() => {
    const paper = document.body.appendChild(document.createElement("div"));
    paper.className = "paper";
    const pages = paper.attachShadow({ mode: "open" });
    // A shadow tree keeps the two sets of styles apart, but cannot set the margins.
    const margins = document.head.appendChild(document.createElement("style"));
    margins.textContent = "@page{margin:12mm}";
    const fill = (): void => {
      if (now.current.html) pages.innerHTML = now.current.html;
      else pages.textContent = now.current.otherwise;
    };
    addEventListener("beforeprint", fill);
    return () => {
      removeEventListener("beforeprint", fill);
      paper.remove();
      margins.remove();
    };
  }, []);
}
