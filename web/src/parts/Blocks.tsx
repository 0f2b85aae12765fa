/** Draws the engine's documents. */
import type { JSX } from "preact";
import { Bundles, colourOf } from "../binary/Bundle";
import { HandSteps } from "../binary/Hand";
import type { Block, HandBlock, TableBlock } from "../engine/blocks";
import { QueenFigure, Strip } from "./Figures";
import { Line, Position } from "./Positions";

/** Columns past the first `revealed` show only their heading. */
export function Table({ block, revealed = Infinity }: { block: TableBlock; revealed?: number }): JSX.Element {
  const [head = [], ...rows] = block.rows;
  const colourIn = (column: number): string =>
    block.binary && column ? colourOf(Number(head[column]?.text)) : "";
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
                <span class={colourIn(column)}>{cell.text}</span>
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

function OneBlock({ block }: { block: Block }): JSX.Element {
  switch (block.type) {
    case "heading":
      return <h2>{block.text}</h2>;
    case "table":
      return <Table block={block} />;
    case "bundles":
      return <Bundles {...block} />;
    case "strip":
      return <Strip block={block} />;
    case "grid":
      return <QueenFigure block={block} />;
    case "position":
      return <Position block={block} />;
    case "line":
      return <Line key={block.view.position} block={block} />;
    default:
      return <p class={block.type}>{block.text}</p>;
  }
}

export function Blocks({ blocks }: { blocks: Block[] }): JSX.Element {
  const hands = blocks.filter((block): block is HandBlock => block.type === "hand");
  return (
    <div class="blocks">
      {blocks.map((block, index) => {
        if (block.type !== "hand") return <OneBlock key={index} block={block} />;
        return block === hands[0] && <HandSteps key={hands.map(({ text }) => text).join()} hands={hands} />;
      })}
    </div>
  );
}
