import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Picture } from "../board/Drawing";
import { kindOf } from "../board/kinds";
import { MoveMaker } from "../board/MoveMaker";
import { freshSeed, referee, sentence } from "../engine/engine";
import type { Fields } from "../engine/messages";
import type { Lesson, LessonInHand, Position } from "../engine/replies";
import { Blocks } from "../parts/Blocks";
import { capital, Problem } from "../parts/controls";
import { RuleLine } from "../parts/RuleLine";
import { goTo, writeAddress } from "../state/address";
import { complain } from "../state/notices";
import { setAside, stored, updateStored } from "../state/storage";
import { _, P_ } from "../text/messages";
import type { ViewProps } from "./props";

type Act = (fields: Fields) => Promise<void>;

/** The first course goes unnamed in links and in storage. */
const FIRST_COURSE = "nim";
const keyOf = (course: string): "lesson" | `lesson.${string}` =>
  course === FIRST_COURSE ? "lesson" : `lesson.${course}`;

function linkTo(course: string, chapter: string | null): string {
  return [course !== FIRST_COURSE && `course=${course}`, chapter && `chapter=${chapter}`]
    .filter(Boolean)
    .join("&");
}

async function start(course: string): Promise<LessonInHand> {
  const fields = { action: "start", course, seed: freshSeed() };
  const held = await referee
    .ask("lesson", { ...fields, text: stored(keyOf(course)) ?? "" })
    .catch(async (problem: unknown) => {
      // If a fresh start fails too, the fault was not in what was stored.
      const fresh = await referee.ask("lesson", fields);
      setAside(keyOf(course), problem);
      return fresh;
    });
  // A link may spell the name loosely, and progress is kept under the proper one.
  return held.lesson.course === course ? held : start(held.lesson.course);
}

/** Where the lesson stood, or at the start of the chapter that a link names. */
async function resume(link: URLSearchParams): Promise<LessonInHand> {
  const chapter = link.get("chapter");
  const course = link.get("course") || FIRST_COURSE;
  const held = await start(course).catch((problem: unknown) => {
    complain(problem);
    return start(FIRST_COURSE);
  });
  if (!chapter || chapter === held.lesson.chapter) return held;
  return (await referee.ask("lesson", { chapter }).catch(complain)) ?? held;
}

/** What another tab has finished meanwhile stays finished. */
function keep({ lesson: { course }, progress }: LessonInHand): Promise<void> {
  return updateStored(keyOf(course), (text) =>
    referee.ask("lesson", { action: "merge", text }).then(
      (merged) => merged.progress,
      (problem: unknown) => {
        setAside(keyOf(course), problem);
        return progress;
      },
    ),
  );
}

function Answer({ lesson, act }: { lesson: Lesson; act: Act }): JSX.Element {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const attempt = (fields: Fields): void => {
    setProblem("");
    act(fields).then(
      () => setTyped(""),
      (refusal: unknown) => setProblem(sentence(refusal)),
    );
  };
  const button = (words: string, fields: Fields, look = ""): JSX.Element => (
    <button key={words} type="button" class={look} onClick={() => attempt(fields)}>
      {words}
    </button>
  );
  const { wants } = lesson;
  return (
    <>
      <form
        class="row answer"
        onSubmit={(event) => {
          event.preventDefault();
          attempt({ action: "answer", text: typed });
        }}
      >
        {wants === "text" && (
          <input
            aria-label={_("Your answer")}
            autocomplete="off"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        )}
        {wants === "text" && (
          <button type="submit" class="primary">
            {_("Check")}
          </button>
        )}
        {wants === "choice" &&
          lesson.choices.map((choice) =>
            button(capital(choice), { action: "answer", text: choice }, "primary"),
          )}
        {wants === "next" && button(_("Next"), { action: "next" }, "primary")}
        {wants === "next" && button(_("Another like it"), { action: "practise" })}
        {wants !== "next" &&
          wants !== "nothing" && [
            button(_("Hint"), { action: "hint" }),
            button(_("Skip"), { action: "next" }),
          ]}
      </form>
      <Problem text={problem} />
    </>
  );
}

/** Keeps the places that the piles had at first, so that nothing shifts during a game. */
function LessonBoard({ position, act }: { position: Position; act: Act }): JSX.Element {
  const [room] = useState(() => kindOf(position.view).room());
  return <MoveMaker position={position} room={room} onMove={(text) => act({ action: "answer", text })} />;
}

function Chapters({ lesson, act }: { lesson: Lesson; act: Act }): JSX.Element {
  const [wide] = useState(() => matchMedia("(min-width: 56rem)").matches);
  const done = lesson.chapters.filter(({ finished }) => finished).length;
  return (
    <details class="card chapters" open={wide || undefined}>
      <summary>
        {P_("Chapters: {count} of {total} done", "Chapters: {count} of {total} done", done, {
          total: lesson.chapters.length,
        })}
      </summary>
      <label class="row">
        {_("Course")}
        <select
          value={lesson.course}
          onChange={(event) => goTo("learn", linkTo(event.currentTarget.value, null))}
        >
          {lesson.courses.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <ol>
        {lesson.chapters.map(({ name, title, minutes, finished }, index) => (
          <li key={name} aria-current={name === lesson.chapter ? "step" : undefined}>
            <button type="button" onClick={() => act({ chapter: name }).catch(complain)}>
              <span>{_("{number}. {title}", { number: index + 1, title })}</span>
              <small>{finished ? _("✓ done") : P_("{count} min", "{count} min", minutes)}</small>
            </button>
          </li>
        ))}
      </ol>
    </details>
  );
}

export function Learn({ address }: ViewProps): JSX.Element | null {
  const [held, setHeld] = useState<LessonInHand>();
  const { lesson, position } = held ?? {};
  const page = useRef<HTMLElement>(null);
  const acted = useRef(false);
  const show = (shown: LessonInHand, how: "step" | "replace"): void => {
    setHeld(shown);
    writeAddress("learn", linkTo(shown.lesson.course, shown.lesson.chapter), how);
  };
  useEffect(() => {
    let wanted = true;
    resume(new URLSearchParams(address.rest)).then((opened) => wanted && show(opened, "replace"), complain);
    return () => {
      wanted = false;
    };
  }, [address]);

  // The control that was just used has often gone, so the focus moves to the one that is wanted next.
  const stage = `${lesson?.chapter} ${lesson?.step} ${lesson?.wants}`;
  useEffect(() => {
    if (acted.current)
      page.current
        ?.querySelector<HTMLElement>('.spot[tabindex="0"], .answer input, .answer .primary')
        ?.focus({ preventScroll: lesson?.wants !== "next" });
  }, [stage]);
  if (!lesson) return null;

  const act: Act = async (fields) => {
    const reply = await referee.ask("lesson", { ...fields, course: lesson.course });
    acted.current = true;
    await keep(reply);
    show(reply, "step");
    if (fields.chapter || fields.action === "next") scrollTo(0, 0);
  };
  const view = position?.view;
  const pictured = lesson.page.some(
    (block) => block.type === "position" && block.view.position === view?.position,
  );
  return (
    <div class="two-panes lesson">
      <section class="card stack" aria-label={_("Lesson")} ref={page}>
        <div aria-live="polite">
          <Blocks blocks={lesson.page} />
        </div>
        {view && <RuleLine view={view} />}
        {position && lesson.wants === "move" && <LessonBoard key={stage} position={position} act={act} />}
        {view && lesson.wants !== "move" && !pictured && (
          <div class="table">
            <Picture view={view} />
          </div>
        )}
        <div role="status">
          {lesson.reply.length > 0 && (
            <div class={`note ${lesson.mark ?? ""}`}>
              <Blocks blocks={lesson.reply} />
            </div>
          )}
        </div>
        <Answer key={`${lesson.chapter} ${lesson.step}`} lesson={lesson} act={act} />
      </section>
      <Chapters lesson={lesson} act={act} />
    </div>
  );
}
