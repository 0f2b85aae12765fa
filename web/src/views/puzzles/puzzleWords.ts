/** What is said beside a puzzle's board: a headline, and a line or two. The board shows the moves. */
import { sentence } from "../../engine/engine";
import type { Attempt } from "../../state/useAttempt";
import { _ } from "../../text/messages";

type Words = [headline: string, detail: string];

function question({ now: { puzzle, position } }: Attempt): Words {
  return [
    puzzle.kind === "move" ? _("Find a winning move.") : _("Move first, or second?"),
    position.view.move_rule,
  ];
}

function praise({ now }: Attempt, running: boolean): Words {
  if (now.over && !running)
    return [_("Solved!"), now.missed ? _("You won, after a slip or a hint.") : _("You won, without a slip.")];
  if (running) return [_("Right!"), _("Now it is my move.")];
  return [_("Right!"), now.line?.own ? _("Keep going: find the next winning move.") : _("Now win the game.")];
}

function refutation({ now: { line, position, winning } }: Attempt, hidden: boolean): Words {
  const headline = line?.own ? _("That move loses.") : _("That side loses.");
  if (hidden) return [headline, _("Answers are hidden, so the reason is yours to find.")];
  if (line?.from.view.over) return [headline, sentence(position.view.rule)];
  if (line?.own) return [headline, _("Watch my reply. After it, no move saves you.")];
  return [
    headline,
    winning.length
      ? _("Watch how I win by moving first.")
      : _("Watch: whatever you take first, I can answer it."),
  ];
}

function hint({ now }: Attempt): Words {
  return [
    _("Look at the marked counter."),
    now.puzzle.kind === "move"
      ? _("A winning move takes it.")
      : _("If any first move wins, then one that takes it does."),
  ];
}

function answer({ now }: Attempt, running: boolean): Words {
  if (!now.winning.length) return [_("Move second."), _("The position is safe, so every first move loses.")];
  return [
    now.puzzle.kind === "side" ? _("Move first.") : _("Here is the answer."),
    running ? _("Watch how the game is won.") : _("The winning moves are marked on the board."),
  ];
}

export function puzzleWords(attempt: Attempt, hidden: boolean, running: boolean): Words {
  const { outcome } = attempt;
  if (outcome === "right") return praise(attempt, running);
  if (outcome === "wrong") return refutation(attempt, hidden);
  if (outcome === "shown")
    return hidden ? [_("Answers are hidden."), _("Go on to the next puzzle.")] : answer(attempt, running);
  return outcome === "hint" && !hidden ? hint(attempt) : question(attempt);
}
