import type { JSX } from "preact";
import { _, P_ } from "../../text/messages";
import type { Tree } from "./useStudy";

const OPENING_MOVES = 4;

export function EarlierGames({ tree }: { tree: Tree }): JSX.Element | null {
  if (!tree.earlier.length) return null;
  return (
    <details class="card earlier">
      <summary>{_("Analysed before")}</summary>
      {tree.earlier.map((study) => {
        const [main = []] = study.lines;
        return (
          <button key={study.id} type="button" onClick={() => tree.reopen(study)}>
            <span>
              {P_("{position}, {count} move", "{position}, {count} moves", main.length, {
                position: study.position,
              })}
            </span>
            <small>
              {main.slice(0, OPENING_MOVES).join(" ")}
              {main.length > OPENING_MOVES && " …"}
            </small>
          </button>
        );
      })}
    </details>
  );
}
