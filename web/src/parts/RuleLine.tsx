import type { JSX } from "preact";
import type { View } from "../engine/replies";
import { capital } from "./controls";

export function RuleLine({ view }: { view: View }): JSX.Element {
  return (
    <p class="rule">
      {view.move_rule} <strong>{capital(view.rule)}.</strong>
    </p>
  );
}
