/** The reasons behind a verdict: the binary table, the hand, and the whole explanation. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fieldsOf } from "../engine/engine";
import type { HandBlock, TableBlock, View } from "../engine/replies";
import { useReply } from "../engine/useReply";
import { Blocks, Hand, Table } from "../parts/Blocks";
import { Failure, Problem } from "../parts/controls";

function BinaryTable({ block, hidden }: { block: TableBlock; hidden: boolean }): JSX.Element {
  const columns = (block.rows[0]?.length ?? 1) - 1;
  const [revealed, setRevealed] = useState(hidden ? 0 : columns);
  return (
    <div class="card stack binary">
      <h2>In binary</h2>
      <Table block={block} revealed={revealed} />
      <div class="row">
        <button type="button" onClick={() => setRevealed(revealed < columns ? revealed + 1 : 0)}>
          {revealed < columns ? "Reveal a column" : "Cover the columns"}
        </button>
      </div>
    </div>
  );
}

function Hands({ view }: { view: View }): JSX.Element {
  const asked = useReply("explain", { ...fieldsOf(view), fingers: true });
  const [step, setStep] = useState(0);
  const blocks = asked.reply?.document.blocks ?? [];
  const hands = blocks.filter((block): block is HandBlock => block.type === "hand");
  const hand = hands[step];
  if (!hand) return <Problem text={asked.problem} />;
  const last = step + 1 === hands.length;
  return (
    <div class="stack">
      <p class="aside">{blocks[blocks.findIndex(({ type }) => type === "hand") - 1]?.text}</p>
      <div aria-live="polite">
        <Hand block={hand} />
        {last && <p>{blocks.at(-1)?.text}</p>}
      </div>
      <div class="row">
        <button type="button" onClick={() => setStep(last ? 0 : step + 1)}>
          {last ? "From the first pile" : "Next pile"}
        </button>
      </div>
    </div>
  );
}

export function Workings({ view, hidden }: { view: View; hidden: boolean }): JSX.Element {
  const [opened, setOpened] = useState({ hand: false, why: false });
  const asked = useReply("explain", view.piles || (opened.why && !hidden) ? fieldsOf(view) : null);
  const blocks = asked.reply?.document.blocks;
  const table = blocks?.find((block): block is TableBlock => block.type === "table" && block.totals);
  const key = `${view.position} ${hidden}`;
  return (
    <>
      {table && <BinaryTable key={key} block={table} hidden={hidden} />}
      {view.piles && (
        <details
          class="card"
          onToggle={({ currentTarget }) => setOpened({ ...opened, hand: currentTarget.open })}
        >
          <summary>On one hand</summary>
          {opened.hand && <Hands key={key} view={view} />}
        </details>
      )}
      {!hidden && (
        <details
          class="card"
          open={opened.why}
          onToggle={({ currentTarget }) => setOpened({ ...opened, why: currentTarget.open })}
        >
          <summary>Why?</summary>
          {blocks && opened.why ? <Blocks blocks={blocks.slice(1)} /> : <Failure asked={asked} />}
        </details>
      )}
    </>
  );
}
