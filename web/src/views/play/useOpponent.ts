import { useEffect } from "preact/hooks";
import type { Block } from "../../engine/blocks";
import type { Choice, Game } from "../../engine/replies";
import { type Asked, useReply } from "../../engine/useReply";
import { complain } from "../../state/notices";
import type { GameInHand } from "../../state/useGame";

/** How long the computer's counters stay lifted, so that its move can be followed. */
const SHOWING_MILLISECONDS = 700;

interface Opponent extends Asked<Choice> {
  toMove: boolean;
  /** How it found its move, which then waits for `move()`. */
  working: Block[] | undefined;
  move(): void;
}

export function useOpponent(game: Game, answer: GameInHand["answer"], stepwise: boolean): Opponent {
  const { link } = game;
  const toMove = !game.winner && game[game.turn] !== "person";
  const choice = useReply("choose", toMove ? { link, level: game[game.turn] } : null);
  const coming = choice.reply;
  const working = useReply("explain", stepwise && coming ? { link, coming: coming.move.text } : null).reply;
  const move = (): void => {
    if (coming) answer(link, coming).catch(complain);
  };
  useEffect(() => {
    const timer = coming && !stepwise ? setTimeout(move, SHOWING_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [coming, stepwise]);
  return { ...choice, toMove, working: working?.document.blocks.slice(1), move };
}
