/** A board on which a move is picked, seen lifted, and only then made. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { referee, sentence } from "../engine/engine";
import type { Move, Position } from "../engine/replies";
import { useReply } from "../engine/useReply";
import { Stage, type Tone } from "../parts/Screen";
import { announce } from "../state/notices";
import { useStored } from "../state/storage";
import { _, paragraph } from "../text/messages";
import { Board } from "./Board";
import { type Mark, Unpictured } from "./Drawing";
import { NOTHING, type Pick } from "./kind";
import { kindOf } from "./kinds";
import { type Spot, spotsOf } from "./layout";

/** Longer words need a line of their own on a phone. */
const SHORT_WORDS = 24;

interface Props {
  position: Position;
  room?: number[];
  marks?: Mark[];
  /** The moves since the piles filled their room. */
  played?: Move[];
  /** Answers may be shown, such as the safe squares of a grid. */
  revealing?: boolean;
  /** The computer's move, shown lifted before it is made. */
  coming?: Move | undefined;
  /** Picks this move as a tap would, so that Take plays it. */
  preview?: Move | undefined;
  lamps?: boolean;
  disabled?: boolean;
  /** Shown unless a move is being refused. */
  message?: ComponentChildren;
  tone?: Tone | undefined;
  /** Stands in place of the row that takes a move. */
  action?: ComponentChildren;
  overlay?: ComponentChildren;
  /** Given what was typed, or the engine's text for what was picked. */
  onMove(move: string): Promise<unknown>;
}

/** The move that the engine makes of a pick, or why it is none. The last move stays until the next answer
 * comes, so that nothing flickers during a drag. */
function useMoveOf({ link }: Position, { takes, whole }: Pick): { move?: Move; refusal?: string } {
  const { reply, problem } = useReply("check", whole ? { link, pick: takes.flat() } : null, referee);
  const last = useRef<Move>();
  if (reply || problem || !whole) last.current = reply?.move;
  return { move: last.current, refusal: problem };
}

export function MoveMaker({
  position,
  room,
  marks = [],
  played,
  revealing,
  coming,
  preview,
  lamps,
  disabled,
  message,
  tone,
  action,
  overlay,
  onMove,
}: Props): JSX.Element {
  const { link, view } = position;
  const [onGrid, setOnGrid] = useStored("v1.queen", "");
  const queen = kindOf(view).asQueen?.(room);
  const kind = onGrid && queen ? queen : kindOf(view);
  const [state, setState] = useState({ link, picked: NOTHING, problem: "" });
  const { picked, problem } = state.link === link && !disabled ? state : { picked: NOTHING, problem: "" };
  const [typed, setTyped] = useState("");
  const pick = (changed: Pick): void => setState({ link, picked: changed, problem: "" });
  const { move, refusal } = useMoveOf(position, picked);
  const layout = kind.layout(room, played);
  const squares = revealing && layout?.queen ? { link, x: layout.width, y: layout.height } : null;
  const safe = useReply("safe_pairs", squares, referee).reply?.safe;
  const closed = disabled || view.over;
  const other = kind.otherWay(position, picked);
  const { takes } = coming ?? (kind.onTake ? picked : (move ?? picked));

  useEffect(() => {
    if (move) announce(_("Picked {move}. Press Enter to take.", { move: move.words }));
  }, [move?.words]);

  useEffect(() => pick(preview ? { takes: preview.takes, whole: true } : NOTHING), [preview?.text]);

  const wanted = async (): Promise<string> =>
    typed.trim() || (await referee.ask("check", { link, pick: picked.takes.flat() })).move.text;
  const take = (): void => {
    if (!(typed.trim() || picked.whole) || closed) return;
    kind.onTake?.(picked);
    pick(NOTHING);
    wanted()
      .then(onMove)
      .then(
        () => setTyped(""),
        (reason: unknown) => setState({ link, picked: NOTHING, problem: sentence(reason) }),
      );
  };
  const touch = (changed: Pick): void => {
    setTyped("");
    pick(changed);
  };
  const tap = (spot: Spot): void => touch(kind.afterTap(position, picked, spot));
  const drag = (trail: Spot[]): void => {
    const [first, last] = [trail[0], trail.at(-1)];
    if (first && last) touch(kind.afterDrag(position, picked, first, last, trail));
  };

  const taking = (
    <form
      class="row take"
      onSubmit={(event) => {
        event.preventDefault();
        take();
      }}
    >
      <button
        type="submit"
        class={`primary ${other || (move && move.words.length > SHORT_WORDS) ? "long" : ""}`}
        disabled={closed || !(typed.trim() || picked.whole) || Boolean(refusal)}
      >
        {move ? _("Take {move}", { move: move.words }) : _("Take")}
      </button>
      {other && (
        <button type="button" onClick={() => touch(other)}>
          {kind.otherWayWords ?? _("Other way")}
        </button>
      )}
      <button type="button" disabled={!picked.takes.length} onClick={() => touch(NOTHING)}>
        {_("Clear")}
      </button>
      <input
        aria-label={_("Type a move")}
        placeholder={kind.typingHint}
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
  );
  const advice = paragraph(
    closed ? "" : layout ? kind.pickingAdvice : kind.typingAdvice,
    safe && _("A diamond marks a safe square."),
  );
  const refused = problem || refusal;

  return (
    <Stage
      message={refused || message || advice}
      tone={refused ? "wrong" : tone}
      action={action || taking}
      overlay={overlay}
      look={lamps ? "cabinet" : ""}
    >
      {queen && (
        <div class="row switch">
          <button type="button" aria-pressed={!onGrid} onClick={() => setOnGrid("")}>
            {_("Two piles")}
          </button>
          <button type="button" aria-pressed={Boolean(onGrid)} onClick={() => setOnGrid("on")}>
            {_("Queen")}
          </button>
        </div>
      )}
      {view.kind === "piles" && view.limit && !view.over && (
        <p class="limit">{_("This move may take at most {limit}", { limit: <b>{view.limit}</b> })}</p>
      )}
      {layout ? (
        <Board
          layout={layout}
          label={_("{position}. Arrow keys move, Space picks, Enter takes.", {
            position: kind.description(),
          })}
          marks={takes.length ? [...marks, { takes, kind: "picked" }] : marks}
          lifted={spotsOf(layout, takes)}
          justTaken={layout.justTaken ?? spotsOf(layout, played?.at(-1)?.takes)}
          safe={safe}
          lamps={lamps}
          disabled={closed}
          onTap={tap}
          onDrag={drag}
          onEnter={(spot) => (picked.whole ? take() : tap(spot))}
          onEscape={() => touch(NOTHING)}
        />
      ) : (
        <Unpictured sizes={kind.sizes} />
      )}
    </Stage>
  );
}
