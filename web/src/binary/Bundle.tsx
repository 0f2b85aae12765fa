/** A bundle is told by its colour, its shape and its number. */
import type { JSX } from "preact";
import { type Layout, placedAt } from "../board/layout";

export const colourOf = (worth: number): string => ["worth", `worth-${worth}`].join(" ");

/** As near to a square as it can be. */
export function Bundle({ worth }: { worth: number }): JSX.Element {
  const across = 2 ** Math.ceil(Math.log2(worth) / 2);
  const down = worth / across;
  return (
    <svg
      class={`bundle-icon ${colourOf(worth)}`}
      viewBox={`-.7 -.7 ${across + 0.4} ${down + 0.4}`}
      style={{ "--across": across + 0.4 }}
      aria-hidden="true"
    >
      <rect x="-.65" y="-.65" width={across + 0.3} height={down + 0.3} rx=".5" />
      {Array.from({ length: worth }, (_unused, index) => (
        <circle key={index} cx={index % across} cy={Math.floor(index / across)} r=".36" />
      ))}
    </svg>
  );
}

/** What holds each bundle of a drawing together. */
export function Bands({ layout }: { layout: Layout }): JSX.Element {
  return (
    <>
      {layout.bundles?.map(({ x, y, across, down, worth, pile }) => (
        <g key={`${pile} ${worth}`} class={`bundle ${colourOf(worth)}`} data-pile={pile}>
          <rect x={x - 0.54} y={y - 0.54} width={across + 0.08} height={down + 0.08} rx=".3" />
        </g>
      ))}
    </>
  );
}

/** Each bundle's number, drawn over its counters. */
export function Labels({ layout }: { layout: Layout }): JSX.Element {
  return (
    <>
      {layout.bundles?.map(({ x, y, worth, pile }) => (
        <g
          key={`${pile} ${worth}`}
          class={`bundle label ${colourOf(worth)}`}
          data-pile={pile}
          transform={placedAt(x, y)}
        >
          <text y="16">{worth}</text>
        </g>
      ))}
    </>
  );
}

export function Bundles({ text, bundles }: { text: string; bundles: number[] }): JSX.Element {
  return (
    <figure class="bundles">
      <figcaption>{text}</figcaption>
      <div class="row" aria-hidden="true">
        {bundles.map((worth) => (
          <span key={worth}>
            <Bundle worth={worth} />
            {worth}
          </span>
        ))}
      </div>
    </figure>
  );
}

export function Heading({ worth }: { worth: number }): JSX.Element {
  return (
    <th scope="col">
      <span class={colourOf(worth)}>{worth}</span>
    </th>
  );
}
