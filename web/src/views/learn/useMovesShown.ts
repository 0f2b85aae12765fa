import { useEffect, useState } from "preact/hooks";
import { prefersStillness } from "../../board/motion";
import type { Move, Position } from "../../engine/replies";
import type { Shown } from "./useLesson";

const RESTING_MILLISECONDS = 600;
const LIFTED_MILLISECONDS = 750;

interface Frame {
  position: Position;
  played: Move[];
  coming?: Move;
}

function framesOf({ played = [], byHand }: Shown): Frame[] {
  const frames = played.flatMap(({ move, before }, index): Frame[] => {
    const frame = before && { position: before, played: played.slice(0, index).map((made) => made.move) };
    return frame ? [frame, { ...frame, coming: move }] : [];
  });
  return prefersStillness() ? [] : frames.slice(byHand ? 2 : 0);
}

/** Each new move that the learner did not make is lifted and then taken. Undefined once all have been. */
export function useMovesShown(shown: Shown): Frame | undefined {
  const { change } = shown;
  const [film, setFilm] = useState({ change, at: 0 });
  const at = film.change === change ? film.at : 0;
  const frame = framesOf(shown)[at];
  useEffect(() => {
    if (!frame) return;
    const wait = frame.coming ? LIFTED_MILLISECONDS : RESTING_MILLISECONDS;
    const timer = setTimeout(() => setFilm({ change, at: at + 1 }), wait);
    return () => clearTimeout(timer);
  }, [change, at]);
  return frame;
}
