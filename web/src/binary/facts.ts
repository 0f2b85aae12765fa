/** What the library says of binary, and of answering by tapping. docs/formats.md has the details. */

/** Small piles of Nim as bundles, and the totals of their columns. */
export interface Columns {
  columns: { worth: number; total: number; off: boolean }[];
  rows: { size: string; bundles: number[]; can_win: boolean }[];
}

/** How much of binary a board shows. "covered" has the table, with nothing in it. */
export type Binary = "bundles" | "covered" | "table" | "winners";

export interface Option {
  label: string;
  /** Handed back to the engine, and never looked into. */
  answer: string;
  worth?: number;
}

export interface Row {
  label: string;
  number: number;
  bundles: number[];
  /** Already filled in. */
  given: boolean;
}

export interface Input {
  kind: "number" | "digits" | "totals" | "option" | "fingers" | "strip";
  /** The worth of each column, from the left. */
  places: number[];
  rows: Row[];
  options: Option[];
  /** The question is about the position's table rather than its counters. */
  shows_table: boolean;
}
