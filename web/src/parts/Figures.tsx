/** The blocks that picture a game: a strip of pile sizes, and the queen's grid. */
import type { JSX } from "preact";
import type { GridBlock, Square, StripBlock } from "../engine/blocks";
import { _, paragraph } from "../text/messages";

type Cell = StripBlock["sizes"][number];

function inWords({ size, value, safe, repeats, marked }: Cell): string {
  return paragraph(
    safe ? _("Size {size} is safe.", { size }) : _("Size {size} is unsafe.", { size }),
    value && _("Its value is {value}.", { value }),
    repeats ? _("It is in the part that repeats.") : undefined,
    marked ? _("This position falls here.") : undefined,
  );
}

export function Strip({ block }: { block: StripBlock }): JSX.Element {
  const { sizes } = block;
  const period = sizes.filter((cell) => cell.repeats).length;
  const digits = sizes.at(-1)?.size.length ?? 1;
  return (
    <figure class="strip">
      <figcaption>{block.caption}</figcaption>
      <ol style={{ "--digits": Math.max(digits, 2) }}>
        {sizes.map((cell) => (
          <li
            key={cell.size}
            class={[cell.safe && "safe", cell.repeats && "repeats", cell.marked && "here"]
              .filter(Boolean)
              .join(" ")}
          >
            <span role="img" aria-label={inWords(cell)}>
              <span class="size">{cell.size}</span>
              {cell.value && <b>{cell.value}</b>}
            </span>
          </li>
        ))}
      </ol>
      <p class="aside">
        {paragraph(
          sizes[0]?.value && _("Under each size is its value."),
          _("A safe size is in a filled circle."),
          period ? _("The part that repeats is underlined.") : undefined,
          sizes.some((cell) => cell.marked) ? _("A frame shows where this position falls.") : undefined,
        )}
      </p>
    </figure>
  );
}

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const CROWN = "M-.34 .3L-.42-.24L-.18 0L0-.38L.18 0L.42-.24L.34 .3Z";

/** One unit is one square, and the corner is at the bottom left. */
export function QueenFigure({ block }: { block: GridBlock }): JSX.Element {
  const { side, queen, safe, targets } = block;
  const last = side - 1;
  const at = ([x, y]: Square): string => `${x} ${last - y}`;
  const places = Array.from({ length: side }, (_unused, place) => place);
  const numbered = places.filter((place) => side < 15 || place % 2 === 0);
  const type = side / 24;
  const margin = 0.7 + 1.5 * type;
  return (
    <figure class="queens">
      <figcaption>{block.caption}</figcaption>
      <svg viewBox={`${-margin} -0.6 ${side + margin} ${side + margin}`} role="img" aria-label={block.text}>
        <rect x="-0.5" y="-0.5" width={side} height={side} />
        <path
          class="rules"
          d={places.map((n) => `M${n + 0.5} -.5v${side}M-.5 ${n - 0.5}h${side}`).join("")}
        />
        <path class="golden" d={`M${at([last / GOLDEN, last])}L${at([0, 0])}L${at([last, last / GOLDEN])}`} />
        {targets.map((target) => (
          <g key={at(target)} class="move">
            <path d={`M${at(queen)}L${at(target)}`} />
            <circle r="0.46" transform={`translate(${at(target)})`} />
          </g>
        ))}
        {safe.map((square) => (
          <circle key={at(square)} class="safe" r="0.28" transform={`translate(${at(square)})`} />
        ))}
        <path class="queen" d={CROWN} transform={`translate(${at(queen)}) scale(1.3)`} />
        {numbered.map((place) => (
          <g key={place} font-size={type}>
            <text x={place} y={last + 0.6 + type} text-anchor="middle">
              {place}
            </text>
            <text x="-0.7" y={last - place + type / 3} text-anchor="end">
              {place}
            </text>
          </g>
        ))}
      </svg>
      <p class="aside">
        {paragraph(
          _("The crown is the queen, and each dot is a safe square."),
          targets.length
            ? _("A solid line leads to each one that she can reach.")
            : _("Her own square is safe too."),
        )}
      </p>
    </figure>
  );
}
