/** How the player is doing: the rating, the count, and this visit's results. */
import type { JSX } from "preact";
import { Icon } from "../../parts/Icon";
import { useStored } from "../../state/storage";
import { _, P_ } from "../../text/messages";

const RESULTS_SHOWN = 10;

interface Props {
  title: string;
  /** Whole sentences about this puzzle. */
  about: string;
  results: boolean[];
}

export function Rating({ before, now }: { before: number; now: number }): JSX.Element {
  const change = now - before;
  return (
    <span>
      {_("Your rating is {rating}", { rating: <b>{now}</b> })}{" "}
      {change !== 0 && (
        <b class={change > 0 ? "gain" : "loss"}>{change > 0 ? `+${change}` : `−${-change}`}</b>
      )}
    </span>
  );
}

export function PuzzleScore({ title, about, results }: Props): JSX.Element {
  const [solved] = useStored("v1.solved", "0");
  const shown = results.slice(-RESULTS_SHOWN);
  return (
    <div class="card stack">
      <h2>{title}</h2>
      {about && <p>{about}</p>}
      <div
        class="puzzle-run"
        role="img"
        aria-label={_("Solved of the latest puzzles: {solved} of {tried}.", {
          solved: shown.filter(Boolean).length,
          tried: shown.length,
        })}
      >
        {Array.from({ length: RESULTS_SHOWN }, (_unused, index) => shown[index]).map((result, index) => (
          <span key={index} class={result === undefined ? "" : result ? "right" : "wrong"}>
            {result !== undefined && <Icon name={result ? "tick" : "close"} />}
          </span>
        ))}
      </div>
      <p class="aside">
        {P_("{count} solved at the first try", "{count} solved at the first try", Number(solved) || 0)}
      </p>
    </div>
  );
}
