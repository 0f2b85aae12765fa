/** Where things are drawn. Neighbouring counters are one unit apart. */
import type { Line, Point, View } from "../engine/replies";

/** On a board `id` is the counter's number. Among piles it is made from `pile` and `rank`, both from 1. */
export interface Spot extends Point {
  id: number;
  present: boolean;
  label: string;
  pile: number;
  rank: number;
}

export interface Layout {
  spots: Spot[];
  lines: Line[];
  captions: (Point & { name: string; size: string })[];
  /** Lines may bend, so each needs a look of its own. */
  bendy?: boolean;
  left: number;
  width: number;
  height: number;
}

const MOST_PENNIES = 250;
const WIDEST_ROW = 12;
const WRAPPED_ROW = 10;

export function pennyId(pile: number, rank: number): number {
  return pile * 1000 + rank;
}

function pileLayout(piles: string[], room: number[]): Layout | null {
  const slots = piles.map((size, index) => Math.max(Number(size), room[index] ?? 0));
  if (!piles.length || slots.reduce((sum, count) => sum + Math.max(count, WRAPPED_ROW), 0) > MOST_PENNIES)
    return null;
  const longest = Math.max(...slots, 1);
  const across = longest > WIDEST_ROW ? WRAPPED_ROW : longest;
  const layout: Layout = { spots: [], lines: [], captions: [], left: -1.15, width: across - 1, height: 0 };
  let top = 0;
  piles.forEach((size, index) => {
    const pile = index + 1;
    const count = slots[index] ?? 0;
    layout.captions.push({ x: -1.1, y: top, name: `pile ${pile}`, size });
    for (let rank = 1; rank <= count; rank++) {
      const place = { x: (rank - 1) % across, y: top + Math.floor((rank - 1) / across) * 0.92 };
      const label = `Pile ${pile}, counter ${rank} of ${size}`;
      layout.spots.push({
        ...place,
        id: pennyId(pile, rank),
        present: rank <= Number(size),
        label,
        pile,
        rank,
      });
    }
    layout.height = top + Math.max(Math.ceil(count / across) - 1, 0) * 0.92;
    top = layout.height + (longest > across ? 1.4 : 1.15);
  });
  return layout;
}

/** `room` is the places to keep in each pile, so that nothing moves as counters go. Null: too many to draw. */
export function layoutOf(view: View, room: number[] = []): Layout | null {
  if (!view.board) return pileLayout(view.piles ?? [], room);
  const { places, lines, width, height } = view.board;
  const spots = places.map((place, index) => ({
    ...place,
    id: index + 1,
    label: `Counter ${index + 1}`,
    pile: 0,
    rank: 0,
  }));
  return { spots, lines, captions: [], bendy: view.board.name.startsWith("lines:"), left: 0, width, height };
}

export function roomOf(view: View): number[] {
  return view.piles?.map(Number) ?? [];
}

/** An SVG path through some spots: round a circle if they lie on one. */
export function pathThrough(layout: Layout, ids: number[], on?: Line): string {
  const line = on ?? layout.lines.find(({ counters }) => ids.every((id) => counters.includes(id)));
  const spots = ids.flatMap((id) => layout.spots.find((spot) => spot.id === id) ?? []);
  const steps = spots.map((to, index) => {
    const from = spots[index - 1];
    if (!from || (to.pile && (from.y !== to.y || from.pile !== to.pile))) return `M${to.x} ${to.y}h0`;
    if (!line?.circle) return `L${to.x} ${to.y}`;
    const { x, y, radius } = line.circle;
    const clockwise = (from.x - x) * (to.y - y) - (from.y - y) * (to.x - x) > 0;
    return `A${radius} ${radius} 0 0 ${Number(clockwise)} ${to.x} ${to.y}`;
  });
  return steps.join("");
}

/** The spot that an arrow key leads to: the nearest that way, and by preference straight ahead. */
export function spotTowards(spots: Spot[], from: Spot, way: Point): Spot | undefined {
  const cost = (spot: Spot): number => {
    const ahead = (spot.x - from.x) * way.x + (spot.y - from.y) * way.y;
    const aside = Math.abs((spot.x - from.x) * way.y - (spot.y - from.y) * way.x);
    return ahead > 0.01 ? ahead + 2.5 * aside : Infinity;
  };
  return spots.filter((spot) => cost(spot) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}
