/** The end of a game: who won, and why. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game, ReviewedMove, Side } from "../engine/replies";
import { type Names, otherSide } from "../state/sides";
import { _, N_, translated } from "../text/messages";
import { Fortunes } from "./Fortunes";
import { Cross } from "./Icon";

/** Each is about whoever took the last counter or cannot move: the viewer, their opponent, or one of two others. */
const REASONS = {
  last_wins: {
    viewer: N_("You took the last counter, so you win."),
    opponent: N_("{name} took the last counter, so you lose."),
    other: N_("{name} took the last counter, and so wins."),
  },
  last_loses: {
    viewer: N_("You took the last counter, so you lose."),
    opponent: N_("{name} took the last counter, so you win."),
    other: N_("{name} took the last counter, and so loses."),
  },
  stuck_wins: {
    viewer: N_("You have no move left, so you win."),
    opponent: N_("{name} has no move left, so you lose."),
    other: N_("{name} has no move left, and so wins."),
  },
  stuck_loses: {
    viewer: N_("You have no move left, so you lose."),
    opponent: N_("{name} has no move left, so you win."),
    other: N_("{name} has no move left, and so loses."),
  },
};

/** `viewer` is the seat of the one person at this screen, if there is one. Empty until the game is over. */
export function whyItEnded({ ending, turn }: Game, names: Names, viewer: Side | undefined): string {
  if (!ending) return "";
  const side = ending === "last_wins" || ending === "last_loses" ? otherSide(turn) : turn;
  return translated(REASONS[ending][!viewer ? "other" : side === viewer ? "viewer" : "opponent"], {
    name: names[side === "first" ? 0 : 1],
  });
}

/** Strokes on a square of 24. Not for people to read. */
const CUP = "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4q0 5 3.5 5M17 6h3q0 5-3.5 5M12 14v5M8 20h8";
const FLAG = "M6 21V4M6 5q3-2 6 0t7 0v8q-4 2-7 0t-6 0";
const SPARKS = 14;

interface Props {
  game: Game;
  names: Names;
  viewer: Side | undefined;
  /** For the graph, which has its room kept until this comes. */
  review: ReviewedMove[] | undefined;
}

/** For a Stage's overlay. It can be put away, to see the counters that are left. */
export function Ending({ game, names, viewer, review }: Props): JSX.Element | null {
  const [closedOn, setClosedOn] = useState("");
  if (!game.winner || closedOn === game.link) return null;
  const lost = viewer && viewer !== game.winner;
  return (
    <div class={lost ? "ending lost" : "ending"}>
      <Cross label={_("Show the board")} onClick={() => setClosedOn(game.link)} />
      <div class="emblem" aria-hidden="true">
        {!lost &&
          Array.from({ length: SPARKS }, (_spark, i) => (
            <i key={i} style={{ "--turn": `${i / SPARKS}turn` }} />
          ))}
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={lost ? FLAG : CUP} />
        </svg>
      </div>
      <p class="result">
        {lost
          ? _("You lose")
          : viewer
            ? _("You win!")
            : _("{name} wins!", { name: names[game.winner === "first" ? 0 : 1] })}
      </p>
      <p class="why">{whyItEnded(game, names, viewer)}</p>
      <div class="graph-room">
        {review && <Fortunes game={game} review={review} names={names} top={viewer} />}
      </div>
    </div>
  );
}
