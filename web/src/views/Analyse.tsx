import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Mark } from "../board/Drawing";
import { roomOf } from "../board/layout";
import { MoveMaker } from "../board/MoveMaker";
import { inWords, spotsOf } from "../board/picking";
import { fieldsOf, freshSeed, referee, thinker } from "../engine/engine";
import type { Game } from "../engine/replies";
import { useReply } from "../engine/useReply";
import { Check, Failure } from "../parts/controls";
import { MoveList } from "../parts/MoveList";
import { RuleLine } from "../parts/RuleLine";
import { Sharing } from "../parts/Sharing";
import { type Address, goTo, writeAddress } from "../state/address";
import { announce, complain } from "../state/notices";
import { useStored } from "../state/storage";
import { type GameInHand, useGame } from "../state/useGame";
import { BoardEditor, PositionForm } from "./Editor";
import { startsIn } from "./NewGame";
import type { ViewProps } from "./props";
import { Verdict, verdictInWords } from "./Verdict";
import { Workings } from "./Workings";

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

function Study({ game, open, change, catalogue, hidden, onHide }: Props): JSX.Element {
  const { view, played } = game;
  const [editing, setEditing] = useState(false);
  const [pointed, setPointed] = useState("");
  const [retry, setRetry] = useState({ link: "", said: "", settled: false, found: "" });
  const asked = useReply("solve", hidden ? null : fieldsOf(view));
  const solution = asked.reply?.solution;
  const guess = useReply("choose", solution?.winner === "unknown" ? fieldsOf(view) : null).reply;
  const reviewing = useReply(
    "review",
    game.moves.length && !hidden
      ? { ...fieldsOf(game.start), moves: game.moves.join(" "), quick: true }
      : null,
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
  const summary = `${lastMove ? `After ${inWords(lastMove)}. ` : ""}${shown ? verdictInWords(view, shown) : ""}`;
  useEffect(() => announce(summary), [summary]);

  const tryAgain = async (move: string): Promise<void> => {
    const { winner, winning_moves } = (await thinker.ask("solve", { link: game.link, move })).solution;
    const reply = winning_moves[0]?.move;
    const said = {
      second: `Yes: ${inWords(move)} wins.`,
      first: `No: ${inWords(move)} loses${reply ? `, to ${inWords(reply)}` : ""}. Try another.`,
      unknown: `Whether ${inWords(move)} wins is beyond exact reach. Try another.`,
    }[winner];
    setRetry({ link: game.link, said, settled: winner === "second", found: winner === "second" ? move : "" });
  };
  const playOn = (): void => {
    const hasOpponent = game.first !== "person" || game.second !== "person";
    const start = hasOpponent
      ? { link: game.link }
      : { ...fieldsOf(view), second: "perfect", seed: freshSeed() };
    referee.ask("game", { ...start, move: tried?.found }).then(({ link }) => goTo("play", link), complain);
  };

  const winning = shown?.winning_moves.map(({ move }) => move) ?? [];
  const marks = (winning.includes(pointed) ? [pointed] : winning).map(
    (move): Mark => ({ ids: spotsOf(view, move), kind: "wins" }),
  );
  if (shown && guess) marks.push({ ids: spotsOf(view, guess.move), kind: "estimate" });
  const nextMistake = review?.findIndex(({ mark }, index) => mark === "mistake" && index > played) ?? -1;
  const mistake = nextMistake < 0 ? (review?.findIndex(({ mark }) => mark === "mistake") ?? -1) : nextMistake;

  return (
    <div class="two-panes">
      <section class="stage" aria-label="Position">
        <RuleLine view={view} />
        {editing ? (
          <BoardEditor view={view} open={open} />
        ) : (
          <MoveMaker
            view={view}
            room={roomOf(game.start)}
            marks={marks}
            lastMove={lastMove}
            onMove={retrying ? tryAgain : (move) => change({ move })}
          />
        )}
      </section>
      <section class="panel stack" aria-label="Analysis">
        {(retrying || tried?.said) && (
          <div class={tried?.found ? "note right" : "note retry"} role="status">
            {retrying && (
              <p>
                Move {played + 1}, {inWords(game.moves[played] ?? "")}, threw away a win. Find a better one.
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
                Show the answer
              </button>
            )}
          </div>
        )}
        {shown && (
          <Verdict
            view={view}
            solution={shown}
            guess={guess}
            onPoint={setPointed}
            onPlay={(move) => void change({ move }).catch(complain)}
          />
        )}
        {!shown && !retrying && !asked.problem && (
          <div class="verdict waiting">
            <h2>{hidden ? "Who wins from here?" : "Solving…"}</h2>
          </div>
        )}
        <Failure asked={asked.problem ? asked : reviewing} />
        <div class="row">
          <Check on={hidden} onChange={onHide}>
            Hide answers
          </Check>
          <Check on={editing} onChange={setEditing}>
            Edit the board
          </Check>
        </div>
        {game.moves.length > 0 && (
          <div class="row steps">
            <button type="button" aria-label="To the start" onClick={() => goToMove(0)}>
              «
            </button>
            <button type="button" aria-label="One move back" onClick={() => goToMove(played - 1)}>
              ‹
            </button>
            <button type="button" aria-label="One move on" onClick={() => goToMove(played + 1)}>
              ›
            </button>
            <button type="button" aria-label="To the end" onClick={() => goToMove(game.moves.length)}>
              »
            </button>
            {mistake >= 0 && mistake !== played && (
              <button type="button" onClick={() => goToMove(mistake)}>
                Retry move {mistake + 1}
              </button>
            )}
          </div>
        )}
        <MoveList game={game} names={["First player", "Second player"]} review={review} onChoose={goToMove} />
        <Workings view={view} hidden={veiled} />
        <PositionForm view={view} open={open} starts={startsIn(catalogue)} />
        <div class="row quiet">
          <button type="button" disabled={view.over} onClick={playOn}>
            Play from here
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
