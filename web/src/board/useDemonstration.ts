/** Plays moves on the board by itself: a refutation, a right answer, a line of best play. */

import { useEffect, useState } from "preact/hooks";
import { referee } from "../engine/engine";
import type { Move, Position } from "../engine/replies";
import { complain } from "../state/notices";
import { language } from "../text/messages";
import { kindOf } from "./kinds";
import { prefersStillness } from "./motion";

const RESTING_MILLISECONDS = 500;
const LIFTED_MILLISECONDS = 750;

interface Frame {
  position: Position;
  room: number[];
  played: Move[];
  coming?: Move;
}

/** Until there is something to show, the frame's fields are missing, so a spread leaves the props before it alone. */
export interface Demonstration extends Partial<Frame> {
  done: boolean;
  again(): void;
}

async function framesOf(link: string, moves: string[]): Promise<Frame[]> {
  const { now } = await referee.ask("game", { link });
  let frame: Frame = { position: now, room: kindOf(now.view).room(), played: [] };
  const frames = [frame];
  for (const move of moves) {
    const game = await referee.ask("game", { link: frame.position.link, move });
    const made = game.moves.slice(game.played - 1, game.played);
    frames.push({ ...frame, coming: made[0] });
    frame = { ...frame, position: game.now, played: [...frame.played, ...made] };
    frames.push(frame);
  }
  return frames;
}

/** Each move is lifted and then taken. `link` is a position's. */
export function useDemonstration(link: string, moves: string[] | undefined): Demonstration {
  const key = JSON.stringify([link, moves]);
  const [film, setFilm] = useState<{ key: string; frames: Frame[]; at: number }>();
  const { frames = [], at = 0 } = film?.key === key ? film : {};
  const rewind = (all: Frame[]): void =>
    setFilm({ key, frames: all, at: prefersStillness() ? all.length - 1 : 0 });

  useEffect(() => {
    let wanted = true;
    setFilm(undefined);
    if (moves) framesOf(link, moves).then((all) => wanted && rewind(all), complain);
    return () => {
      wanted = false;
    };
  }, [key, language()]);

  useEffect(() => {
    if (at + 1 >= frames.length) return;
    const wait = frames[at]?.coming ? LIFTED_MILLISECONDS : RESTING_MILLISECONDS;
    const timer = setTimeout(() => setFilm({ key, frames, at: at + 1 }), wait);
    return () => clearTimeout(timer);
  }, [film, key]);

  return {
    ...frames[at],
    done: at + 1 === frames.length,
    again: () => frames.length && rewind(frames),
  };
}
