/** The ways of tapping an answer. Each keeps its own taps, and reports what they spell: "" if nothing yet. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { _ } from "../text/messages";
import { Bundle, colourOf } from "./Bundle";
import type { Columns, Input } from "./facts";
import { Hand } from "./Hand";

export interface PadProps {
  input: Input;
  /** What is in the box for typing. */
  typed: string;
  disabled?: boolean | undefined;
  onSpell(answer: string): void;
}

const KEYS = [..."1234567890"];

export function toggled<Item>(items: Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

export function NumberPad({ typed, onSpell }: Omit<PadProps, "input">): JSX.Element {
  return (
    <div class="number-pad">
      {KEYS.map((key) => (
        <button key={key} type="button" onClick={() => onSpell(typed + key)}>
          {key}
        </button>
      ))}
      <button type="button" class="rub" aria-label={_("Rub out")} onClick={() => onSpell(typed.slice(0, -1))}>
        ←
      </button>
    </div>
  );
}

export function OptionPad({ input, onSpell }: PadProps): JSX.Element {
  const [chosen, setChosen] = useState<string>();
  return (
    <div class="options">
      {input.options.map(({ label, answer, worth }) => (
        <button
          key={answer}
          type="button"
          aria-pressed={answer === chosen}
          onClick={() => {
            setChosen(answer);
            onSpell(answer);
          }}
        >
          {worth && <Bundle worth={worth} />}
          <span class={worth ? colourOf(worth) : ""}>{label}</span>
        </button>
      ))}
    </div>
  );
}

export function StripPad({ input: { options }, onSpell }: PadProps): JSX.Element {
  const [safe, setSafe] = useState<string[]>([]);
  const colour = (answer: string): void => {
    const now = toggled(safe, answer);
    setSafe(now);
    onSpell(now.join(" "));
  };
  return (
    <>
      <div class="sizes">
        {options.map(({ label, answer }) => (
          <button
            key={answer}
            type="button"
            aria-label={_("Size {size} is safe.", { size: label })}
            aria-pressed={safe.includes(answer)}
            onClick={() => colour(answer)}
          >
            {label}
          </button>
        ))}
      </div>
      <p class="aside">{_("Tap each safe size to colour it in.")}</p>
    </>
  );
}

/** The fingers that each pile flips. Counters would be too small to read beside a hand. */
export function PileBundles({ table }: { table: Columns }): JSX.Element {
  return (
    <ol class="pile-bundles">
      {table.rows.map(({ size, bundles }, index) => (
        <li key={index}>
          <small>{_("pile {pile}", { pile: index + 1 })}</small> <b>{size}</b>
          <div>
            {bundles.map((worth) => (
              <span key={worth} class={colourOf(worth)}>
                {worth}
              </span>
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}

/** The last option is what an open hand spells. */
export function FingerPad({ input: { options }, disabled, onSpell }: PadProps): JSX.Element {
  const [bent, setBent] = useState<number[]>([]);
  const fingers = options
    .slice(0, -1)
    .map(({ label, worth = 0 }, index) => ({ name: label, value: worth, bent: bent.includes(index) }));
  const flip = (index: number): void => {
    const now = toggled(bent, index);
    setBent(now);
    const named = now.length ? options.filter((_option, at) => now.includes(at)) : options.slice(-1);
    onSpell(named.map(({ answer }) => answer).join(" "));
  };
  return <Hand fingers={fingers} onFlip={disabled ? undefined : flip} />;
}
