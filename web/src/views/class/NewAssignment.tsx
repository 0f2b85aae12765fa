/** The form for an assignment. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Thumbnail } from "../../board/Picture";
import type { Assignment, OfferedCourse } from "../../engine/classReplies";
import { freshSeed, sentence, thinker } from "../../engine/engine";
import type { Fields } from "../../engine/messages";
import type { Catalogue } from "../../engine/replies";
import { Check, Entry, type Options, Select, translatedOptions } from "../../parts/controls";
import { Dialog, Submit } from "../../parts/Dialog";
import { Cross } from "../../parts/Icon";
import { FixedLanguage } from "../../parts/Languages";
import { chosenIn, gameFields, variants } from "../../state/puzzleChoice";
import { _, dateOf, N_, P_ } from "../../text/messages";
import { ByCode } from "./ByCode";
import { OwnPosition, type OwnQuestion, positionFields } from "./OwnPosition";

type ChapterName = [course: string, chapter: string];

const COUNTS = ["3", "5", "10", "20"];
const GRADES: Options = [
  ["1", N_("Easy")],
  ["2", N_("Medium")],
  ["3", N_("Hard")],
];

export function chapterFields(chapters: ChapterName[]): Fields {
  return Object.fromEntries(
    chapters.flatMap(([course, name], index) => [
      [`course.${index}`, course],
      [`chapter.${index}`, name],
    ]),
  );
}

function Chapters(props: {
  course: OfferedCourse;
  ticked: string[];
  onChange(ticked: string[]): void;
}): JSX.Element {
  const { course, ticked, onChange } = props;
  const count = ticked.filter((key) => key.startsWith(`${course.name}/`)).length;
  return (
    <details>
      <summary>
        {course.title} {count > 0 && <small>{P_("{count} chosen", "{count} chosen", count)}</small>}
      </summary>
      <div class="chapter-choice">
        {course.chapters.map(({ name, title }, index) => {
          const key = `${course.name}/${name}`;
          return (
            <Check
              key={key}
              on={ticked.includes(key)}
              onChange={(on) => onChange(on ? [...ticked, key] : ticked.filter((other) => other !== key))}
            >
              {_("{number}. {title}", { number: index + 1, title })}
            </Check>
          );
        })}
      </div>
    </details>
  );
}

interface Props {
  courses: OfferedCourse[];
  catalogue: Catalogue;
  onMade(made: Assignment): void;
  onClose(): void;
}

export function NewAssignment({ courses, catalogue, onMade, onClose }: Props): JSX.Element {
  const [title, setTitle] = useState("");
  const [language, setLanguage] = useState("");
  const [ticked, setTicked] = useState<string[]>([]);
  const [puzzles, setPuzzles] = useState({ count: "", game: "nim", grade: "1" });
  const [own, setOwn] = useState<OwnQuestion[]>([]);
  const [above, setAbove] = useState<"position" | "code">();
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const chapters = courses.flatMap((course) =>
    course.chapters
      .map(({ name }): ChapterName => [course.name, name])
      .filter((both) => ticked.includes(both.join("/"))),
  );
  const make = (): void => {
    setBusy(true);
    setProblem("");
    const fields = {
      title: title.trim() || dateOf(Date.now(), "long"),
      language,
      ...chapterFields(chapters),
      ...gameFields(chosenIn(`game=${puzzles.game}`), catalogue),
      puzzles: puzzles.count,
      grade: puzzles.grade,
      seed: freshSeed(),
      ...positionFields(own),
    };
    thinker.ask("assignment", fields).then(
      ({ assignment }) => onMade(assignment),
      (refusal: unknown) => {
        setBusy(false);
        setProblem(sentence(refusal));
      },
    );
  };
  const games: Options = [
    ["nim", _("Nim")],
    ["4x4", _("Tac Tix")],
    ...variants(catalogue).map(({ name, title: words }): Options[0] => [name, words]),
  ];
  const footer = <Submit words={_("Make it")} problem={problem} busy={busy} />;
  return (
    <>
      <Dialog title={_("New assignment")} footer={footer} onSubmit={make} onClose={onClose}>
        <div class="stack new-assignment">
          <Entry
            label={_("Title")}
            value={title}
            hint={_("such as Monday circle, week 1")}
            onChange={setTitle}
          />
          <FixedLanguage
            label={_("Language for the pupils")}
            unfixed={_("Each pupil's own")}
            value={language}
            onChange={setLanguage}
          />
          <h3>{_("Chapters")}</h3>
          {courses.map((course) => (
            <Chapters key={course.name} course={course} ticked={ticked} onChange={setTicked} />
          ))}
          <h3>{_("Puzzles")}</h3>
          <div class="fields">
            <Select
              label={_("How many")}
              value={puzzles.count}
              options={[["", _("None")], ...COUNTS.map((count): Options[0] => [count, count])]}
              onChange={(count) => setPuzzles({ ...puzzles, count })}
            />
            {puzzles.count && (
              <>
                <Select
                  label={_("Game")}
                  value={puzzles.game}
                  options={games}
                  onChange={(game) => setPuzzles({ ...puzzles, game })}
                />
                <Select
                  label={_("Level")}
                  value={puzzles.grade}
                  options={translatedOptions(GRADES)}
                  onChange={(grade) => setPuzzles({ ...puzzles, grade })}
                />
              </>
            )}
          </div>
          <h3>{_("Your own positions")}</h3>
          {own.map((question, index) => (
            <div key={index} class="own-position">
              <Thumbnail view={question.start.view} />
              <p>
                <b>{question.start.view.title}</b> <small>{sentence(question.start.view.rule)}</small>
              </p>
              <Cross
                label={_("Remove {name}", { name: question.start.view.title })}
                onClick={() => setOwn(own.filter((other) => other !== question))}
              />
            </div>
          ))}
          <div class="row">
            <button type="button" onClick={() => setAbove("position")}>
              {_("Add a position")}
            </button>
            <button type="button" class="bare" onClick={() => setAbove("code")}>
              <u>{_("I have an assignment's code")}</u>
            </button>
          </div>
        </div>
      </Dialog>
      {above === "code" && <ByCode onMade={onMade} onClose={() => setAbove(undefined)} />}
      {above === "position" && (
        <OwnPosition
          catalogue={catalogue}
          last={own.at(-1)}
          onAdd={(question) => {
            setOwn([...own, question]);
            setAbove(undefined);
          }}
          onClose={() => setAbove(undefined)}
        />
      )}
    </>
  );
}
