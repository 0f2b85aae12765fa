/** The notes that stand in for a reply. */
import type { JSX } from "preact";
import type { Asked } from "../engine/useReply";
import { _ } from "../text/messages";

export function Problem({ text }: { text: string | undefined }): JSX.Element | null {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

export function Failure({ asked }: { asked: Asked<unknown> }): JSX.Element | null {
  if (!asked.problem) return null;
  return (
    <div class="row">
      <Problem text={asked.problem} />
      <button type="button" onClick={asked.again}>
        {_("Try again")}
      </button>
    </div>
  );
}
