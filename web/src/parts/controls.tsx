/** Labelled form controls. */
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { translated } from "../text/messages";

interface Field {
  label: string;
  value: string;
  onChange(value: string): void;
}

export type Options = [value: string, words: string][];

export interface Choices extends Field {
  options: Options;
}

/** For a table whose words are marked with N_. */
export function translatedOptions(options: Options): Options {
  return options.map(([value, words]) => [value, translated(words)]);
}

export function capital(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function Select({ label, value, options, onChange }: Choices): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A few choices, all in sight. Pressing the one that is lit counts as choosing it. */
export function Segments({
  label,
  value,
  options,
  onChange,
  look = "segments",
}: Choices & { look?: string }): JSX.Element {
  return (
    <fieldset class={look}>
      <legend>{label}</legend>
      {options.map(([option, words]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {words}
        </button>
      ))}
    </fieldset>
  );
}

export function Entry({
  label,
  value,
  onChange,
  hint,
  numeric,
}: Field & { hint?: string; numeric?: boolean }): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        value={value}
        placeholder={hint}
        inputMode={numeric ? "numeric" : "text"}
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Check(props: {
  on: boolean;
  onChange(on: boolean): void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.on}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>{props.children}</span>
    </label>
  );
}
