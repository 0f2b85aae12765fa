/** The spots that a drag has crossed. */
import type { Line, Point } from "../engine/replies";
import type { Layout, Spot } from "./layout";

const SAMPLE_EVERY = 0.2;

export function spotNear(spots: Spot[], at: Point, reach: number): Spot | undefined {
  const distance = (spot: Spot): number => Math.hypot(spot.x - at.x, spot.y - at.y);
  return spots.filter((spot) => distance(spot) < reach).sort((a, b) => distance(a) - distance(b))[0];
}

/** A quick finger is reported only now and then. These are the points on its way. */
export function pointsBetween(from: Point, to: Point): Point[] {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SAMPLE_EVERY);
  return Array.from({ length: count }, (_, index) => ({
    x: from.x + ((to.x - from.x) * (index + 1)) / count,
    y: from.y + ((to.y - from.y) * (index + 1)) / count,
  }));
}

/** The loop that a trail has gone round, if it has come back to its start over most of one. */
export function lapOf(lines: Line[], trail: Spot[]): Line | undefined {
  const start = trail[0]?.id ?? 0;
  if (trail.length < 4 || start !== trail.at(-1)?.id) return undefined;
  const share = ({ counters }: Line): number =>
    counters.filter((counter) => trail.some(({ id }) => id === counter)).length / counters.length;
  return lines
    .filter((line) => line.loop && line.counters.includes(start) && share(line) > 0.5)
    .sort((a, b) => share(b) - share(a))[0];
}

/** Going back over the trail shortens it, unless that completes a lap. A lap may be overshot. */
export function extended({ lines }: Layout, trail: Spot[], spot: Spot): Spot[] {
  if (spot.id === trail.at(-1)?.id) return trail;
  if (spot.id === trail.at(-2)?.id) return trail.slice(0, -1);
  if (lapOf(lines, trail)) return trail;
  const crossed = trail.findIndex(({ id }) => id === spot.id);
  return crossed < 0 || lapOf(lines, [...trail, spot]) ? [...trail, spot] : trail.slice(0, crossed + 1);
}
