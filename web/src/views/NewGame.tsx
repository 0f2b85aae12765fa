import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Picture } from "../board/Drawing";
import { freshSeed, referee, sentence } from "../engine/engine";
import type { Fields } from "../engine/messages";
import type { Catalogue, Game } from "../engine/replies";
import { useReply } from "../engine/useReply";
import { Check, capital, Entry, type Options, Problem, Select } from "../parts/controls";
import { RuleFields, typedRules, USUAL_RULES } from "../parts/RuleFields";

const FAVOURITES = ["3,4,5", "1,3,5,7", "3,5,7,9", "4x4", "5x5", "6x6", "7x7"];
const LEVELS: Options = ["easy", "medium", "hard", "perfect"].map((level) => [
  level,
  `${capital(level)} computer`,
]);

interface Props {
  game: Game;
  catalogue: Catalogue;
  onStart(fields: Fields): Promise<void>;
  onClose(): void;
}

export function startsIn(catalogue: Catalogue): string[] {
  return [...new Set([...FAVOURITES, ...catalogue.boards.map(({ name }) => name)])];
}

function Tile({ text, chosen, onChoose }: { text: string; chosen: boolean; onChoose(): void }): JSX.Element {
  const view = useReply("game", { text }, referee).reply?.view;
  return (
    <button type="button" class="tile" aria-pressed={chosen} onClick={onChoose}>
      <span aria-hidden="true">{view && <Picture view={view} />}</span>
      {text.startsWith("lines:") ? "own lines" : text}
    </button>
  );
}

export function NewGame({ game, catalogue, onStart, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [text, setText] = useState(game.start.position);
  const [rules, setRules] = useState(typedRules(game.start.rules));
  const [opponent, setOpponent] = useState<string>(
    game.machine ?? (game.first === "person" ? game.second : game.first),
  );
  const [starter, setStarter] = useState(game.first === "person" ? "me" : "computer");
  const [random, setRandom] = useState(false);
  const [problem, setProblem] = useState("");
  const machine = catalogue.machines.find(({ name }) => name === opponent);
  useEffect(() => dialog.current?.showModal(), []);

  const chooseOpponent = (name: string): void => {
    const chosen = catalogue.machines.find((other) => other.name === name);
    setOpponent(name);
    if (!chosen) return;
    setRules(USUAL_RULES);
    setStarter(chosen.moves_first ? "computer" : "me");
  };
  const start = (event: Event): void => {
    event.preventDefault();
    const seed = freshSeed();
    const level = machine ? "perfect" : opponent;
    const [first, second] =
      starter === "computer" || (starter === "random" && seed % 2) ? [level, "person"] : ["person", level];
    onStart({ text, ...rules, first, second, seed, random, machine: machine?.name }).then(
      () => dialog.current?.close(),
      (refusal: unknown) => setProblem(sentence(refusal)),
    );
  };

  return (
    <dialog ref={dialog} aria-labelledby="new-game" onClose={onClose}>
      <form class="stack" onSubmit={start}>
        <h2 id="new-game">New game</h2>
        <div class="fields">
          <Select
            label="Opponent"
            value={opponent}
            onChange={chooseOpponent}
            options={[
              ...LEVELS,
              ["person", "A person, on this screen"],
              ...catalogue.machines.map(({ name, title }): Options[0] => [name, capital(title)]),
            ]}
          />
          {opponent !== "person" && (
            <Select
              label="Who starts"
              value={starter}
              onChange={setStarter}
              options={[
                ["me", "I do"],
                ["computer", "The computer"],
                ["random", "Toss a coin"],
              ]}
            />
          )}
        </div>
        {machine ? (
          <p class="aside">{machine.history}</p>
        ) : (
          <>
            <div class="tiles">
              {startsIn(catalogue).map((name) => (
                <Tile
                  key={name}
                  text={name}
                  chosen={name === text}
                  onChoose={() => {
                    setText(name);
                    setRules(USUAL_RULES);
                  }}
                />
              ))}
            </div>
            <Entry label="Or any piles or board" value={text} onChange={setText} />
            <Check on={random} onChange={setRandom}>
              Start from a random position like it
            </Check>
          </>
        )}
        <RuleFields rules={rules} onChange={setRules} />
        <Problem text={problem} />
        <div class="row actions">
          <button type="submit" class="primary">
            Start
          </button>
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
        </div>
      </form>
    </dialog>
  );
}
