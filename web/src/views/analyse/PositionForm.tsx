/** The form for a game, as Analyse has it. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { referee, sentence } from "../../engine/engine";
import type { Fields } from "../../engine/messages";
import type { Catalogue, Setting } from "../../engine/replies";
import { GameDialog } from "../../parts/GameDialog";
import { type Change, GameForm } from "../../parts/GameForm";
import { type Draft, draftFields, draftOf, startFields, useReading } from "../../state/draft";
import { followCode, followLink } from "../../state/pasted";
import { _ } from "../../text/messages";

/** Typing is applied after a pause, so that each key press is not solved and put in the history. */
const PAUSE_MILLISECONDS = 500;

interface Props {
  position: Setting;
  catalogue: Catalogue;
  /** Called only with another position, other rules, or a pasted game. */
  open(fields: Fields): Promise<void>;
  /** There are moves that a new position would replace, so typing alone must not bring one. */
  hasMoves: boolean;
  /** Asked first, since "5-6 11-12" reads as piles too. False if it is no list of moves; rejects at an illegal move. */
  onMoves(text: string): Promise<boolean>;
  /** The form was confirmed or closed, or has handed on what was pasted. */
  onDone(): void;
}

/** Follows the position, unless it is the form's own doing. An ending that was chosen stays so. */
function useDraft(
  position: Setting,
  catalogue: Catalogue,
  applied: { link: string },
): [Draft, (draft: Draft) => void] {
  const [, redraw] = useState<Draft>();
  const held = useRef({ link: position.link, draft: draftOf(position, catalogue) }).current;
  if (held.link !== position.link && applied.link !== position.link) {
    const chosen = held.draft.own.ending ?? held.draft.kept.ending;
    held.draft = draftOf(position, catalogue);
    if (chosen && chosen === position.rules.ending) held.draft.own.ending = chosen;
    applied.link = "";
  }
  held.link = position.link;
  return [
    held.draft,
    (draft) => {
      held.draft = draft;
      redraw(draft);
    },
  ];
}

export function PositionForm({ position, open, catalogue, hasMoves, onMoves, onDone }: Props): JSX.Element {
  const now = useRef({ link: "", shown: "", timer: 0, changes: 0, halfTyped: false }).current;
  const [draft, setDraft] = useDraft(position, catalogue, now);
  const [refusal, setRefusal] = useState({ draft, words: "" });
  const reading = useReading(draftFields(draft));
  now.shown = position.link;
  useEffect(() => () => clearTimeout(now.timer), []);

  const apply = async (wanted: Draft, whole: boolean): Promise<void> => {
    const change = ++now.changes;
    const text = wanted.typed ?? "";
    if (whole && text && (followLink(text) || (await onMoves(text)))) return onDone();
    const drafted = await referee.ask("draft", draftFields(wanted)).catch(async (problem: unknown) => {
      if (!whole || !text || !(await followCode(text))) throw problem;
      onDone();
    });
    if (!drafted || change !== now.changes) return;
    if (drafted.is_game) return whole ? open({ text }).then(onDone) : undefined;
    now.halfTyped = false;
    if (drafted.start.link === now.shown) return;
    now.link = drafted.start.link;
    await open(startFields(drafted.start));
  };
  const attempt = (wanted: Draft, whole: boolean, done?: () => void): void => {
    clearTimeout(now.timer);
    apply(wanted, whole).then(done, (problem: unknown) =>
      setRefusal({ draft: wanted, words: sentence(problem) }),
    );
  };
  const onChange = (changed: Draft, how: Change): void => {
    setDraft(changed);
    clearTimeout(now.timer);
    now.changes++;
    now.halfTyped = how === "typing" || (now.halfTyped && how === "tap" && changed.typed !== undefined);
    if (hasMoves && now.halfTyped) return;
    if (how === "typing") now.timer = window.setTimeout(() => attempt(changed, false), PAUSE_MILLISECONDS);
    else attempt(changed, how === "paste");
  };

  return (
    <GameDialog
      title={_("Position and rules")}
      onClose={onDone}
      onSubmit={() => attempt(draft, true, onDone)}
      catalogue={catalogue}
      reading={reading}
      problem={refusal.draft === draft ? refusal.words : ""}
      submit={_("Set position")}
    >
      <GameForm catalogue={catalogue} draft={draft} reading={reading} onChange={onChange} />
    </GameDialog>
  );
}
