import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Mark } from "../board/Drawing";
import { kindOf } from "../board/kinds";
import { MoveMaker } from "../board/MoveMaker";
import { freshSeed, referee, thinker } from "../engine/engine";
import type { Game, Replies } from "../engine/replies";
import { useReply } from "../engine/useReply";
import { Check, Failure } from "../parts/controls";
import { MoveList } from "../parts/MoveList";
import { RuleLine } from "../parts/RuleLine";
import { Sharing } from "../parts/Sharing";
import { type Address, goTo, writeAddress } from "../state/address";
import { announce, complain } from "../state/notices";
import { useStored } from "../state/storage";
import { type GameInHand, useGame } from "../state/useGame";
import { _, paragraph } from "../text/messages";
import { BoardEditor } from "./Editor";
import { PositionForm } from "./PositionForm";
import type { ViewProps } from "./props";
import { Values } from "./Values";
import { Verdict, verdictInWords } from "./Verdict";
import { Mistake, Workings } from "./Workings";

interface Props extends GameInHand, ViewProps {
  game: Game;
  hidden: boolean;
  onHide(hidden: boolean): void;
}

function useArrowKeys(step: (by: number) => void): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const busy =
        event.target instanceof Element && event.target.closest("input, textarea, select, .scrolls");
      if (by && !busy && !event.altKey && !event.metaKey) step(by);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

/** The solution is about the position after its move, so the one who made it is the second player there. */
function attemptInWords({ solution, winning: [answer], move: made }: Replies["solve"]): string {
  const move = made?.words ?? "";
  if (solution.winner === "second") return _("Yes: {move} wins.", { move });
  if (solution.winner === "unknown")
    return _("Whether {move} wins is beyond exact reach. Try another.", { move });
  return answer
    ? _("No: {move} loses, to {answer}. Try another.", { move, answer: answer.words })
    : _("No: {move} loses. Try another.", { move });
}

function Study({ game, open, change, catalogue, hidden, onHide }: Props): JSX.Element {
  const { now, played } = game;
  const { view } = now;
  const [editing, setEditing] = useState(false);
  const [pointed, setPointed] = useState("");
  const [retry, setRetry] = useState({ link: "", said: "", settled: false, found: "" });
  const asked = useReply("solve", hidden ? null : { link: now.link });
  const solution = asked.reply?.solution;
  const guess = useReply("choose", solution?.winner === "unknown" ? { link: now.link } : null).reply;
  const reviewing = useReply(
    "review",
    game.moves.length && !hidden ? { link: game.whole_link, quick: true } : null,
  );
  const review = reviewing.reply?.review.moves;

  // Before a mistake the answer waits, so that the move can be tried again.
  const tried = retry.link === game.link ? retry : undefined;
  const retrying = review?.[played]?.mark === "mistake" && !tried?.settled;
  const undecided = played < game.moves.length && !review && !reviewing.problem;
  const veiled = hidden || retrying || undecided;
  const shown = veiled ? undefined : solution;

  const goToMove = (target: number): void => {
    if (target >= 0 && target <= game.moves.length) change({ go_to: target }, "replace").catch(complain);
  };
  useArrowKeys((by) => goToMove(played + by));
  const lastMove = game.moves[played - 1];
  const summary = paragraph(
    lastMove && _("After {move}.", { move: lastMove.words }),
    shown && verdictInWords(view, shown),
  );
  useEffect(() => announce(summary), [summary]);

  const tryAgain = async (move: string): Promise<void> => {
    const solved = await thinker.ask("solve", { link: game.link, move });
    const wins = solved.solution.winner === "second";
    setRetry({ link: game.link, said: attemptInWords(solved), settled: wins, found: wins ? move : "" });
  };
  const playOn = (): void => {
    const hasOpponent = game.first !== "person" || game.second !== "person";
    const start = hasOpponent
      ? { link: game.link }
      : { link: now.link, second: "perfect", seed: freshSeed() };
    referee.ask("game", { ...start, move: tried?.found }).then(({ link }) => goTo("play", link), complain);
  };

  const winning = (shown && asked.reply?.winning) ?? [];
  const singled = winning.filter(({ text }) => text === pointed);
  const marks = (singled.length ? singled : winning).map(({ takes }): Mark => ({ takes, kind: "wins" }));
  if (shown && guess) marks.push({ takes: guess.move.takes, kind: "estimate" });
  const slip = review?.[played]?.mark === "mistake" ? game.moves[played] : undefined;
  const nextMistake = review?.findIndex(({ mark }, index) => mark === "mistake" && index > played) ?? -1;
  const mistake = nextMistake < 0 ? (review?.findIndex(({ mark }) => mark === "mistake") ?? -1) : nextMistake;

  return (
    <div class="two-panes">
      <section class="stage" aria-label={_("Position")}>
        <RuleLine view={view} />
        {editing ? (
          <BoardEditor position={now} open={open} />
        ) : (
          <MoveMaker
            position={now}
            room={kindOf(game.start.view).room()}
            marks={marks}
            played={game.moves.slice(0, played)}
            revealing={!veiled}
            onMove={retrying ? tryAgain : (move) => change({ move })}
          />
        )}
      </section>
      <section class="panel stack" aria-label={_("Analysis")}>
        {(retrying || tried?.said) && (
          <div class={tried?.found ? "note right" : "note retry"} role="status">
            {retrying && (
              <p>
                {_("Move {number}, {move}, threw away a win. Find a better one.", {
                  number: played + 1,
                  move: game.moves[played]?.words ?? "",
                })}
              </p>
            )}
            {tried?.said && (
              <p>
                <strong>{tried.said}</strong>
              </p>
            )}
            {retrying && (
              <button
                type="button"
                onClick={() => setRetry({ link: game.link, said: "", settled: true, found: "" })}
              >
                {_("Show the answer")}
              </button>
            )}
          </div>
        )}
        {shown && (
          <Verdict
            view={view}
            solution={shown}
            reason={asked.reply?.reason ?? ""}
            winning={winning}
            guess={guess}
            onPoint={setPointed}
            onPlay={(move) => void change({ move }).catch(complain)}
          />
        )}
        {!shown && !retrying && !asked.problem && (
          <div class="verdict waiting">
            <h2>{hidden ? _("Who wins from here?") : _("Solving…")}</h2>
          </div>
        )}
        <Failure asked={asked.problem ? asked : reviewing} />
        <div class="row">
          <Check on={hidden} onChange={onHide}>
            {_("Hide answers")}
          </Check>
          <Check on={editing} onChange={setEditing}>
            {_("Edit the board")}
          </Check>
        </div>
        {game.moves.length > 0 && (
          <div class="row steps">
            <button type="button" aria-label={_("To the start")} onClick={() => goToMove(0)}>
              «
            </button>
            <button type="button" aria-label={_("One move back")} onClick={() => goToMove(played - 1)}>
              ‹
            </button>
            <button type="button" aria-label={_("One move on")} onClick={() => goToMove(played + 1)}>
              ›
            </button>
            <button type="button" aria-label={_("To the end")} onClick={() => goToMove(game.moves.length)}>
              »
            </button>
            {mistake >= 0 && mistake !== played && (
              <button type="button" onClick={() => goToMove(mistake)}>
                {_("Retry move {number}", { number: mistake + 1 })}
              </button>
            )}
          </div>
        )}
        <MoveList
          game={game}
          names={[_("First player"), _("Second player")]}
          review={review}
          onChoose={goToMove}
        />
        {slip && !veiled && <Mistake link={game.link} move={slip.text} />}
        <Workings view={view} link={game.link} hidden={veiled} />
        {now.has_pile_values && !hidden && !retrying && (
          <Values link={game.start.link} piles={kindOf(view).sizes} />
        )}
        <PositionForm position={now} open={open} catalogue={catalogue} hasMoves={game.moves.length > 0} />
        <div class="row quiet">
          <button type="button" disabled={view.over} onClick={playOn}>
            {_("Play from here")}
          </button>
        </div>
        <Sharing game={game} open={open} />
      </section>
    </div>
  );
}

export function Analyse(props: ViewProps): JSX.Element | null {
  const { address } = props;
  // Once hidden, answers stay so until the box is cleared, whatever link is followed.
  const [kept, setKept] = useStored("v1.hidden", "");
  const [heeded, setHeeded] = useState<Address>();
  const hidden = Boolean(kept) || (address.hidden && heeded !== address);
  useEffect(() => {
    if (address.hidden) setKept("on");
    setHeeded(address);
  }, [address]);
  const held = useGame("analyse", address, hidden ? "class" : "analyse");
  const { game } = held;
  const onHide = (on: boolean): void => {
    setKept(on ? "on" : "");
    writeAddress(on ? "class" : "analyse", game?.link ?? "", "replace");
  };
  return game ? <Study {...props} {...held} game={game} hidden={hidden} onHide={onHide} /> : null;
}
