/** The reasons behind a verdict: the binary table, the hand, and the whole explanation. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { HandSteps } from "../../binary/Hand";
import { kindOf } from "../../board/kinds";
import type { HandBlock, TableBlock } from "../../engine/blocks";
import type { Position } from "../../engine/replies";
import { useReply } from "../../engine/useReply";
import { Blocks, Table } from "../../parts/Blocks";
import { Failure, Problem } from "../../parts/Problem";
import { _ } from "../../text/messages";

function BinaryTable({
  block,
  hidden,
  note,
}: {
  block: TableBlock;
  hidden: boolean;
  note: string | undefined;
}): JSX.Element {
  const columns = (block.rows[0]?.length ?? 1) - 1;
  const [revealed, setRevealed] = useState(hidden ? 0 : columns);
  return (
    <div class="card stack binary">
      <h2>{_("In binary")}</h2>
      <Table block={block} revealed={revealed} />
      {note && !hidden && <p class="ending-note">{note}</p>}
      <div class="row">
        <button type="button" onClick={() => setRevealed(revealed < columns ? revealed + 1 : 0)}>
          {revealed < columns ? _("Reveal a column") : _("Cover the columns")}
        </button>
      </div>
    </div>
  );
}

function Hands({ link }: { link: string }): JSX.Element {
  const asked = useReply("explain", { link, fingers: true });
  const blocks = asked.reply?.document.blocks ?? [];
  const hands = blocks.filter((block): block is HandBlock => block.type === "hand");
  if (!hands.length) return <Problem text={asked.problem} />;
  return (
    <div class="stack">
      <p class="aside">{blocks[blocks.findIndex(({ type }) => type === "hand") - 1]?.text}</p>
      <HandSteps hands={hands} closing={blocks.at(-1)?.text} />
    </div>
  );
}

/** What a move that threw away a win left, and what a better one would have left. */
export function Mistake({ link, move }: { link: string; move: string }): JSX.Element {
  const [open, setOpen] = useState(false);
  const asked = useReply("explain", open ? { link, mistake: move } : null);
  const blocks = asked.reply?.document.blocks;
  return (
    <details class="card" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{_("What went wrong?")}</summary>
      {blocks && open ? <Blocks blocks={blocks} /> : <Failure asked={asked} />}
    </details>
  );
}

interface Props {
  position: Position;
  /** The game so far, so that the players keep their names. */
  link: string;
  hidden: boolean;
  /** The board has its table beside it. */
  tabled: boolean;
}

export function Workings({ position: { view, in_binary }, link, hidden, tabled }: Props): JSX.Element {
  const { inBinary } = kindOf(view);
  const [opened, setOpened] = useState({ hand: false, why: false });
  const asked = useReply("explain", inBinary || (opened.why && !hidden) ? { link } : null);
  const blocks = asked.reply?.document.blocks;
  const table = blocks?.find((block): block is TableBlock => block.type === "table" && block.totals);
  const key = `${view.position} ${hidden}`;
  return (
    <>
      {table && view.kind !== "board" && !tabled && (
        <BinaryTable key={key} block={table} hidden={hidden} note={in_binary.ending_note} />
      )}
      {asked.reply?.document.suits_fingers && (
        <details
          class="card"
          open={opened.hand}
          onToggle={({ currentTarget }) => setOpened({ ...opened, hand: currentTarget.open })}
        >
          <summary>{_("On one hand")}</summary>
          {opened.hand && <Hands key={key} link={link} />}
        </details>
      )}
      {!hidden && (
        <details
          class="card"
          open={opened.why}
          onToggle={({ currentTarget }) => setOpened({ ...opened, why: currentTarget.open })}
        >
          <summary>{_("Why?")}</summary>
          {blocks && opened.why ? <Blocks blocks={blocks.slice(1)} /> : <Failure asked={asked} />}
        </details>
      )}
    </>
  );
}
