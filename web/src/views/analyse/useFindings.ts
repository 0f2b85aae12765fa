/** All that the engine says of a game. With answers hidden it is asked nothing, so nothing can slip out. */
import type { Choice, Game, Replies, ReviewedMove } from "../../engine/replies";
import { type Asked, useReply } from "../../engine/useReply";
import { type Line, lineOf, sameLine } from "../../state/variations";

export interface Findings {
  solved: Replies["solve"] | undefined;
  /** Where the winner is unknown. */
  guess: Choice | undefined;
  /** Of the whole line. */
  review: ReviewedMove[] | undefined;
  /** Of the main line, while the game is in a variation. */
  mainReview: ReviewedMove[] | undefined;
  /** Whether the next move was a mistake is not yet known. */
  undecided: boolean;
  /** The request that failed, if one did. */
  trouble: Asked<unknown>;
}

export function useFindings(game: Game, main: Line | undefined, hidden: boolean): Findings {
  const { link } = game.now;
  const solving = useReply("solve", hidden ? null : { link });
  const guess = useReply("choose", solving.reply?.solution.winner === "unknown" ? { link } : null).reply;
  const reviewing = useReply(
    "review",
    game.moves.length && !hidden ? { link: game.whole_link, quick: true } : null,
  );
  const review = reviewing.reply?.review.moves;
  const aside = main && !hidden && !sameLine(main, lineOf(game));
  const ofMain = useReply("review", aside ? { link: game.start.link, line: main, quick: true } : null);
  return {
    solved: solving.reply,
    guess,
    review,
    mainReview: ofMain.reply?.review.moves,
    undecided: game.played < game.moves.length && !review && !reviewing.problem,
    trouble: solving.problem ? solving : reviewing,
  };
}
