/** Passing notices, and words for screen readers. Anything may send them. */
import { Cancelled, sentence } from "../engine/engine";

/** The last of `notice` is the one in front: a dialog's, while one is open. */
export const listeners = { notice: [] as ((message: string) => void)[], announce: (_: string): void => {} };

export function notify(message: string): void {
  for (const show of listeners.notice) show(show === listeners.notice.at(-1) ? message : "");
}

export function complain(problem: unknown): void {
  if (!(problem instanceof Cancelled)) notify(sentence(problem));
}

export function announce(words: string): void {
  listeners.announce(words);
}
