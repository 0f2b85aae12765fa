/** Wythoff's game: two piles, or a queen whose distances from a corner are those piles. */
import type { Move, Take, View } from "../engine/replies";
import { _ } from "../text/messages";
import type { Kind, Pick } from "./kind";
import { type Layout, type Spot, squareAfter, squareId } from "./layout";
import { acrossPiles, pileKind } from "./piles";

const LONGEST_SIDE = 24;
const SHORTEST_SIDE = 4;

function gridLayout([across = 0, up = 0]: number[], sides: number[], last?: Move): Layout {
  const [width = 0, height = 0] = sides;
  const square = (first: number, second: number): Spot => ({
    x: first,
    y: height - second,
    id: squareId(first, second),
    present: first <= across && second <= up,
    label: _("The square {first}, {second}", { first, second }),
    place: first,
    rank: second,
  });
  // The keys start at the first square, so that is the queen's.
  const spots: Spot[] = [];
  for (let second = height; second >= 0; second--)
    for (let first = width; first >= 0; first--) spots.push(square(first, second));
  const queen = square(across, up);
  const justTaken = last ? [squareAfter(queen, last.takes, -1)] : [];
  return { spots, queen, justTaken, lines: [], captions: [], left: 0, width, height };
}

/** Takes the last `amounts` of the two piles. */
function picking(sizes: number[], amounts: number[]): Pick {
  const takes = amounts.flatMap((amount, index): Take[] =>
    amount ? [[index + 1, String((sizes[index] ?? 0) - amount + 1), String(amount)]] : [],
  );
  return { takes, whole: takes.length > 0 };
}

function queenKind(plain: Kind, room: number[] = []): Kind | undefined {
  const sizes = plain.room();
  const [across = 0, up = 0] = sizes;
  const sides = [room, sizes]
    .map((kept) => sizes.map((size, index) => Math.max(size, kept[index] ?? 0, SHORTEST_SIDE)))
    .find((tried) => Math.max(...tried) <= LONGEST_SIDE);
  const moveTo = ({ place, rank }: Spot): Pick => picking(sizes, [across - place, up - rank]);
  return (
    sides && {
      ...plain,
      layout: (_room, played) => gridLayout(sizes, sides, played?.at(-1)),
      description: () => _("A queen on the square {first}, {second}", { first: across, second: up }),
      pickingAdvice: _("Move the queen left, down, or diagonally toward the corner."),
      afterTap: (_position, picked, spot) =>
        String(picked.takes) === String(moveTo(spot).takes) ? picking(sizes, []) : moveTo(spot),
      afterDrag: (_position, _picked, _first, last) => moveTo(last),
      afterStrayTap: ({ id }) => ({
        takes: [],
        whole: true,
        touched: [id],
        objection: _("The queen never moves up or right: a pile cannot grow."),
      }),
    }
  );
}

export function pairKind(view: View<"piles">): Kind {
  const plain = pileKind(view);
  const sizes = plain.room();
  const fromBoth = (amount: number): Pick | undefined =>
    amount <= Math.min(...sizes) ? picking(sizes, [amount, amount]) : undefined;
  return {
    ...plain,
    pickingAdvice: _("Tap a counter to pick it and those after it, in one pile or in both."),
    typingAdvice: _("Type a move: 1:2 takes 2 from pile 1, and 1:2+2:2 takes 2 from both."),
    afterDrag: (position, picked, first, last, trail) =>
      first.place === last.place
        ? plain.afterDrag(position, picked, first, last, trail)
        : (fromBoth((sizes[first.place - 1] ?? 0) - first.rank + 1) ?? acrossPiles(trail)),
    otherWay: (_position, { takes }) => (takes.length === 1 ? fromBoth(Number(takes[0]?.[2])) : undefined),
    otherWayWords: _("From both"),
    asQueen: (room) => queenKind(plain, room),
  };
}
