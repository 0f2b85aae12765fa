/** A queen on a grid, as SVG. It takes what Drawing.tsx does. */
import type { JSX } from "preact";
import type { DrawingProps } from "./Drawing";
import { placedAt, type Spot, spotsOf } from "./layout";

const AXIS = 1.2;
const EDGE = 0.6;
const CROWN = "M-19 17-24-14-11-1 0-22 11-1 24-14 19 17Z";

export function Grid({
  layout,
  frame,
  handle,
  marks = [],
  justTaken = [],
  safe = [],
  refused = [],
}: DrawingProps): JSX.Element {
  const { spots, queen = { x: 0, y: 0, place: 0, rank: 0 } } = layout;
  const [width, height] = [layout.width + AXIS + EDGE, layout.height + AXIS + EDGE];
  const inLine = ({ present, place, rank }: Spot): boolean =>
    present && (place === queen.place || rank === queen.rank || queen.place - place === queen.rank - rank);
  const paths = [
    ...justTaken.map((id) => ({ id, kind: "came" })),
    ...marks.map(({ takes, kind }) => ({ id: spotsOf(layout, takes)[0], kind })),
  ];
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: `frame` brings the label
    <svg
      class="drawing grid"
      viewBox={`${-AXIS} ${-EDGE} ${width} ${height}`}
      style={{ "--across": width, "--down": height }}
      {...frame}
    >
      {spots.map((spot) => (
        <g
          key={spot.id}
          class="spot"
          data-spot={spot.id}
          transform={placedAt(spot.x, spot.y)}
          {...handle?.(spot)}
        >
          <rect
            class={`square ${(spot.place + spot.rank) % 2 ? "pale" : ""} ${inLine(spot) ? "in-line" : ""}`}
            x="-50"
            y="-50"
            width="100"
            height="100"
          />
          {!spot.id && <circle class="corner" r="34" />}
          {safe.some(({ x, y }) => x === spot.place && y === spot.rank) && (
            <path class="safe" d="M0-22 22 0 0 22-22 0Z" />
          )}
          {refused.includes(spot.id) && <path class="refused cross" d="M-24-24 24 24M24-24-24 24" />}
          <rect class="reach" x="-46" y="-46" width="92" height="92" />
          {!spot.place && (
            <text x="-85" y="14">
              {spot.rank}
            </text>
          )}
          {!spot.rank && <text y="98">{spot.place}</text>}
        </g>
      ))}
      {paths.map(({ id, kind }) => {
        const { x, y } = spots.find((spot) => spot.id === id) ?? queen;
        return (
          <g key={`${kind} ${id}`} class={`route ${kind}`}>
            <path d={`M${queen.x} ${queen.y}L${x} ${y}`} />
            <circle cx={x} cy={y} r=".36" />
          </g>
        );
      })}
      <g class="queen penny" style={{ transform: `translate(${queen.x}px, ${queen.y}px) scale(.01)` }}>
        <circle class="face" r="42" />
        <path d={CROWN} />
      </g>
    </svg>
  );
}
