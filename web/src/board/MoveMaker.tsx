/** A board on which a move is picked, seen lifted, and only then made. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fieldsOf, referee, sentence } from "../engine/engine";
import type { View } from "../engine/replies";
import { useReply } from "../engine/useReply";
import { announce } from "../state/notices";
import { Board } from "./Board";
import { describe, type Mark, Unpictured } from "./Drawing";
import { layoutOf } from "./layout";
import { afterDrag, afterTap, inWords, NOTHING, otherRun, type Pick, pickOf, spotsOf } from "./picking";

interface Props {
  view: View;
  room?: number[];
  marks?: Mark[];
  lastMove?: string | undefined;
  /** The computer's move, shown lifted before it is made. */
  coming?: string | undefined;
  lamps?: boolean;
  disabled?: boolean;
  onMove(move: string): Promise<unknown>;
}

function advice(view: View): string {
  if (view.board) return "Drag along a run, or tap its two ends.";
  return "Tap a counter to pick it and those after it.";
}

export function MoveMaker({
  view,
  room,
  marks = [],
  lastMove,
  coming,
  lamps,
  disabled,
  onMove,
}: Props): JSX.Element {
  const key = `${view.position} ${view.rule}`;
  const [state, setState] = useState({ key, picked: NOTHING, problem: "" });
  const { picked, problem } = state.key === key && !disabled ? state : { picked: NOTHING, problem: "" };
  const [typed, setTyped] = useState("");
  const pick = (changed: Pick): void => setState({ key, picked: changed, problem: "" });
  const checked = useReply("check", picked.move ? { ...fieldsOf(view), move: picked.move } : null, referee);
  const layout = layoutOf(view, room);
  const closed = disabled || view.over;
  const other = otherRun(view, picked);
  const shown = coming ? pickOf(view, coming) : picked;

  useEffect(() => {
    if (picked.move) announce(`Picked ${inWords(picked.move)}. Press Enter to take.`);
  }, [picked.move]);

  const take = (): void => {
    const move = typed.trim() || picked.move;
    if (!move || closed) return;
    pick(NOTHING);
    onMove(move).then(
      () => setTyped(""),
      (refusal: unknown) => setState({ key, picked: NOTHING, problem: sentence(refusal) }),
    );
  };
  const touch = (changed: Pick): void => {
    setTyped("");
    pick(changed);
  };

  return (
    <div class="move-maker">
      <div class={lamps ? "table cabinet" : "table"}>
        {layout ? (
          <Board
            layout={layout}
            label={`${describe(view)}. Arrow keys move, Space picks, Enter takes.`}
            marks={shown.ids.length ? [...marks, { ids: shown.ids, kind: "picked" }] : marks}
            lifted={shown.ids}
            justTaken={lastMove ? spotsOf(view, lastMove, true) : []}
            lamps={lamps}
            disabled={closed}
            onTap={(spot) => touch(afterTap(view, picked, spot))}
            onDrag={(trail) => touch(afterDrag(view, picked, trail))}
            onEnter={(spot) => (picked.move ? take() : touch(afterTap(view, picked, spot)))}
            onEscape={() => touch(NOTHING)}
          />
        ) : (
          <Unpictured view={view} />
        )}
      </div>
      <form
        class="row take"
        onSubmit={(event) => {
          event.preventDefault();
          take();
        }}
      >
        <button
          type="submit"
          class="primary"
          disabled={closed || !(typed.trim() || picked.move) || Boolean(checked.problem)}
        >
          {picked.move ? `Take ${inWords(picked.move)}` : "Take"}
        </button>
        {other && (
          <button type="button" onClick={() => touch(other)}>
            Other way
          </button>
        )}
        <button type="button" disabled={!picked.ids.length} onClick={() => touch(NOTHING)}>
          Clear
        </button>
        <input
          aria-label="Type a move"
          placeholder={view.board ? "or type 1-2" : "or type 1:2"}
          size={10}
          autocomplete="off"
          value={typed}
          readOnly={closed}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            pick(NOTHING);
          }}
        />
      </form>
      <p class={problem || checked.problem ? "advice problem" : "advice"} role="status">
        {problem ||
          checked.problem ||
          (closed ? "" : layout ? advice(view) : "Type a move: 1:2 takes 2 from pile 1.")}
      </p>
    </div>
  );
}
