import type { Side } from "../engine/replies";

/** The first player's, and the second's. */
export type Names = [string, string];

export function otherSide(side: Side): Side {
  return side === "first" ? "second" : "first";
}

/** Whose turn it is after so many moves, if nobody has changed seats. */
export function turnAfter(played: number): Side {
  return played % 2 ? "second" : "first";
}
