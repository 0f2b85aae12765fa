import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Assignment } from "../../engine/classReplies";
import { referee, sentence } from "../../engine/engine";
import { Entry } from "../../parts/controls";
import { Dialog, Submit } from "../../parts/Dialog";
import { _ } from "../../text/messages";

/** For a teacher on another device, or a colleague's assignment. */
export function ByCode({
  onMade,
  onClose,
}: {
  onMade(made: Assignment): void;
  onClose(): void;
}): JSX.Element {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const open = (): void => {
    referee.ask("assignment", { assignment: typed || " " }).then(
      ({ assignment }) => onMade(assignment),
      (refusal: unknown) => setProblem(sentence(refusal)),
    );
  };
  const footer = <Submit words={_("Open")} problem={problem} />;
  return (
    <Dialog title={_("An assignment made before")} footer={footer} onSubmit={open} onClose={onClose}>
      <Entry label={_("Its code or link")} value={typed} onChange={setTyped} />
    </Dialog>
  );
}
