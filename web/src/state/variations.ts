/** A game as a tree. It is kept as its lines from start to tip, the main one first. Moves are only compared. */
import type { Game } from "../engine/replies";

export type Line = string[];

export interface Branch {
  /** The moves that lead here, this one last. */
  path: Line;
  /** The first carries the line on, and the rest are variations. */
  next: Branch[];
}

export function lineOf({ moves }: Game): Line {
  return moves.map(({ text }) => text);
}

export function startsWith(line: Line, path: Line): boolean {
  return path.every((move, index) => line[index] === move);
}

export function sameLine(one: Line, other: Line): boolean {
  return one.length === other.length && startsWith(one, other);
}

export function sharedLength(one: Line, other: Line): number {
  const first = one.findIndex((move, index) => other[index] !== move);
  return first < 0 ? one.length : first;
}

/** The line that a path is on: `preferred`, if it can be. */
export function lineThrough(lines: Line[], path: Line, preferred: Line = []): Line {
  return [preferred, ...lines].find((line) => line.length && startsWith(line, path)) ?? path;
}

export function withLine(lines: Line[], added: Line): Line[] {
  if (!added.length || lines.some((line) => startsWith(line, added))) return lines;
  const shorter = lines.find((line) => startsWith(added, line));
  return shorter ? lines.map((line) => (line === shorter ? added : line)) : [...lines, added];
}

export function withMainLine(lines: Line[], main: Line): Line[] {
  return [main, ...lines.filter((line) => !sameLine(line, main))];
}

/** Without the last move of `path` and all that follows it. */
export function withoutBranch(lines: Line[], path: Line): Line[] {
  return lines.filter((line) => !startsWith(line, path));
}

/** The path to the move at which a line last leaves a higher one. The main line has none. */
export function forkOf(lines: Line[], line: Line): Line | undefined {
  const rank = lines.findIndex((other) => sameLine(other, line));
  const shared = lines.slice(0, Math.max(rank, 0)).map((other) => sharedLength(line, other));
  return shared.length ? line.slice(0, Math.max(...shared) + 1) : undefined;
}

export function treeOf(lines: Line[]): Branch[] {
  const first: Branch[] = [];
  for (const line of lines) {
    let choices = first;
    line.forEach((move, index) => {
      let branch = choices.find(({ path }) => path[index] === move);
      if (!branch) {
        branch = { path: line.slice(0, index + 1), next: [] };
        choices.push(branch);
      }
      choices = branch.next;
    });
  }
  return first;
}
