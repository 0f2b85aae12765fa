/** Turns touches into the text of a move. The engine lists a board's runs, and judges every move. */
import type { View } from "../engine/replies";
import { pennyId, type Spot } from "./layout";

export interface Pick {
  ids: number[];
  /** Empty while the counters are not yet a move. */
  move: string;
}

export const NOTHING: Pick = { ids: [], move: "" };

function takesOf(move: string): [number, number][] {
  return move ? move.split("+").map((take) => take.split(":").map(Number) as [number, number]) : [];
}

/** The spots that a canonical move takes or, if `made`, has just taken. */
export function spotsOf(view: View, move: string, made = false): number[] {
  if (view.board) return move ? move.split("-").map(Number) : [];
  return takesOf(move).flatMap(([pile, amount]) => {
    const below = Number(view.piles?.[pile - 1]) - (made ? 0 : amount);
    return Array.from({ length: Math.min(amount, 999) }, (_, index) => pennyId(pile, below + index + 1));
  });
}

export function pickOf(view: View, move: string): Pick {
  return { ids: spotsOf(view, move), move };
}

export function inWords(move: string): string {
  if (!move.includes(":")) return move;
  return move.replace(/(\d+):(\d+)/g, "$2 from pile $1").replaceAll("+", " and ");
}

function runsOf(view: View): Pick[] {
  return (view.board?.runs ?? [])
    .map((move) => pickOf(view, move))
    .sort((a, b) => a.ids.length - b.ids.length);
}

function shortestRun(view: View, ids: number[]): Pick | undefined {
  return runsOf(view).find((run) => ids.every((id) => run.ids.includes(id)));
}

function lone(view: View, id: number): Pick {
  return { ids: [id], move: view.board?.runs.includes(String(id)) ? String(id) : "" };
}

function withTake(view: View, picked: Pick, pile: number, amount: number): Pick {
  const takes = takesOf(picked.move).filter(([other]) => other !== pile && view.rules.moore > 1);
  if (amount) takes.push([pile, amount]);
  return pickOf(
    view,
    takes
      .sort(([a], [b]) => a - b)
      .map((take) => take.join(":"))
      .join("+"),
  );
}

function amountFrom(view: View, spot: Spot): number {
  return Number(view.piles?.[spot.pile - 1]) - spot.rank + 1;
}

/** A penny is taken with those after it. On a board a tap stretches the run, or else starts another. */
export function afterTap(view: View, picked: Pick, spot: Spot): Pick {
  if (!view.board) {
    const same = takesOf(picked.move).some(([pile, n]) => pile === spot.pile && n === amountFrom(view, spot));
    return withTake(view, picked, spot.pile, same ? 0 : amountFrom(view, spot));
  }
  if (picked.ids.includes(spot.id)) return picked.ids.length > 1 ? lone(view, spot.id) : NOTHING;
  return (picked.ids.length ? shortestRun(view, [...picked.ids, spot.id]) : undefined) ?? lone(view, spot.id);
}

/** `trail` is the spots that a drag has crossed. A wobble off the line is forgiven. */
export function afterDrag(view: View, picked: Pick, trail: Spot[]): Pick {
  const [first, last] = [trail[0], trail.at(-1)];
  if (!first || !last) return picked;
  if (!view.board) {
    const across = Math.abs(last.rank - first.rank) + 1;
    return first.pile === last.pile ? withTake(view, picked, first.pile, across) : picked;
  }
  if (first === last) return lone(view, first.id);
  return (
    shortestRun(
      view,
      trail.map(({ id }) => id),
    ) ??
    shortestRun(view, [first.id, last.id]) ??
    picked
  );
}

/** Two ends can belong to several runs, as on a circle. This is the next of them. */
export function otherRun(view: View, picked: Pick): Pick | undefined {
  if (picked.ids.length < 2) return undefined;
  const ends = ({ ids }: Pick): string => [ids[0], ids.at(-1)].sort().join();
  const alike = runsOf(view).filter((run) => ends(run) === ends(picked));
  if (alike.length < 2) return undefined;
  return alike[(alike.findIndex(({ move }) => move === picked.move) + 1) % alike.length];
}
