import type { JSX } from "preact";

/** The colours that the style sheet fills counters with. */
export function Paints(): JSX.Element {
  const paints = {
    copper: ["#ffd9b0", "#dc9052"],
    chosen: ["#e3f2ff", "#86bdf0"],
    lamp: ["#fffbe0", "#ffb400"],
  };
  return (
    <svg class="unseen" aria-hidden="true">
      {Object.entries(paints).map(([name, [light, dark]]) => (
        <radialGradient key={name} id={name} cx=".35" cy=".3" r=".8">
          <stop stop-color={light} />
          <stop offset="1" stop-color={dark} />
        </radialGradient>
      ))}
      <pattern
        id="hatch"
        width=".14"
        height=".14"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect width=".07" height=".14" fill="#b98200" />
      </pattern>
    </svg>
  );
}
