/** What a teacher's browser keeps: assignments, and pupils' codes, without the mail that they came in. */
import { referee, sentence } from "../engine/engine";
import { _ } from "../text/messages";
import { setAside, store, stored, useStored } from "./storage";

interface Classroom {
  /** The newest first. Notes say what could not be taken in, until they are dismissed. */
  assignments: { code: string; title: string; notes: string[] }[];
  /** For any assignment, in order of arrival, so one that was pasted in the wrong place still finds its own. */
  work: string[];
}

const VERSION = 1;
const EMPTY: Classroom = { assignments: [], work: [] };
const areStrings = (list: unknown[]): boolean => list.every((item) => typeof item === "string");

function classroomIn(text: string | null): Classroom | undefined {
  if (!text) return EMPTY;
  try {
    const { version, assignments, work }: Classroom & { version: number } = JSON.parse(text);
    const sound = assignments.every(({ code, title, notes }) => areStrings([code, title, ...notes]));
    return version === VERSION && sound && areStrings(work) ? { assignments, work } : undefined;
  } catch {
    return undefined;
  }
}

export function useClassroom(): Classroom {
  return classroomIn(useStored("class", "")[0]) ?? EMPTY;
}

function change(how: (old: Classroom) => Partial<Classroom>): void {
  const kept = classroomIn(stored("class"));
  if (!kept) setAside("class", _("What was kept of your class could not be read."));
  store("class", JSON.stringify({ version: VERSION, ...(kept ?? EMPTY), ...how(kept ?? EMPTY) }));
}

export function keepAssignment({ code, title }: { code: string; title: string }): void {
  change(({ assignments }) =>
    assignments.some((kept) => kept.code === code)
      ? {}
      : { assignments: [{ code, title, notes: [] }, ...assignments] },
  );
}

export function forgetWork(codes: string[]): void {
  change(({ work }) => ({ work: work.filter((code) => !codes.includes(code)) }));
}

export function forgetAssignment(code: string): void {
  change(({ assignments }) => ({ assignments: assignments.filter((kept) => kept.code !== code) }));
}

export function changeNotes(code: string, how: (notes: string[]) => string[]): void {
  change(({ assignments }) => ({
    assignments: assignments.map((kept) =>
      kept.code === code ? { ...kept, notes: [...new Set(how(kept.notes))] } : kept,
    ),
  }));
}

/** Gives the number of pupils whose work was found, and of things that were left out. */
export async function takeIn(
  assignment: string,
  text: string | Uint8Array,
  source?: string,
): Promise<{ pupils: number; notes: number }> {
  const { results } = await referee.ask("results", { assignment, text, source });
  const codes = [...results.pupils.flatMap((pupil) => pupil.codes), ...results.other_codes];
  change(({ work }) => ({ work: [...new Set([...work, ...codes])] }));
  // A file's name is shown just as it is.
  changeNotes(assignment, (notes) => [
    ...notes,
    ...results.notes.map((note) => (source ? note : sentence(note))),
  ]);
  return { pupils: results.pupils.length, notes: results.notes.length };
}
