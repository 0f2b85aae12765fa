/** The keyboard's focus stays on the stage when the control that had it goes. */
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Selectors, in order of preference. */
const HEIRS = [
  ".action > :not(.take):is(button:enabled, a)", // Not for people.
  ".action > :not(.take) button:enabled",
  '[data-spot][tabindex="0"]',
  ".take input",
  ".message",
];

const FOCUSABLE = "[tabindex], :enabled, a"; // Not for people.

/** `inside` is any element of the stage that outlasts its moves. */
export function useFocusKept(inside: RefObject<Element>): void {
  const stage = inside.current?.closest(".move-maker");
  const had = stage?.contains(document.activeElement) ? document.activeElement : null;
  useLayoutEffect(() => {
    const holder = document.activeElement;
    const lost = !holder || holder === document.body || !holder.matches(FOCUSABLE);
    if (!had || !lost) return;
    HEIRS.map((heir) => stage?.querySelector<HTMLElement>(heir))
      .find(Boolean)
      ?.focus({ preventScroll: true });
  });
}
