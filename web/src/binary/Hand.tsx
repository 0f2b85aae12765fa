/** Gardner's hand: a left one, palm towards the viewer. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { HandBlock } from "../engine/blocks";
import { _, C_, listOf } from "../text/messages";
import { colourOf } from "./Bundle";

/** From the thumb: the left edge, the tip when raised, and the knuckle. */
const FINGERS = [
  [4, 54, 108],
  [42, 14, 82],
  [70, 4, 82],
  [98, 12, 82],
  [126, 32, 82],
] as const;

/** The engine's names are fixed values. */
function fingerWords(name: string): string {
  const words: Record<string, string> = {
    thumb: C_("finger", "thumb"),
    index: C_("finger", "index"),
    middle: C_("finger", "middle"),
    ring: C_("finger", "ring"),
    little: C_("finger", "little"),
  };
  return words[name] ?? name;
}

interface Props {
  fingers: HandBlock["fingers"];
  /** Makes each finger a button. */
  onFlip?: ((index: number) => void) | undefined;
}

export function Hand({ fingers, onFlip }: Props): JSX.Element {
  const bent = fingers.filter((finger) => finger.bent).map((finger) => fingerWords(finger.name));
  const label = bent.length
    ? _("A hand. Bent: {fingers}", { fingers: listOf(bent) })
    : _("A hand. Bent: none");
  const handle = ({ name, value, bent }: Props["fingers"][number], index: number) =>
    onFlip && {
      role: "button" as const,
      tabindex: 0,
      "aria-label": _("Bend: {finger}, worth {worth}", { finger: fingerWords(name), worth: value }),
      "aria-pressed": bent,
      onClick: () => onFlip(index),
      onKeyDown(event: KeyboardEvent): void {
        if (event.key !== " " && event.key !== "Enter") return;
        event.preventDefault();
        onFlip(index);
      },
    };
  return (
    <svg class="palm" viewBox="0 0 156 160" role={onFlip ? "group" : "img"} aria-label={label}>
      <path d="M42 80H152V122Q152 156 116 156H70Q44 156 26 136L4 116V106H42Z" />
      {fingers.map((finger, index) => {
        const [x, tip, knuckle] = FINGERS[index] ?? FINGERS[0];
        return (
          <g
            key={finger.value}
            class={`finger ${colourOf(finger.value)} ${finger.bent ? "bent" : ""}`}
            transform={`translate(${x} ${knuckle})`}
            style={{ "--length": `${knuckle - tip}px` }}
            {...handle(finger, index)}
          >
            <rect class="reach" x="-1" y={tip - knuckle} width="28" height={knuckle - tip + 40} rx="6" />
            <rect class="raised" y={tip - knuckle} width="26" height={knuckle - tip + 8} rx="13" />
            <rect class="folded" y="-10" width="26" height="46" rx="13" />
            <g class="tip">
              <circle cx="13" r="11" />
              <text x="13" y="5">
                {finger.value}
              </text>
            </g>
          </g>
        );
      })}
    </svg>
  );
}

/** One hand that takes in the piles one after another. `closing` is told after the last. */
export function HandSteps({ hands, closing }: { hands: HandBlock[]; closing?: string }): JSX.Element {
  const [step, setStep] = useState(0);
  const hand = hands[step];
  const last = step + 1 === hands.length;
  return (
    <figure class="hand">
      {hand && <Hand fingers={hand.fingers} />}
      <figcaption class="stack">
        <p aria-live="polite">
          {hand?.text} {last && closing}
        </p>
        {hands.length > 1 && (
          <button type="button" onClick={() => setStep(last ? 0 : step + 1)}>
            {last ? _("From the first pile") : _("Next pile")}
          </button>
        )}
      </figcaption>
    </figure>
  );
}
