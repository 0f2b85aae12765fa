/** One assignment: handing it out, and taking in what comes back. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Assignment } from "../../engine/classReplies";
import { referee } from "../../engine/engine";
import { useReply } from "../../engine/useReply";
import { download, Problem } from "../../parts/controls";
import { Dialog } from "../../parts/Dialog";
import { FileButton } from "../../parts/FileButton";
import { Cross } from "../../parts/Icon";
import { ShareDialog } from "../../parts/Share";
import { follow, goTo, onTheWeb } from "../../state/address";
import { changeNotes, forgetAssignment, forgetWork, takeIn } from "../../state/classroom";
import { usePassingWords } from "../../state/language";
import { complain } from "../../state/notices";
import { copyOfPage, fileName } from "../../state/pageCopy";
import { _, listOf, P_, paragraph } from "../../text/messages";
import { Grid, MostMissed } from "./Results";

export function HandOut({
  assignment: { title, code },
  onClose,
}: {
  assignment: Assignment;
  onClose(): void;
}): JSX.Element {
  const fields = `assignment=${code}`;
  const save = (): void => download(fileName(title, "html"), "text/html", copyOfPage(`view=learn&${fields}`));
  return (
    <ShareDialog title={title} view="learn" fields={fields} code={code} onClose={onClose}>
      <button type="button" onClick={save}>
        {_("Save a page for pupils")}
      </button>
      <p class="aside">
        {paragraph(
          _("That file opens at this assignment, with no network. It holds none of your results."),
          onTheWeb ? "" : _("For a link, put this page on a website."),
        )}
      </p>
    </ShareDialog>
  );
}

function Inbox({ code, notes }: { code: string; notes: string[] }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [told, setTold] = usePassingWords();
  const tell = (pupils: number): void =>
    setTold(P_("Work from {count} pupil was taken in.", "Work from {count} pupils was taken in.", pupils));
  const takeTyped = async (): Promise<void> => {
    const text = box.current?.value ?? "";
    if (!text.trim()) return box.current?.focus();
    const found = await takeIn(code, text);
    // What has a slip stays in the box, to be put right.
    if (!found.notes && box.current?.value === text) box.current.value = "";
    tell(found.pupils);
  };
  const takeFiles = async (files: File[]): Promise<void> => {
    let pupils = 0;
    for (const file of files)
      pupils += (await takeIn(code, new Uint8Array(await file.arrayBuffer()), file.name)).pupils;
    tell(pupils);
  };
  return (
    <section class="card stack inbox">
      <label class="field">
        {_("Paste pupils' codes here. Whole mails and chats will do.")}
        <textarea
          ref={box}
          rows={2}
          spellcheck={false}
          autocomplete="off"
          onInput={({ inputType }) => inputType === "insertFromPaste" && takeTyped().catch(complain)}
        />
      </label>
      <div class="row">
        <button type="button" onClick={() => takeTyped().catch(complain)}>
          {_("Take in")}
        </button>
        <FileButton words={_("Pick files")} multiple onPick={takeFiles} />
        <span class="aside" role="status">
          {told}
        </span>
      </div>
      {notes.map((note) => (
        <div key={note} class="left-out" role="alert">
          <p>{note}</p>
          <Cross
            label={_("Dismiss")}
            onClick={() => changeNotes(code, (all) => all.filter((other) => other !== note))}
          />
        </div>
      ))}
    </section>
  );
}

interface Props {
  code: string;
  notes: string[];
  work: string[];
  onHandOut(assignment: Assignment): void;
}

export function Assigned({ code, notes, work, onHandOut }: Props): JSX.Element {
  const about = useReply("assignment", { assignment: code }, referee);
  const marked = useReply("results", { assignment: code, text: work.join("\n") }, referee);
  const last = useRef(marked.reply);
  const [removing, setRemoving] = useState<{ title: string; remove(): void }>();
  last.current = marked.reply ?? last.current;
  const assignment = about.reply?.assignment;
  const { results, csv = "" } = last.current ?? {};
  const removeAll = (): void => {
    forgetWork(results?.pupils.flatMap(({ codes }) => codes) ?? []);
    forgetAssignment(code);
    follow("view=teach", "replace");
  };
  return (
    <>
      <div class="class-top">
        <section class="card stack">
          <Problem text={about.problem ?? marked.problem} />
          {assignment && (
            <p>
              <b>
                {paragraph(
                  P_("{count} question.", "{count} questions.", assignment.questions),
                  P_("About {count} minute.", "About {count} minutes.", assignment.minutes),
                )}
              </b>
              <span class="aside contents">{listOf(assignment.chapters.map(({ title }) => title))}</span>
            </p>
          )}
          <div class="row">
            <button
              type="button"
              class="primary"
              disabled={!assignment}
              onClick={() => assignment && onHandOut(assignment)}
            >
              {_("Hand out")}
            </button>
            <button type="button" onClick={() => goTo("learn", `assignment=${code}`)}>
              {_("Try it")}
            </button>
            <button
              type="button"
              onClick={() =>
                setRemoving({ title: _("Remove this assignment and its results?"), remove: removeAll })
              }
            >
              {_("Remove")}
            </button>
          </div>
        </section>
        <Inbox code={code} notes={notes} />
      </div>
      {results && results.pupils.length > 0 && (
        <section class="card stack">
          <div class="row spread">
            <h2>{P_("{count} pupil handed in", "{count} pupils handed in", results.pupils.length)}</h2>
            <button
              type="button"
              onClick={() => download(fileName(assignment?.title ?? "", "csv"), "text/csv", csv)}
            >
              {_("Save as CSV")}
            </button>
          </div>
          <Grid
            results={results}
            onRemove={({ name, codes }) =>
              setRemoving({
                title: _("Remove the work of {name}?", { name }),
                remove: () => forgetWork(codes),
              })
            }
          />
        </section>
      )}
      {results && results.most_missed.length > 0 && <MostMissed questions={results.most_missed} />}
      <p class="aside">
        {_(
          "This is no defence against cheating: a pupil can start again, look answers up, or use another's name.",
        )}
      </p>
      {removing && (
        <Dialog
          title={removing.title}
          footer={
            <button type="submit" class="primary">
              {_("Remove")}
            </button>
          }
          onSubmit={() => {
            setRemoving(undefined);
            removing.remove();
          }}
          onClose={() => setRemoving(undefined)}
        >
          <p>{_("To get results back, you would paste the codes again.")}</p>
        </Dialog>
      )}
    </>
  );
}
