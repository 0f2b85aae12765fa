/** Which puzzle is wanted: as the address has it, and as the engine is asked for it. */
import { freshSeed, ruleFields } from "../engine/engine";
import type { Fields } from "../engine/messages";
import type { Catalogue, NamedGame, Puzzle } from "../engine/replies";
import { stored } from "./storage";

export type Chosen = Record<"game" | "ending" | "grade" | "seed" | "index" | "theme", string>;

/** A shared puzzle is a position, so that it depends on no rating, date or set. */
export function sharedFields({ position, puzzle }: Puzzle): string {
  return `${position.link}&ask=${puzzle.kind}`;
}

export function isShared(rest: string): boolean {
  return new URLSearchParams(rest).has("position");
}

/** An address that names no set leaves the last one chosen. */
export function chosenIn(rest: string): Chosen {
  const named = (isShared(rest) ? "" : rest) || stored("v1.puzzle") || "game=practice";
  const {
    game = "4x4",
    ending = "",
    grade = "1",
    seed = String(freshSeed()),
    index = "0",
    theme = "",
  } = Object.fromEntries(new URLSearchParams(named));
  return { game, ending, grade, seed, index, theme };
}

export function chosenFields(chosen: Chosen): string {
  const { theme, ...others } = chosen;
  return String(new URLSearchParams(theme ? chosen : others));
}

/** Nim and Tac Tix have no rules to name, and entries of their own. */
export function variants({ games }: Catalogue): NamedGame[] {
  return games.filter(({ rules }) => Object.values(rules).some(Boolean));
}

export function isGraded({ game }: Chosen): boolean {
  return !["practice", "daily", "hein"].includes(game);
}

export function gameFields({ game, ending }: Chosen, catalogue: Catalogue): Fields {
  const named = variants(catalogue).find(({ name }) => name === game);
  return {
    text: named || game === "nim" ? "" : game,
    ...ruleFields({ ...named?.rules, ...(ending && { ending }) }),
  };
}

/** By the player's own clock. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function fieldsForSet(chosen: Chosen, catalogue: Catalogue): Fields {
  const { game, ending, grade, seed, index, theme } = chosen;
  const record = stored("practice") ?? "";
  if (game === "practice") return { practice: true, record, theme, seed, index };
  if (game === "daily") return { date: today(), record };
  if (game === "hein") return { hein: true, set: game, index };
  return { ...gameFields(chosen, catalogue), grade, seed, index, set: [game, ending, grade, seed].join() };
}

export function fieldsForShared(rest: string): Fields {
  const link = rest.replace(/(^|&)ask=[^&]*/, "").replace(/^&/, "");
  return { link, ask: new URLSearchParams(rest).get("ask") ?? "move" };
}
