import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SCALES = ["", "0.92", "0.85", "0.78", "0.72"];

function fit(box: HTMLElement): void {
  for (const scale of SCALES) {
    box.style.setProperty("--fit", scale);
    if (box.scrollHeight <= box.clientHeight + 1) return;
  }
}

/** For a box of fixed height: sets --fit, by which its text shrinks a little before it has to scroll. */
export function useFittedText(): RefObject<HTMLDivElement> {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const watched = box.current;
    if (!watched) return;
    const [words, size] = [new MutationObserver(() => fit(watched)), new ResizeObserver(() => fit(watched))];
    words.observe(watched, { childList: true, characterData: true, subtree: true });
    size.observe(watched, { box: "border-box" });
    return () => {
      words.disconnect();
      size.disconnect();
    };
  }, []);
  return box;
}
