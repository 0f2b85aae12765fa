import type { JSX } from "preact";
import { referee } from "../engine/engine";
import { useReply } from "../engine/useReply";
import { Printable } from "./Printable";
import { Failure } from "./Problem";

/** The leader's guide, ready to print. */
export function Guide(): JSX.Element {
  const asked = useReply("guide", {}, referee);
  return (
    <div class="stack">
      <Failure asked={asked} />
      {asked.reply && <Printable name="leaders-guide.html" html={asked.reply.html} forLeader />}
    </div>
  );
}
