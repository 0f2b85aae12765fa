import { useEffect, useState } from "preact/hooks";
import { _, language } from "../text/messages";
import { Cancelled, sentence, thinker } from "./engine";
import type { Fields } from "./messages";
import type { Replies } from "./replies";

export interface Asked<Reply> {
  reply?: Reply;
  problem?: string;
  again(): void;
}

/** The engine's reply to these very fields, once it has come: never a stale one. Null asks nothing.
 * When the language changes, the old reply stays until the new one comes, so that nothing drawn from it is lost. */
export function useReply<Job extends keyof Replies>(
  job: Job,
  fields: Fields | null,
  engine: typeof thinker = thinker,
): Asked<Replies[Job]> {
  const [tries, setTries] = useState(0);
  const [outcome, setOutcome] = useState<{ key: string; reply?: Replies[Job]; problem?: string }>();
  const key = JSON.stringify([fields, tries]);
  useEffect(() => {
    const [asked]: [Fields | null] = JSON.parse(key);
    if (!asked) return;
    const stale = new AbortController();
    engine.ask(job, asked, stale.signal).then(
      (reply) => stale.signal.aborted || setOutcome({ key, reply }),
      (problem: unknown) =>
        stale.signal.aborted ||
        setOutcome({ key, problem: problem instanceof Cancelled ? _("Stopped.") : sentence(problem) }),
    );
    return () => stale.abort();
  }, [engine, job, key, language()]);
  return { ...(outcome?.key === key ? outcome : {}), again: () => setTries(tries + 1) };
}
