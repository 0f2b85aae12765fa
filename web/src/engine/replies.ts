/** The shapes of what the engine answers. apps/wasm writes them. */
export type Side = "first" | "second";
export type Level = "person" | "easy" | "medium" | "hard" | "perfect";

export interface Point {
  x: number;
  y: number;
}

export interface Line {
  counters: number[];
  loop: boolean;
  circle?: Point & { radius: number };
}

export interface BoardShape {
  name: string;
  width: number;
  height: number;
  places: (Point & { present: boolean })[];
  lines: Line[];
  runs: string[];
}

export interface Rules {
  ending: "normal" | "misere";
  moore: number;
  min_take: number;
  max_take: number | null;
}

export interface View {
  position: string;
  rules: Rules;
  rule: string;
  move_rule: string;
  over: boolean;
  piles?: string[];
  board?: BoardShape;
}

export interface Game {
  link: string;
  saved: string;
  notice?: string | null;
  start: View;
  view: View;
  first: Level;
  second: Level;
  machine: string | null;
  turn: Side;
  winner: Side | null;
  played: number;
  moves: string[];
}

export interface Choice {
  move: string;
  footing: "estimated" | "wins" | "resists" | "unexamined";
}

export interface Solution {
  winner: Side | "unknown";
  method: string;
  reason?: string;
  winning_moves: { move: string }[];
  moves_complete: boolean;
}

export interface ReviewedMove {
  move: string;
  player: Side;
  mark: "unjudged" | "kept_win" | "already_lost" | "mistake";
}

export interface TableBlock {
  type: "table";
  text: string;
  totals: boolean;
  rows: { text: string; marked?: boolean }[][];
}

export interface HandBlock {
  type: "hand";
  text: string;
  fingers: { name: string; value: number; bent: boolean }[];
}

export type Block =
  | { type: "heading" | "paragraph" | "aside"; text: string }
  | { type: "position"; text: string; view: View; marked: number[] }
  | TableBlock
  | HandBlock;

export interface Puzzle {
  puzzle: { grade: number; kind: "move" | "side"; question: string } & Solution;
  view: View;
  key: string;
  right?: number;
  reply?: string;
}

export interface Lesson {
  chapter: string | null;
  step: number;
  wants: "next" | "text" | "choice" | "move" | "nothing";
  mark: "right" | "wrong" | null;
  choices: string[];
  view?: View;
  page: Block[];
  reply: Block[];
  chapters: { name: string; title: string; minutes: number; finished: boolean }[];
}

export interface Machine {
  name: string;
  title: string;
  history: string;
  lamps: number;
  moves_first: number;
  shows_working: number;
}

export interface Catalogue {
  boards: { name: string; description: string }[];
  topics: { name: string; description: string }[];
  machines: Machine[];
}

export interface Replies {
  catalogue: Catalogue;
  game: Game;
  check: { move: string };
  choose: Choice;
  solve: { solution: Solution };
  explain: { document: { blocks: Block[] } };
  review: { review: { moves: ReviewedMove[] } };
  puzzle: Puzzle;
  lesson: { lesson: Lesson; progress: string };
  worksheet: { html: string };
}
