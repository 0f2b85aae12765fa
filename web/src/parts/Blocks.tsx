/** Draws the engine's documents. */
import type { JSX } from "preact";
import type { Block, HandBlock, TableBlock } from "../engine/replies";
import { _, listOf } from "../text/messages";
import { Grid, Strip } from "./Figures";
import { Line, Position } from "./Positions";

/** Columns past the first `revealed` show only their heading. */
export function Table({ block, revealed = Infinity }: { block: TableBlock; revealed?: number }): JSX.Element {
  const [head = [], ...rows] = block.rows;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and keys must reach it
    <div class="scrolls" tabIndex={0}>
      <table class={block.totals ? "totals" : block.prose ? "prose" : ""}>
        {block.text && <caption>{block.text}</caption>}
        <thead>
          <tr>
            {block.names && <th scope="col">{block.names[0]}</th>}
            {head.map((cell, column) => (
              <th key={column} scope="col">
                {cell.text}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {block.names &&
                (block.names[index + 1] ? <th scope="row">{block.names[index + 1]}</th> : <td />)}
              {row.map(({ text, marked }, column) => {
                const shown = marked ? <mark>{text}</mark> : text;
                if (!column)
                  return (
                    <th key={column} scope="row">
                      {shown}
                    </th>
                  );
                return <td key={column}>{column > revealed ? "?" : shown}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A left hand, palm towards the viewer. A finger is x, then the top when raised. */
const FINGERS = [
  [4, 58],
  [42, 14],
  [70, 4],
  [98, 12],
  [126, 32],
] as const;

export function Hand({ block }: { block: HandBlock }): JSX.Element {
  const bent = block.fingers.filter((finger) => finger.bent).map((finger) => finger.name);
  const label = bent.length
    ? _("A hand. Bent: {fingers}", { fingers: listOf(bent) })
    : _("A hand. Bent: none");
  return (
    <figure class="hand">
      <svg viewBox="0 0 156 160" role="img" aria-label={label}>
        <path d="M42 80H152V122Q152 156 116 156H70Q44 156 26 132L4 104H42Z" />
        {block.fingers.map((finger, index) => {
          const [x, raised] = FINGERS[index] ?? FINGERS[0];
          const [top, bottom] = finger.bent ? (index ? [68, 112] : [92, 128]) : [raised, index ? 96 : 116];
          const left = finger.bent && !index ? 14 : x;
          return (
            <g key={finger.name} class={finger.bent ? "bent" : ""}>
              <rect x={left} y={top} width="26" height={bottom - top} rx="13" />
              <text x={left + 13} y={top + 26}>
                {finger.value}
              </text>
            </g>
          );
        })}
      </svg>
      <figcaption>{block.text}</figcaption>
    </figure>
  );
}

function One({ block }: { block: Block }): JSX.Element {
  switch (block.type) {
    case "heading":
      return <h2>{block.text}</h2>;
    case "table":
      return <Table block={block} />;
    case "hand":
      return <Hand block={block} />;
    case "strip":
      return <Strip block={block} />;
    case "grid":
      return <Grid block={block} />;
    case "position":
      return <Position block={block} />;
    case "line":
      return <Line key={block.view.position} block={block} />;
    default:
      return <p class={block.type}>{block.text}</p>;
  }
}

export function Blocks({ blocks }: { blocks: Block[] }): JSX.Element {
  return (
    <div class="blocks">
      {blocks.map((block, index) => (
        <One key={index} block={block} />
      ))}
    </div>
  );
}
