/** Messages for the banner, and words for screen readers. Anything may send them. */
import { Cancelled, sentence } from "../engine/engine";

export const listeners = { notice: (_: string): void => {}, announce: (_: string): void => {} };

export function notify(message: string): void {
  listeners.notice(message);
}

export function complain(problem: unknown): void {
  if (!(problem instanceof Cancelled)) notify(sentence(problem));
}

export function announce(words: string): void {
  listeners.announce(words);
}
