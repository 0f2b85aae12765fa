import type { JSX } from "preact";
import type { Rules } from "../engine/replies";
import { Entry, Select } from "./controls";

/** As typed. Empty is the default; the engine checks the rest. */
export type TypedRules = Record<keyof Rules, string>;

export const USUAL_RULES: TypedRules = { ending: "", moore: "", min_take: "", max_take: "" };

export function typedRules({ ending, moore, min_take, max_take }: Rules): TypedRules {
  const unlessOne = (count: number): string => (count > 1 ? String(count) : "");
  return { ending, moore: unlessOne(moore), min_take: unlessOne(min_take), max_take: String(max_take ?? "") };
}

export function Ending({ value, onChange }: { value: string; onChange(value: string): void }): JSX.Element {
  return (
    <Select
      label="The last counter"
      value={value}
      onChange={onChange}
      options={[
        ["", "as usual for the game"],
        ["normal", "wins"],
        ["misere", "loses"],
      ]}
    />
  );
}

export function RuleFields({
  rules,
  onChange,
}: {
  rules: TypedRules;
  onChange(rules: TypedRules): void;
}): JSX.Element {
  const entry = (name: keyof Rules, label: string, hint: string): JSX.Element => (
    <Entry
      label={label}
      hint={hint}
      numeric
      value={rules[name]}
      onChange={(value) => onChange({ ...rules, [name]: value.trim() })}
    />
  );
  return (
    <>
      <Ending value={rules.ending} onChange={(ending) => onChange({ ...rules, ending })} />
      <details open={Boolean(rules.moore || rules.min_take || rules.max_take) || undefined}>
        <summary>More rules</summary>
        <div class="fields">
          {entry("max_take", "Take at most", "no limit")}
          {entry("min_take", "Take at least (boards)", "1")}
          {entry("moore", "Piles at once (Moore)", "1")}
        </div>
      </details>
    </>
  );
}
