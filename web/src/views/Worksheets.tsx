import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { freshSeed } from "../engine/engine";
import { useReply } from "../engine/useReply";
import { Check, capital, download, Entry, Failure, type Options, Select } from "../parts/controls";
import { writeAddress } from "../state/address";
import type { ViewProps } from "./props";

type Chosen = Record<
  "topics" | "level" | "exercises" | "copies" | "seed" | "title" | "code" | "parts",
  string
>;

const TYPING_MILLISECONDS = 250;
const LEVELS: Options = ["easy", "medium", "hard"].map((level) => [level, capital(level)]);
const PARTS: Options = [
  ["sheets", "Sheets only"],
  ["both", "Sheets, then keys"],
  ["keys", "Keys only"],
];

function chosenIn(rest: string): Chosen {
  const {
    topics = "patterns,binary,balance,moves",
    level = "medium",
    exercises = "8",
    copies = "1",
    seed = String(freshSeed()),
    title = "",
    code = "",
    parts = "sheets",
  } = Object.fromEntries(new URLSearchParams(rest));
  return { topics, level, exercises, copies, seed, title, code, parts };
}

export function Worksheets({ address, catalogue }: ViewProps): JSX.Element {
  const [typed, setTyped] = useState(() => chosenIn(address.rest));
  const [chosen, setChosen] = useState(typed);
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => {
    if (address.rest) setTyped(chosenIn(address.rest));
  }, [address]);
  useEffect(() => {
    const timer = setTimeout(() => {
      setChosen(typed);
      writeAddress("worksheets", String(new URLSearchParams(typed)), "replace");
    }, TYPING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [typed]);
  const asked = useReply("worksheet", chosen.topics || chosen.code ? chosen : null);
  const html = asked.reply?.html;
  const bound = (name: keyof Chosen): { value: string; onChange(value: string): void } => ({
    value: typed[name],
    onChange: (value) => setTyped({ ...typed, [name]: value }),
  });
  const topics = typed.topics.split(",").filter(Boolean);

  return (
    <div class="two-panes worksheets">
      <section class="panel stack" aria-label="Worksheet choices">
        <div class="row">
          <button
            type="button"
            class="primary"
            disabled={!html}
            onClick={() => frame.current?.contentWindow?.print()}
          >
            Print
          </button>
          <button
            type="button"
            disabled={!html}
            onClick={() => download("worksheet.html", "text/html", html ?? "")}
          >
            Download
          </button>
          <button type="button" onClick={() => setTyped({ ...typed, seed: String(freshSeed()), code: "" })}>
            New numbers
          </button>
        </div>
        <div class="card fields">
          <Select label="Show and print" options={PARTS} {...bound("parts")} />
          <Select label="Level" options={LEVELS} {...bound("level")} />
          <Entry label="Exercises on a sheet" numeric {...bound("exercises")} />
          <Entry label="Different sheets" numeric {...bound("copies")} />
          <Entry label="Title" {...bound("title")} />
          <Entry label="Remake a sheet from its code" hint="W1-…" {...bound("code")} />
        </div>
        <fieldset class="card">
          <legend>Topics</legend>
          {catalogue.topics.map(({ name, description }) => (
            <Check
              key={name}
              on={topics.includes(name)}
              onChange={(on) =>
                bound("topics").onChange(
                  (on ? [...topics, name] : topics.filter((topic) => topic !== name)).join(","),
                )
              }
            >
              {capital(description)}
            </Check>
          ))}
        </fieldset>
      </section>
      <section aria-label="Preview">
        <Failure asked={asked} />
        {!chosen.topics && !chosen.code && <p class="note">Choose at least one topic.</p>}
        {html && (
          <iframe
            key={html}
            ref={frame}
            class="preview"
            title="Worksheet preview"
            sandbox="allow-same-origin allow-modals"
            srcdoc={html}
          />
        )}
      </section>
    </div>
  );
}
