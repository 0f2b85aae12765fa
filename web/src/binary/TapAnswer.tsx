/** A Stage on which a question of the lesson is answered by tapping, or else by typing. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { sentence } from "../engine/engine";
import type { Position } from "../engine/replies";
import { Stage, type Tone } from "../parts/Screen";
import { usePassingWords } from "../state/language";
import { _ } from "../text/messages";
import type { Binary, Input } from "./facts";
import { LiveTable } from "./LiveTable";
import { FingerPad, NumberPad, OptionPad, type PadProps, PileBundles, StripPad } from "./pads";
import { Still } from "./Still";
import { DigitPad, GivenDigits, NumbersPad, TotalsPad } from "./tables";

const PADS: Record<Input["kind"], (props: PadProps) => JSX.Element> = {
  number: NumberPad,
  numbers: NumbersPad,
  digits: DigitPad,
  totals: TotalsPad,
  option: OptionPad,
  fingers: FingerPad,
  strip: StripPad,
};

/** Give it a `key` that changes with the question, since it keeps the taps. */
interface Props {
  /** The lesson's `input` and `binary`. */
  input: Input;
  binary?: Binary | null | undefined;
  position?: Position | undefined;
  message: ComponentChildren;
  tone?: Tone | undefined;
  /** Stands in place of the box and Check: the buttons of a choice, or Next once the question is settled. */
  action?: ComponentChildren;
  /** The taps are kept to be seen, and take no more. */
  disabled?: boolean;
  /** If it is rejected, the reason is shown as the message. */
  onAnswer(text: string): Promise<unknown>;
}

function Subject({
  input,
  position,
  binary,
}: Pick<Props, "input" | "position" | "binary">): JSX.Element | null {
  if (input.kind === "number" && input.rows.length) return <GivenDigits input={input} />;
  if (input.rows.length || input.kind === "strip") return null;
  const table = position?.in_binary.table;
  if (table && input.kind === "fingers") return <PileBundles table={table} />;
  if (table && input.shows_table) return <LiveTable now={table} binary="table" />;
  return position ? <Still position={position} binary={binary && "bundles"} /> : null;
}

export function TapAnswer({
  input,
  message,
  tone,
  action,
  disabled,
  onAnswer,
  ...shown
}: Props): JSX.Element {
  const [typed, setTyped] = useState("");
  const [tapped, setTapped] = useState(input.kind === "fingers" ? (input.options.at(-1)?.answer ?? "") : "");
  const [problem, setProblem] = usePassingWords();
  const Pad = PADS[input.kind];
  const isNumber = input.kind === "number";
  const answer = typed.trim() || tapped;
  const spell = (spelt: string): void => {
    setProblem("");
    setTyped(isNumber ? spelt : "");
    setTapped(isNumber ? "" : spelt);
  };
  const check = (event: Event): void => {
    event.preventDefault();
    setProblem("");
    if (answer)
      onAnswer(answer).then(
        () => setTyped((now) => (now === typed ? "" : now)),
        (refusal: unknown) => setProblem(sentence(refusal)),
      );
  };
  const checking = (
    <form class="checking" onSubmit={check}>
      <input
        aria-label={_("Your answer")}
        placeholder={isNumber ? "" : _("Tap or type")}
        autocomplete="off"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="primary" aria-disabled={!answer}>
        {_("Check")}
      </button>
    </form>
  );
  return (
    <Stage
      message={problem ? <p class="objection">{problem}</p> : message}
      tone={problem ? "wrong" : tone}
      action={action || checking}
    >
      <div class={`tapping by-${input.kind}`}>
        <div class="board-room">
          <Subject input={input} {...shown} />
        </div>
        <fieldset disabled={disabled} aria-label={_("Tap your answer")}>
          <Pad input={input} typed={typed} disabled={disabled} onSpell={spell} />
        </fieldset>
      </div>
    </Stage>
  );
}
