/** Blank tables that are filled by tapping. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { _, P_ } from "../text/messages";
import { Bundle, colourOf } from "./Bundle";
import type { Input, Row } from "./facts";
import { NumberPad, type PadProps, toggled } from "./pads";

const LONGEST_NUMBER = 3;
const MOST_LOOSE = 63;

const sumOf = (worths: number[]): number => worths.reduce((sum, worth) => sum + worth, 0);

interface DigitsProps {
  input: Input;
  /** The columns that hold a 1, for each row. */
  ones: number[][];
  onChange?(ones: number[][]): void;
  /** Ticks a row once its bundles make its number. */
  ticks?: boolean;
  beside?(row: Row, index: number): JSX.Element;
  children?: JSX.Element;
}

function Digits({
  input: { places, rows },
  ones,
  onChange,
  ticks,
  beside,
  children,
}: DigitsProps): JSX.Element {
  const cell = ({ label, bundles }: Row, index: number, worth: number): JSX.Element => {
    const one = ones[index]?.includes(worth) ?? false;
    const look = one ? colourOf(worth) : "";
    if (bundles || !onChange) return <span class={look}>{Number(one)}</span>;
    return (
      <button
        type="button"
        class={look}
        aria-label={_("{row}: a bundle of {worth}", { row: label, worth })}
        aria-pressed={one}
        onClick={() => onChange(ones.map((row, at) => (at === index ? toggled(row, worth) : row)))}
      >
        {ones[index]?.length ? Number(one) : ""}
      </button>
    );
  };
  return (
    <table class={children ? "blank totals" : "blank"} style={{ "--rows": rows.length + (children ? 2 : 1) }}>
      <thead>
        <tr>
          <td />
          {places.map((worth) => (
            <th key={worth} scope="col">
              <Bundle worth={worth} />
              {worth}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            <th scope="row">
              <span class={row.bundles ? "unseen" : ""}>{row.label}</span>
              {ticks && <b class="counters">{row.number}</b>}
              {ticks && (
                <span class="tick" role="status">
                  {sumOf(ones[index] ?? []) === row.number && "✓"}
                </span>
              )}
            </th>
            {places.map((worth) => (
              <td key={worth}>{cell(row, index, worth)}</td>
            ))}
            {beside && <td>{beside(row, index)}</td>}
          </tr>
        ))}
        {children}
      </tbody>
    </table>
  );
}

const givenOnes = ({ rows }: Input): number[][] => rows.map(({ bundles }) => bundles ?? []);

/** The digits that a question is about. */
export function GivenDigits({ input }: { input: Input }): JSX.Element {
  return <Digits input={input} ones={givenOnes(input)} />;
}

/** A number for each row of digits. The keys write in the row that was tapped last. */
export function NumbersPad({ input, onSpell }: PadProps): JSX.Element {
  const [numbers, setNumbers] = useState(input.rows.map(() => ""));
  const [chosen, setChosen] = useState(0);
  const write = (number: string): void => {
    const now = numbers.map((old, index) => (index === chosen ? number.slice(-LONGEST_NUMBER) : old));
    setNumbers(now);
    onSpell(now.join(" ").trim());
  };
  const box = ({ label }: Row, index: number): JSX.Element => (
    <button
      type="button"
      class="number-box"
      aria-label={_("The number for {digits}: {number}", { digits: label, number: numbers[index] ?? "" })}
      aria-live="polite"
      aria-pressed={index === chosen}
      onClick={() => setChosen(index)}
    >
      {numbers[index] || "?"}
    </button>
  );
  return (
    <>
      <Digits input={input} ones={givenOnes(input)} beside={box} />
      <NumberPad typed={numbers[chosen] ?? ""} onSpell={write} />
    </>
  );
}

/** The counters of a number, which take the colour of each bundle that is made of them. */
function Loose({ number, ones }: { number: number; ones: number[] }): JSX.Element {
  const bound = [...ones].sort((a, b) => b - a).flatMap((worth) => Array<number>(worth).fill(worth));
  const left = number - bound.length;
  return (
    <div class="loose">
      <div aria-hidden="true">
        {Array.from({ length: number }, (_unused, index) => (
          <i key={index} class={bound[index] ? colourOf(bound[index]) : ""} />
        ))}
      </div>
      <p role="status">
        {left < 0
          ? _("There are not enough counters for those bundles.")
          : !left
            ? _("Every counter is in a bundle.")
            : P_("{count} counter is in no bundle.", "{count} counters are in no bundle.", left)}
      </p>
    </div>
  );
}

export function DigitPad({ input, onSpell }: PadProps): JSX.Element {
  const { places, rows } = input;
  const [ones, setOnes] = useState(givenOnes(input));
  const change = (now: number[][]): void => {
    setOnes(now);
    onSpell(now.map((row) => places.map((worth) => Number(row.includes(worth))).join("")).join(" "));
  };
  const only = rows.length === 1 ? rows[0]?.number : undefined;
  return (
    <>
      {only !== undefined && only <= MOST_LOOSE && <Loose number={only} ones={ones[0] ?? []} />}
      <Digits input={input} ones={ones} onChange={change} />
    </>
  );
}

/** The digits are the learner's working. Only the totals are the answer, and each tap counts one more. */
export function TotalsPad({ input, onSpell }: PadProps): JSX.Element {
  const { places, rows } = input;
  const [ones, setOnes] = useState(givenOnes(input));
  const [totals, setTotals] = useState<Record<number, number>>({});
  const count = (worth: number): void => {
    const now = { ...totals, [worth]: ((totals[worth] ?? 0) + 1) % (rows.length + 1) };
    setTotals(now);
    onSpell(places.map((place) => now[place] ?? 0).join(" "));
  };
  return (
    <Digits input={input} ones={ones} onChange={setOnes} ticks>
      <tr>
        <th scope="row">{_("total")}</th>
        {places.map((worth) => (
          <td key={worth}>
            <button
              type="button"
              aria-label={_("Total of the {worth} column: {total}", { worth, total: totals[worth] ?? 0 })}
              aria-live="polite"
              onClick={() => count(worth)}
            >
              {Object.keys(totals).length ? (totals[worth] ?? 0) : ""}
            </button>
          </td>
        ))}
      </tr>
    </Digits>
  );
}
