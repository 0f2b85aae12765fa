import type { JSX } from "preact";
import { inWords } from "../board/picking";
import { sentence } from "../engine/engine";
import type { Choice, Solution, View } from "../engine/replies";

interface Props {
  view: View;
  solution: Solution;
  guess: Choice | undefined;
  onPoint(move: string): void;
  onPlay(move: string): void;
}

export function verdictInWords(view: View, { winner }: Solution): string {
  if (winner === "unknown") return "The winner is unknown";
  if (view.over) return `Game over: the player to move has ${winner === "first" ? "won" : "lost"}`;
  return winner === "first" ? "The player to move wins" : "Safe: the player to move loses";
}

export function Verdict({ view, solution, guess, onPoint, onPlay }: Props): JSX.Element {
  const proved = solution.winner !== "unknown";
  const moves = proved ? solution.winning_moves.map(({ move }) => move) : guess ? [guess.move] : [];
  const heading = !proved
    ? "An estimate, not a proof:"
    : solution.moves_complete
      ? "Every winning move:"
      : "These win, and others may:";
  return (
    <div class={proved ? "verdict proved" : "verdict estimate"}>
      <h2>{verdictInWords(view, solution)}</h2>
      <p>
        <span class="badge">{proved ? `✓ Proved (${solution.method}).` : "? Not proved."}</span>{" "}
        {sentence(proved ? view.rule : `${view.rule}; ${solution.reason}`)}
      </p>
      {moves.length > 0 && (
        <div class="row chips">
          <span>{heading}</span>
          {moves.map((move) => (
            <button
              key={move}
              type="button"
              onClick={() => onPlay(move)}
              onPointerEnter={() => onPoint(move)}
              onPointerLeave={() => onPoint("")}
              onFocus={() => onPoint(move)}
              onBlur={() => onPoint("")}
            >
              {inWords(move)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
