/** The teacher's own positions, as links, one to a line. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { referee, sentence } from "../../engine/engine";
import type { Catalogue, Setting } from "../../engine/replies";
import { useReply } from "../../engine/useReply";
import { GameDialog } from "../../parts/GameDialog";
import { GameForm } from "../../parts/GameForm";
import { draftFields, draftOf, useReading } from "../../state/draft";
import { _ } from "../../text/messages";

function Adding(props: {
  catalogue: Catalogue;
  start: Setting;
  onAdd(link: string): void;
  onClose(): void;
}): JSX.Element {
  const { catalogue, onClose } = props;
  const [draft, setDraft] = useState(() => draftOf(props.start, catalogue));
  const [refusal, setRefusal] = useState({ draft, words: "" });
  const reading = useReading(draftFields(draft));
  const add = (): void => {
    referee.ask("draft", draftFields(draft)).then(
      ({ start }) => {
        props.onAdd(start.link);
        onClose();
      },
      (problem: unknown) => setRefusal({ draft, words: sentence(problem) }),
    );
  };
  return (
    <GameDialog
      title={_("Add a position")}
      onClose={onClose}
      onSubmit={add}
      catalogue={catalogue}
      reading={reading}
      problem={refusal.draft === draft ? refusal.words : ""}
      submit={_("Add")}
    >
      <GameForm catalogue={catalogue} draft={draft} reading={reading} onChange={setDraft} />
    </GameDialog>
  );
}

function Listed({ link, onRemove }: { link: string; onRemove(): void }): JSX.Element {
  const { reply, problem } = useReply("draft", { text: link }, referee);
  const view = reply?.start.view;
  return (
    <li>
      <span>{view ? `${view.position} (${view.rule})` : problem}</span>
      <button type="button" onClick={onRemove}>
        {_("Remove")}
      </button>
    </li>
  );
}

export function OwnPositions(props: {
  catalogue: Catalogue;
  value: string;
  onChange(value: string): void;
}): JSX.Element {
  const [adding, setAdding] = useState(false);
  const links = props.value.split("\n").filter(Boolean);
  const start = props.catalogue.games[0]?.start;
  return (
    <fieldset class="card own-positions">
      <legend>{_("Your own positions")}</legend>
      {links.length > 0 && (
        <ol>
          {links.map((link, index) => (
            <Listed
              key={link}
              link={link}
              onRemove={() => props.onChange(links.filter((_link, other) => other !== index).join("\n"))}
            />
          ))}
        </ol>
      )}
      <button type="button" onClick={() => setAdding(true)}>
        {_("Add a position")}
      </button>
      {adding && start && (
        <Adding
          catalogue={props.catalogue}
          start={start}
          onAdd={(link) => props.onChange([...new Set([...links, link])].join("\n"))}
          onClose={() => setAdding(false)}
        />
      )}
    </fieldset>
  );
}
