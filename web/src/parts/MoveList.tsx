import type { JSX } from "preact";
import type { Game, ReviewedMove } from "../engine/replies";
import { _ } from "../text/messages";

interface Props {
  game: Game;
  names: [string, string];
  review?: ReviewedMove[] | undefined;
  onChoose?(played: number): void;
}

export function MoveList({ game, names, review, onChoose }: Props): JSX.Element | null {
  if (!game.moves.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and keys must reach it
    <section class="moves" aria-label={_("Moves")} tabIndex={0}>
      <div class="names">
        <span>{names[0]}</span>
        <span>{names[1]}</span>
      </div>
      <ol>
        {game.moves.map((move, index) => {
          const mark = review?.[index]?.mark;
          const words = (
            <>
              <small>{index + 1}</small> {move.text}
              {move.estimated && <i> {_("estimate")}</i>}
              {mark === "mistake" && <b> {_("✗ mistake")}</b>}
              {mark === "unjudged" && <i> {_("unjudged")}</i>}
            </>
          );
          return (
            <li
              key={index}
              style={{ gridColumn: move.by === "first" ? 1 : 2 }}
              class={`${mark ?? ""} ${index >= game.played ? "undone" : ""}`}
              aria-current={index + 1 === game.played ? "step" : undefined}
            >
              {onChoose ? (
                <button type="button" onClick={() => onChoose(index + 1)}>
                  {words}
                </button>
              ) : (
                <span>{words}</span>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
