/** The games that were analysed, each with its variations, latest first. docs/formats.md has the format. */
import type { Game } from "../engine/replies";
import { _ } from "../text/messages";
import { setAside, store, stored } from "./storage";
import type { Line } from "./variations";

export interface Study {
  id: string;
  /** The link of the starting position. */
  start: string;
  position: string;
  lines: Line[];
}

const VERSION = 1;
const MOST_STUDIES = 30;

const isText = (value: unknown): boolean => typeof value === "string";

function isStudy(study: Partial<Study> | null): boolean {
  return (
    [study?.id, study?.start, study?.position].every(isText) &&
    Array.isArray(study?.lines) &&
    study.lines.every((line) => Array.isArray(line) && line.every(isText))
  );
}

function parsed(text: string): Study[] | undefined {
  try {
    const { version, studies } = JSON.parse(text);
    return version === VERSION && studies.every(isStudy) ? studies : undefined;
  } catch {
    return undefined;
  }
}

export function storedStudies(): Study[] {
  return parsed(stored("variations") ?? "") ?? [];
}

export function newStudy({ start_in_english: start }: Game): Study {
  return {
    id: Math.random().toString(36).slice(2),
    start: start.link,
    position: start.view.title,
    lines: [],
  };
}

/** The change is made to what is stored now, which another tab may have added to. */
export function changeStudy(study: Study, change: (lines: Line[]) => Line[]): Line[] {
  const text = stored("variations");
  if (text && !parsed(text)) setAside("variations", _("the stored variations cannot be read"));
  const all = storedStudies();
  const lines = change((all.find(({ id }) => id === study.id) ?? study).lines);
  const others = all.filter(({ id }) => id !== study.id);
  const studies = (lines.length ? [{ ...study, lines }, ...others] : others).slice(0, MOST_STUDIES);
  store("variations", JSON.stringify({ version: VERSION, studies }));
  return lines;
}
