import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { listeners } from "../state/notices";
import { _ } from "../text/messages";
import { Cross } from "./Icon";

/** Floats over the top of the screen until the next action, which may well make it false. */
export function Notice(): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [notice, setNotice] = useState("");
  useLayoutEffect(() => {
    const withdraw = ({ target }: Event): void => {
      if (!box.current?.contains(target as Node)) setNotice("");
    };
    const watching = new AbortController();
    for (const action of ["pointerdown", "click", "input", "submit"])
      addEventListener(action, withdraw, { capture: true, signal: watching.signal });
    listeners.notice.push(setNotice);
    return () => {
      watching.abort();
      listeners.notice.splice(listeners.notice.indexOf(setNotice), 1);
    };
  }, []);
  return (
    <div role="alert" class="notices" ref={box}>
      {notice && (
        <div class="notice">
          <p>{notice}</p>
          <Cross label={_("Dismiss")} onClick={() => setNotice("")} />
        </div>
      )}
    </div>
  );
}

export function Announcer(): JSX.Element {
  const [spoken, setSpoken] = useState("");
  listeners.announce = setSpoken;
  return (
    <p id="spoken" class="unseen" aria-live="polite">
      {spoken}
    </p>
  );
}
