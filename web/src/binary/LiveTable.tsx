/** The binary table beside a board. While a move is picked, it shows what the move would leave. */
import type { ComponentChildren, JSX } from "preact";
import type { Position } from "../engine/replies";
import { _ } from "../text/messages";
import { colourOf, Heading } from "./Bundle";
import { placesFor, tableOf } from "./bundles";
import type { Binary, Columns } from "./facts";

interface TableProps {
  now: Columns;
  after?: Columns | undefined;
  room?: number[] | undefined;
  binary: Binary;
}

export function LiveTable({ now, after = now, room, binary }: TableProps): JSX.Element {
  const places = placesFor(now, room);
  const covered = binary === "covered";
  return (
    <table class="totals live">
      <thead>
        <tr>
          <th scope="col">{_("name")}</th>
          <th scope="col">{_("counters")}</th>
          {places.map((worth) => (
            <Heading key={worth} worth={worth} />
          ))}
        </tr>
      </thead>
      <tbody>
        {now.rows.map(({ size, bundles, can_win }, index) => {
          const left = after.rows[index] ?? { size, bundles };
          return (
            <tr key={index} class={left.size === size ? "" : "changed"}>
              <th scope="row">
                {binary === "winners" && can_win && (
                  <span class="can-win" role="img" aria-label={_("This row can win.")}>
                    ★
                  </span>
                )}
                {_("pile {pile}", { pile: index + 1 })}
              </th>
              <td class="size">{left.size === size ? size : `${size}→${left.size}`}</td>
              {places.map((worth) => {
                const one = !covered && left.bundles.includes(worth);
                return (
                  <td key={worth}>
                    <span class={one ? colourOf(worth) : ""}>{covered ? "?" : Number(one)}</span>
                  </td>
                );
              })}
            </tr>
          );
        })}
        <tr>
          <th scope="row" colSpan={2}>
            {_("total")}
          </th>
          {places.map((worth) => {
            const { total = 0, off = false } = after.columns.find((column) => column.worth === worth) ?? {};
            return <td key={worth}>{covered ? "?" : off ? <mark>{total}</mark> : total}</td>;
          })}
        </tr>
      </tbody>
    </table>
  );
}

interface Props extends Omit<TableProps, "now" | "binary"> {
  position: Position;
  binary: Binary | null | undefined;
  /** The board. */
  children: ComponentChildren;
}

export function WithTable({ position, binary, children, ...rest }: Props): JSX.Element {
  const columns = tableOf(position, rest.room);
  const note = binary === "winners" && position.in_binary.ending_note;
  if (!columns || !binary) return <>{children}</>;
  const starred = binary === "winners" && columns.rows.some(({ can_win }) => can_win);
  return (
    <div class="with-table">
      <div class="board-room">{children}</div>
      {binary !== "bundles" && (
        <section class="binary">
          <h2 class="unseen">{_("In binary")}</h2>
          <LiveTable now={columns} binary={binary} {...rest} />
          <div class="notes">
            {note && <p class="ending-note">{note}</p>}
            {binary === "covered" && <p>{_("Piles are drawn in bundles. Learn shows how that helps.")}</p>}
            {starred && <p>{_("★ marks a row that can win.")}</p>}
          </div>
        </section>
      )}
    </div>
  );
}
