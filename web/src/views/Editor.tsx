/** Setting up a position to analyse, by touch. */
import type { JSX } from "preact";
import { Board } from "../board/Board";
import { Unpictured } from "../board/Drawing";
import { kindOf } from "../board/kinds";
import type { Fields } from "../engine/messages";
import type { Setting } from "../engine/replies";
import { complain } from "../state/notices";
import { _ } from "../text/messages";

interface Props {
  position: Setting;
  open(fields: Fields): Promise<void>;
}

export function BoardEditor({ position: { link, view }, open }: Props): JSX.Element {
  const kind = kindOf(view);
  const layout = kind.editingLayout();
  const ask = (fields: Fields): void => void open({ link, ...fields }).catch(complain);
  return (
    <div class="move-maker editing">
      <div class="table">
        {layout ? (
          <Board
            layout={layout}
            label={_("{position}. Editing.", { position: kind.description() })}
            editing
            onTap={({ place, rank, present }) =>
              ask({ edit: "set", place, counters: present ? rank - 1 : rank })
            }
          />
        ) : (
          <Unpictured sizes={kind.sizes} />
        )}
      </div>
      <div class="row take">
        {kind.edits.map(({ words, edit, disabled }) => (
          <button key={edit} type="button" disabled={disabled} onClick={() => ask({ edit })}>
            {words}
          </button>
        ))}
      </div>
      <p class="advice">{_("Tap a counter to remove it, or an empty place to fill it.")}</p>
    </div>
  );
}
