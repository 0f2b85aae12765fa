/** Counters slide into their bundles: out of plain rows at first, and out of the old bundles after a move. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Layout, Spot } from "../board/layout";
import { pennyOf, prefersStillness, shift } from "../board/motion";

const LEAVING = { duration: 420, easing: "ease-in", fill: "backwards" } as const;
const SLIDING = { duration: 600, delay: 300, easing: "ease-in-out", fill: "backwards" } as const;
const BINDING = { duration: 250, delay: 750, fill: "backwards" } as const;

const counters = ({ spots }: Layout): Spot[] => spots.filter(({ present }) => present);

function inPlainRows(layout: Layout): Spot[] {
  const longest = Math.max(...layout.spots.map(({ rank }) => rank), 2);
  const step = Math.min(1, layout.width / (longest - 1));
  return counters(layout).map((spot) => ({
    ...spot,
    x: (spot.rank - 1) * step,
    y: layout.captions[spot.place - 1]?.y ?? 0,
  }));
}

/** Whichever counters were lifted leave, and the rest keep their order. */
function regroup(root: Element, pile: number, before: Spot[], after: Spot[], lifted: number[]): void {
  const size = after.filter(({ present }) => present).length;
  const kept = before.filter(({ id }) => !lifted.includes(id));
  const staying = kept.length === size ? kept : before.slice(0, size);
  const starts = [...staying, ...before.filter((spot) => !staying.includes(spot))];
  for (const [index, from] of starts.entries()) {
    const to = after[index];
    const penny = to && pennyOf(root, to.id);
    if (!to || !penny) continue;
    if (to.present) penny.animate({ transform: [shift(from, to), "none"] }, SLIDING);
    else penny.animate({ opacity: [1, 0], transform: [shift(from, to, 8), shift(from, to, 110)] }, LEAVING);
  }
  for (const band of root.querySelectorAll(`.bundle[data-pile="${pile}"]`))
    band.animate({ opacity: [0, 1] }, BINDING);
}

export function useRegrouping(box: RefObject<Element>, layout: Layout, lifted: number[] = []): void {
  const last = useRef<{ layout: Layout; lifted: number[] }>();
  useLayoutEffect(() => {
    const before = last.current;
    last.current = { layout, lifted };
    if (!box.current || !layout.bundles || before?.layout === layout || prefersStillness()) return;
    const isFresh = !before?.layout.bundles || before.layout.width !== layout.width;
    const old = isFresh ? inPlainRows(layout) : counters(before.layout);
    for (let pile = 1; pile <= layout.captions.length; pile++) {
      const inPile = ({ place }: Spot): boolean => place === pile;
      const [from, to] = [old.filter(inPile), layout.spots.filter(inPile)];
      if (isFresh || from.length !== counters(layout).filter(inPile).length)
        regroup(box.current, pile, from, to, before?.lifted ?? []);
    }
  });
}
