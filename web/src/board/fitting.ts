/** Turns or folds a drawing, so that its counters are large enough to tap in the space that it has. */
import type { Point } from "../engine/replies";
import { type Layout, MARGIN, type Spot } from "./layout";

export interface Space {
  width: number;
  height: number;
}

/** In CSS pixels between neighbours. A drawing with this much is left as people know it. */
const EASY_TO_TAP = 48;
/** How much larger another shape must be to be worth its strangeness. A line that is cut is stranger still. */
const WORTH_RESHAPING = 1.15;
const WORTH_CUTTING = 1.25;
const MOST_FOLDS = 10;
const BETWEEN_FOLDS = 1.5;
const ALIGNED = 0.01;

function pitchIn(space: Space, { left, width, height }: Layout): number {
  return Math.min(space.width / (width - left + 2 * MARGIN), space.height / (height + 2 * MARGIN));
}

export function fittest(layout: Layout, space: Space | undefined): Layout {
  if (!space || pitchIn(space, layout) >= EASY_TO_TAP) return layout;
  const merit = (shape: Layout): number =>
    pitchIn(space, shape) /
    (shape === layout ? 1 : WORTH_RESHAPING) /
    (shape.creases?.length ? WORTH_CUTTING : 1);
  return (layout.reshaped?.() ?? []).reduce(
    (best, shape) => (merit(shape) > merit(best) ? shape : best),
    layout,
  );
}

/** Rows become columns, and the first counter stays at the top left. */
function turned(layout: Layout): Layout {
  const swapped = <At extends Point>(at: At): At => ({ ...at, x: at.y, y: at.x });
  return {
    ...layout,
    spots: layout.spots.map(swapped),
    lines: layout.lines.map(({ circle, stub, ...line }) => ({
      ...line,
      circle: circle && swapped(circle),
      stub: stub && swapped(stub),
    })),
    width: layout.height,
    height: layout.width,
  };
}

/** The neighbours along each line, the left one first. A circle counts as one slanting step across it. */
function stepsOf({ spots, lines }: Layout): [Point, Point][] {
  return lines.flatMap(({ counters, loop, stub, circle }): [Point, Point][] => {
    if (circle)
      return [
        [
          { x: circle.x - circle.radius, y: 0 },
          { x: circle.x + circle.radius, y: 1 },
        ],
      ];
    const along = [...counters, ...counters.slice(0, Number(loop && !stub))].flatMap(
      (id) => spots[id - 1] ?? [],
    );
    return along.slice(1).map((to, index) => {
      const from = along[index] ?? to;
      return from.x < to.x ? [from, to] : [to, from];
    });
  });
}

/** Cuts the drawing after each of `cuts`, and puts every strip under the one before, like lines of text. */
function folded(layout: Layout, steps: [Point, Point][], cuts: number[]): Layout {
  const foldOf = ({ x }: Point): number => cuts.filter((cut) => x > cut).length;
  const extent = (fold: number): Point[] => [
    ...layout.spots.filter((spot) => foldOf(spot) === fold),
    ...layout.lines.flatMap(({ circle }) =>
      circle && foldOf(circle) === fold
        ? [-circle.radius, circle.radius].map((way) => ({ x: circle.x + way, y: circle.y + way }))
        : [],
    ),
  ];
  let [width, height] = [0, -BETWEEN_FOLDS];
  const shifts = [0, ...cuts].map((_cut, fold) => {
    const [xs, ys] = [extent(fold).map(({ x }) => x), extent(fold).map(({ y }) => y)];
    const shift = { x: -Math.min(...xs), y: height + BETWEEN_FOLDS - Math.min(...ys) };
    width = Math.max(width, Math.max(...xs) + shift.x);
    height = Math.max(...ys) + shift.y;
    return shift;
  });
  const moved = <At extends Point>(at: At): At => {
    const { x = 0, y = 0 } = shifts[foldOf(at)] ?? {};
    return { ...at, x: at.x + x, y: at.y + y };
  };
  return {
    ...layout,
    spots: layout.spots.map((spot): Spot => ({ ...moved(spot), fold: foldOf(spot) })),
    lines: layout.lines.map((line) => ({ ...line, circle: line.circle && moved(line.circle) })),
    creases: steps.flatMap(([from, to]) =>
      foldOf(from) === foldOf(to) ? [] : [{ leaves: moved(from), returns: moved(to) }],
    ),
    width,
    height,
  };
}

/** Foldings between the parts of a sum, and foldings that also cut level lines, which are easy to follow on. */
function foldings(layout: Layout): Layout[] {
  const steps = stepsOf(layout);
  const columns = [...new Set(layout.spots.map(({ x }) => x + ALIGNED))].sort((a, b) => a - b).slice(0, -1);
  const across = (cut: number): [Point, Point][] => steps.filter(([from, to]) => from.x < cut && cut < to.x);
  const clean = columns.filter((cut) => !across(cut).length);
  const level = columns.filter((cut) => across(cut).every(([from, to]) => Math.abs(from.y - to.y) < ALIGNED));
  return [clean, level].flatMap((allowed) =>
    Array.from({ length: Math.min(allowed.length, MOST_FOLDS - 1) }, (_, index) => {
      const strip = Math.ceil((layout.width + 1) / (index + 2));
      const cuts: number[] = [];
      for (let start = 0; layout.width - start >= strip; ) {
        const ahead = allowed.filter((cut) => cut > start);
        const cut = ahead.filter((cut) => cut < start + strip).at(-1) ?? ahead[0];
        if (cut === undefined) break;
        cuts.push(cut);
        start = Math.min(...layout.spots.map(({ x }) => x).filter((x) => x > cut));
      }
      return folded(layout, steps, cuts);
    }),
  );
}

export function reshapedBoard(layout: Layout): Layout[] {
  const onItsSide = turned(layout);
  return [...foldings(layout), onItsSide, ...foldings(onItsSide)];
}
