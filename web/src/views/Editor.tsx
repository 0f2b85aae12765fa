/** Setting up a position to analyse: by touch, or as text. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { describe, Unpictured } from "../board/Drawing";
import { layoutOf, roomOf, type Spot } from "../board/layout";
import { referee, sentence } from "../engine/engine";
import type { Fields } from "../engine/messages";
import type { View } from "../engine/replies";
import { Problem } from "../parts/controls";
import { RuleFields, type TypedRules, typedRules, USUAL_RULES } from "../parts/RuleFields";
import { complain } from "../state/notices";

interface Props {
  view: View;
  open(fields: Fields): Promise<void>;
}

function toggled(view: View, spot: Spot): Fields {
  if (view.board) {
    const gone = view.board.places.flatMap(({ present }, index) =>
      present === (index + 1 === spot.id) ? index + 1 : [],
    );
    return { text: view.board.name, without: gone.join(",") };
  }
  return {
    text: view.piles?.with(spot.pile - 1, String(spot.present ? spot.rank - 1 : spot.rank)).join(","),
  };
}

export function BoardEditor({ view, open }: Props): JSX.Element {
  const room = Math.max(8, ...roomOf(view).map((size) => size + 1));
  const layout = layoutOf(
    view,
    roomOf(view).map(() => room),
  );
  const edit = (fields: Fields): void => void open({ ...view.rules, ...fields }).catch(complain);
  const { piles } = view;
  return (
    <div class="move-maker editing">
      <div class="table">
        {layout ? (
          <Board
            layout={layout}
            label={`${describe(view)}. Editing.`}
            editing
            onTap={(spot) => edit(toggled(view, spot))}
          />
        ) : (
          <Unpictured view={view} />
        )}
      </div>
      <div class="row take">
        {piles ? (
          <>
            <button type="button" onClick={() => edit({ text: `${view.position},1` })}>
              Add a pile
            </button>
            <button
              type="button"
              disabled={piles.length < 2}
              onClick={() => edit({ text: piles.slice(0, -1).join(",") })}
            >
              Remove a pile
            </button>
          </>
        ) : (
          <button type="button" onClick={() => edit({ text: view.board?.name })}>
            Fill the board
          </button>
        )}
      </div>
      <p class="advice">Tap a counter to remove it, or an empty place to fill it.</p>
    </div>
  );
}

export function PositionForm({ view, open, starts }: Props & { starts: string[] }): JSX.Element {
  const shown = `${view.position} ${view.rule}`;
  const untouched = { shown, text: view.position, rules: typedRules(view.rules), problem: "" };
  const [draft, setDraft] = useState(untouched);
  const { text, rules, problem } = draft.shown === shown ? draft : untouched;
  // The rules in force carry over, but not from piles to a board or back, unless they were just set.
  const rulesFor = async (typed: string): Promise<TypedRules> => {
    if (JSON.stringify(rules) !== JSON.stringify(untouched.rules)) return rules;
    const { board } = (await referee.ask("game", { text: typed })).view;
    return Boolean(board) === Boolean(view.board) ? rules : USUAL_RULES;
  };
  const read = (typed: string): void => {
    rulesFor(typed)
      .then((kept) => open({ text: typed, ...kept }))
      .then(
        () => setDraft(untouched),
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
        Type or paste a position, a saved game or a link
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
        <summary>Rules and named boards</summary>
        <div class="stack">
          <RuleFields
            rules={rules}
            onChange={(changed) => setDraft({ shown, text, rules: changed, problem: "" })}
          />
          <div class="row quiet">
            {starts.map((name) => (
              <button key={name} type="button" onClick={() => read(name)}>
                {name}
              </button>
            ))}
          </div>
        </div>
      </details>
      <div class="row">
        <button type="submit">Set position</button>
      </div>
    </form>
  );
}
