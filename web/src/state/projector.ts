import { useLayoutEffect } from "preact/hooks";
import { store, useStored } from "./storage";

/** Projector mode: large type, and one thing at a time. Turning it on also hides the answers and stops the hints. */
export function useProjector(): [boolean, (on: boolean) => void] {
  const [kept, keep] = useStored("v1.projector", "");
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-projector", Boolean(kept));
  }, [kept]);
  const change = (on: boolean): void => {
    if (on) {
      store("v1.hidden", "on");
      store("v1.hints", "");
    }
    keep(on ? "on" : "");
  };
  return [Boolean(kept), change];
}
