/** What stands in place of a printed page of answers, while pupils may be looking. */
import type { JSX } from "preact";
import { useProjector } from "../state/projector";
import { useStored } from "../state/storage";
import { _ } from "../text/messages";

export function useCovering(): boolean {
  const [projector] = useProjector();
  const [hidden] = useStored("v1.hidden", "");
  return projector || Boolean(hidden);
}

export function Covered({ onShow }: { onShow(): void }): JSX.Element {
  return (
    <div class="card stack">
      <p>{_("Answers are hidden on this screen. They can still be printed or downloaded.")}</p>
      <button type="button" onClick={onShow}>
        {_("Show the answers")}
      </button>
    </div>
  );
}
