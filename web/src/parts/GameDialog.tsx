/** The dialog round the form for a game. Its footer shows what the form stands for, and cannot scroll away. */
import type { ComponentChildren, JSX } from "preact";
import { Thumbnail } from "../board/Picture";
import { sentence } from "../engine/engine";
import type { Catalogue, Rule } from "../engine/replies";
import type { Reading } from "../state/draft";
import { _, listOf, P_, paragraph } from "../text/messages";
import { Dialog } from "./Dialog";
import { Problem } from "./Problem";

function leftOutInWords(names: string[], rules: Rule[]): string {
  const others = rules.filter(({ name }) => name !== "ending" && names.includes(name));
  return paragraph(
    names.includes("ending") ? _("Your ending does not apply here.") : "",
    others.length
      ? P_("The rule {rules} does not apply here.", "The rules {rules} do not apply here.", others.length, {
          rules: listOf(others.map(({ label }) => _("“{label}”", { label }))),
        })
      : "",
  );
}

interface OutcomeProps {
  catalogue: Catalogue;
  reading: Reading;
  problem: string;
}

/** Exactly what would be started, or why nothing would. */
function Outcome(props: OutcomeProps): JSX.Element {
  const { last } = props.reading;
  const problem = props.problem || props.reading.problem;
  const view = last?.start.view;
  const remark = paragraph(
    leftOutInWords(last?.left_out ?? [], props.catalogue.rules),
    last?.notice ? sentence(last.notice) : "",
  );
  return (
    <div class="outcome">
      {problem ? (
        <Problem text={problem} />
      ) : (
        view && (
          <>
            <Thumbnail view={view} />
            <div class="outcome-words" role="status">
              <p>
                <b>{view.game}</b> <span>{view.title}</span>
              </p>
              <p>{sentence(view.rule)}</p>
              {remark ? <p class="remark">{remark}</p> : <p class="moving">{view.move_rule}</p>}
            </div>
          </>
        )
      )}
    </div>
  );
}

interface Props extends OutcomeProps {
  title: string;
  /** The words of the main button. */
  submit: string;
  busy?: boolean;
  onSubmit(): void;
  onClose(): void;
  children: ComponentChildren;
}

export function GameDialog({
  title,
  submit,
  busy,
  onSubmit,
  onClose,
  children,
  ...outcome
}: Props): JSX.Element {
  const footer = (
    <div class="position-footer">
      <Outcome {...outcome} />
      <button type="submit" class="primary" disabled={busy}>
        {submit}
      </button>
    </div>
  );
  return (
    <Dialog title={title} footer={footer} onSubmit={onSubmit} onClose={onClose}>
      {children}
    </Dialog>
  );
}
