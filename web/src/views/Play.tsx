import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { roomOf } from "../board/layout";
import { MoveMaker } from "../board/MoveMaker";
import { inWords, spotsOf } from "../board/picking";
import { fieldsOf, freshSeed } from "../engine/engine";
import type { Fields } from "../engine/messages";
import type { Choice, Game, Machine, Side } from "../engine/replies";
import { useReply } from "../engine/useReply";
import { Blocks } from "../parts/Blocks";
import { Check, Failure } from "../parts/controls";
import { MoveList } from "../parts/MoveList";
import { RuleLine } from "../parts/RuleLine";
import { Sharing } from "../parts/Sharing";
import { goTo } from "../state/address";
import { announce, complain } from "../state/notices";
import { useStored } from "../state/storage";
import { type GameInHand, useGame } from "../state/useGame";
import { AfterLoss, LostStart } from "./Advice";
import { NewGame } from "./NewGame";
import type { ViewProps } from "./props";

/** How long the computer's counters stay lifted, so that its move can be followed. */
const SHOWING_MILLISECONDS = 700;

function lonePerson(game: Game): Side | undefined {
  if ((game.first === "person") === (game.second === "person")) return undefined;
  return game.first === "person" ? "first" : "second";
}

function nameOf(game: Game, side: Side, machine: Machine | undefined): string {
  if (!lonePerson(game)) return side === "first" ? "Player 1" : "Player 2";
  return game[side] === "person" ? "You" : (machine?.title ?? "The computer");
}

function hintInWords({ move, footing }: Choice): string {
  if (footing === "wins") return `Taking ${inWords(move)} wins. That is proved.`;
  if (footing === "resists")
    return `Every move loses against best play. Taking ${inWords(move)} resists best.`;
  return `Try ${inWords(move)}. That is an estimate, not a proof.`;
}

function headline(game: Game, name: (side: Side) => string): string {
  if (game.winner) return name(game.winner) === "You" ? "You win!" : `${name(game.winner)} wins.`;
  if (game[game.turn] !== "person") return `${name(game.turn)} is moving…`;
  return name(game.turn) === "You" ? "Your move" : `${name(game.turn)} to move`;
}

function Match({ game, open, change, catalogue }: GameInHand & { game: Game } & ViewProps): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const [hints, setHints] = useStored("v1.hints", "");
  const [stepwise, setStepwise] = useState(false);
  const [estimated, setEstimated] = useState("");
  const machine = catalogue.machines.find(({ name }) => name === game.machine);
  const name = (side: Side): string => nameOf(game, side, machine);
  const person = lonePerson(game);
  const computerToMove = !game.winner && game[game.turn] !== "person";
  const lastMove = game.moves[game.played - 1];
  const act = (fields: Fields): void => void change(fields).catch(complain);

  const choice = useReply("choose", computerToMove ? { link: game.link, level: game[game.turn] } : null);
  const hint = useReply(
    "choose",
    hints && !computerToMove && !game.winner ? { link: game.link } : null,
  ).reply;
  const explaining = stepwise && computerToMove && Boolean(machine?.shows_working);
  const working = useReply("explain", explaining ? { link: game.link } : null).reply?.document.blocks;
  const coming = choice.reply;

  const makeComing = (): void => {
    setEstimated(coming?.footing === "estimated" ? coming.move : "");
    change({ link: game.link, move: coming?.move }, "replace").catch(complain);
  };
  useEffect(() => {
    const timer = coming && !explaining ? setTimeout(makeComing, SHOWING_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [coming, explaining]);

  const mover = name(game.played % 2 ? "first" : "second");
  const lastInWords = lastMove ? `${mover} took ${inWords(lastMove)}.` : "";
  const status = headline(game, name);
  useEffect(() => announce(`${lastInWords} ${status}`), [lastInWords, status]);

  const again = (first: string, second: string): void => {
    const start = machine ? { ending: game.start.rules.ending, machine: machine.name } : fieldsOf(game.start);
    open({ ...start, first, second, seed: freshSeed() }).catch(complain);
  };
  const level = person && game[person === "first" ? "second" : "first"];

  return (
    <div class="two-panes">
      <section class="stage" aria-label="Game">
        <RuleLine view={game.view} />
        <MoveMaker
          view={game.view}
          room={machine ? roomOf(game.start).map(() => machine.lamps) : roomOf(game.start)}
          marks={
            hint
              ? [{ ids: spotsOf(game.view, hint.move), kind: hint.footing === "wins" ? "wins" : "estimate" }]
              : []
          }
          lastMove={lastMove}
          coming={coming?.move}
          lamps={Boolean(machine)}
          disabled={computerToMove}
          onMove={(move) => change({ move })}
        />
      </section>
      <section class="panel stack" aria-label="Game controls">
        <div class={game.winner ? "status over" : "status"}>
          <h2>{status}</h2>
          <p>
            {lastInWords ||
              (level
                ? `You move ${person}, against ${machine?.title ?? `the ${level} level`}.`
                : "Two players, one screen.")}
            {lastMove && lastMove === estimated && (
              <i> That was an estimate: the position was beyond exact reach.</i>
            )}
          </p>
        </div>
        <Failure asked={choice} />
        {person && level === "perfect" && game.played <= (person === "second" ? 1 : 0) && !game.winner && (
          <LostStart
            game={game}
            person={person}
            onSwap={() => act({ go_to: 0, first: game.second, second: game.first })}
          />
        )}
        {person && game.winner && game.winner !== person && <AfterLoss game={game} person={person} />}
        {hint && <p class={hint.footing === "estimated" ? "note estimate" : "note"}>{hintInWords(hint)}</p>}
        {working && (
          <div class="note">
            <Blocks blocks={working.slice(1)} />
            <button type="button" class="primary" disabled={!coming} onClick={makeComing}>
              Let it move
            </button>
          </div>
        )}
        <div class="row">
          {game.winner && (
            <button type="button" class="primary" onClick={() => again(game.first, game.second)}>
              Play again
            </button>
          )}
          <button type="button" onClick={() => setChoosing(true)}>
            New game
          </button>
          <button
            type="button"
            disabled={game.played <= (person === "second" ? 1 : 0)}
            onClick={() => act({ step: "undo" })}
          >
            Undo
          </button>
          <button
            type="button"
            disabled={game.played === game.moves.length}
            onClick={() => act({ step: "redo" })}
          >
            Redo
          </button>
        </div>
        <Check on={Boolean(hints)} onChange={(on) => setHints(on ? "on" : "")}>
          Show hints
        </Check>
        {Boolean(machine?.shows_working) && (
          <Check on={stepwise} onChange={setStepwise}>
            Watch it work
          </Check>
        )}
        {machine && (
          <p class="aside">{machine.history} This has its capacity and modes; it is no emulation.</p>
        )}
        <MoveList game={game} names={[name("first"), name("second")]} />
        <div class="row quiet">
          <button type="button" onClick={() => goTo("analyse", game.link)}>
            Analyse this game
          </button>
          {person && (
            <button type="button" onClick={() => act({ first: game.second, second: game.first })}>
              Change sides
            </button>
          )}
        </div>
        <Sharing game={game} open={open} />
      </section>
      {choosing && (
        <NewGame game={game} catalogue={catalogue} onStart={open} onClose={() => setChoosing(false)} />
      )}
    </div>
  );
}

export function Play(props: ViewProps): JSX.Element | null {
  const held = useGame("play", props.address);
  return held.game ? <Match {...props} {...held} game={held.game} /> : null;
}
