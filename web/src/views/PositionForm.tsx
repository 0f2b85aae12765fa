/** The form for a game, as Analyse has it. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { referee, ruleFields, sentence } from "../engine/engine";
import type { Fields } from "../engine/messages";
import type { Catalogue, Rules, Setting } from "../engine/replies";
import { Problem } from "../parts/controls";
import { RuleFields, USUAL_RULES } from "../parts/RuleFields";
import { _ } from "../text/messages";
import { startsIn } from "./NewGame";

interface Props {
  position: Setting;
  catalogue: Catalogue;
  /** Called only with another position, other rules, or a pasted game. */
  open(fields: Fields): Promise<void>;
  /** There are moves that a new position would replace, so typing alone must not bring one. */
  hasMoves?: boolean;
  /** Offered text that is no position. False if it is no list of moves either; rejects at an illegal move. */
  onMoves?(text: string): Promise<boolean>;
  /** The person has confirmed the form. */
  onDone?(): void;
}

export function PositionForm({ position, open, catalogue, onMoves, onDone }: Props): JSX.Element {
  const { link: shown, view } = position;
  const untouched = { shown, text: view.position, rules: position.rules, problem: "" };
  const [draft, setDraft] = useState(untouched);
  const { text, rules, problem } = draft.shown === shown ? draft : untouched;
  // The rules in force carry over, but not to another kind of game, unless they were just set.
  const rulesFor = async (typed: string): Promise<Rules> => {
    if (JSON.stringify(rules) !== JSON.stringify(untouched.rules)) return rules;
    // With an ending given, a title that names another cannot refuse this first look.
    // What only the rules in force can read, such as a pile with its limit, keeps them.
    const look = await referee.ask("game", { text: typed, "rule.ending": "normal" }).catch(() => undefined);
    return !look || look.now.view.kind === view.kind ? rules : USUAL_RULES;
  };
  const read = (typed: string, named?: Rules): void => {
    Promise.resolve(named ?? rulesFor(typed))
      .then((kept) => open({ text: typed, ...ruleFields(kept) }))
      .then(
        () => true,
        async (refusal: unknown) => (await onMoves?.(typed)) || Promise.reject(refusal),
      )
      .then(
        () => {
          setDraft(untouched);
          onDone?.();
        },
        (refusal: unknown) => setDraft({ shown, text: typed, rules, problem: sentence(refusal) }),
      );
  };
  return (
    <form
      class="stack card"
      onSubmit={(event) => {
        event.preventDefault();
        read(text);
      }}
    >
      <label class="field">
        {_("Type or paste a position, a saved game or a link")}
        <textarea
          rows={text.includes("\n") ? 5 : text.length > 24 ? 2 : 1}
          spellcheck={false}
          value={text}
          onInput={(event) => setDraft({ shown, text: event.currentTarget.value, rules, problem: "" })}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey) return;
            event.preventDefault();
            read(event.currentTarget.value);
          }}
        />
      </label>
      <Problem text={problem} />
      <details>
        <summary>{_("Rules, games and named boards")}</summary>
        <div class="stack">
          <RuleFields
            offered={catalogue.rules}
            rules={rules}
            onChange={(changed, start) =>
              setDraft({ shown, text: start ?? text, rules: changed, problem: "" })
            }
          />
          <div class="row quiet">
            {catalogue.games.map(({ name, title, rules: named, start }) => (
              <button key={name} type="button" onClick={() => read(start.view.position, named)}>
                {title}
              </button>
            ))}
          </div>
          <div class="row quiet">
            {startsIn(catalogue).map((name) => (
              <button key={name} type="button" onClick={() => read(name)}>
                {name}
              </button>
            ))}
          </div>
        </div>
      </details>
      <div class="row">
        <button type="submit">{_("Set position")}</button>
      </div>
    </form>
  );
}
