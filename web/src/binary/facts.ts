/** What the library says of binary, and of answering by tapping. docs/json.md has the details. */

/** Small piles of Nim as bundles, and the totals of their columns. */
export interface Columns {
  columns: { worth: number; total: number; off: boolean }[];
  rows: { size: string; bundles: number[]; can_win: boolean }[];
}

export interface InBinary {
  /** Missing unless the piles are Nim's, and few and small enough to bundle. */
  table?: Columns;
  /** When the last counter loses: whether the columns still decide. */
  ending_note?: string;
}

/** How much of binary a board shows. "covered" has the table, with nothing in it. */
export type Binary = "bundles" | "covered" | "table" | "winners";

interface Option {
  label: string;
  /** Handed back to the engine, and never looked into. */
  answer: string;
  worth?: number;
}

/** It has a number whose digits are wanted, or else the bundles of its digits. */
export interface Row {
  label: string;
  number?: number;
  bundles?: number[];
}

export interface Input {
  kind: "number" | "numbers" | "digits" | "totals" | "option" | "fingers" | "strip";
  /** The worth of each column, from the left. */
  places: number[];
  rows: Row[];
  options: Option[];
  /** The question is about the position's table rather than its counters. */
  shows_table: boolean;
}
