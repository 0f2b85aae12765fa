/** The one form for a start and its rules. */
import type { ComponentChildren, JSX } from "preact";
import { referee } from "../engine/engine";
import type { Catalogue } from "../engine/replies";
import { useReply } from "../engine/useReply";
import { type Draft, type Reading, withRule, withTile } from "../state/draft";
import { _ } from "../text/messages";
import { RuleFields } from "./RuleFields";
import { type Tile, Tiles } from "./Tiles";

/** A tap is complete. What is typed may be only half of what is meant, until it is entered or pasted. */
export type Change = "tap" | "typing" | "paste";

interface Props {
  catalogue: Catalogue;
  draft: Draft;
  reading: Reading;
  onChange(draft: Draft, how: Change): void;
  /** A machine brings its own start. */
  rulesOnly?: boolean;
  /** More controls for the start, under the box. */
  children?: ComponentChildren;
}

function Starts({ catalogue, draft, onChange }: Props): JSX.Element {
  const boards = useReply("boards", {}, referee).reply?.boards ?? [];
  const choose = ({ start, rules }: Tile): void => onChange(withTile(draft, start, rules), "tap");
  const games = catalogue.games.map(({ title, rule, rules, start }) => ({
    title,
    detail: start.view.kind === "board" ? start.view.title : "",
    about: rule,
    start,
    rules,
  }));
  const onBoard = (tile: Tile): boolean => tile.start.view.kind === "board";
  const shapes = boards.map((start) => ({
    title: start.view.title,
    detail: start.view.game,
    start,
    rules: {},
  }));
  return (
    <>
      <Tiles
        label={_("Piles")}
        tiles={games.filter((tile) => !onBoard(tile))}
        chosen={draft.tile}
        onChoose={choose}
      />
      <Tiles
        label={_("Boards")}
        tiles={[...games.filter(onBoard), ...shapes]}
        chosen={draft.tile}
        onChoose={choose}
      />
    </>
  );
}

function PositionBox({ draft, reading, onChange }: Props): JSX.Element {
  const text = draft.typed ?? reading.last?.typed ?? "";
  return (
    <label class="field">
      {_("Type or paste a position, a game or a link")}
      <textarea
        rows={Math.min(text.split("\n").length, 4)}
        spellcheck={false}
        autocapitalize="off"
        placeholder={_("such as 3 4 5, or 5x5")}
        value={text}
        onInput={({ currentTarget, inputType }) =>
          onChange(
            { ...draft, typed: currentTarget.value, tile: "" },
            inputType === "insertFromPaste" ? "paste" : "typing",
          )
        }
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey) return;
          event.preventDefault();
          event.currentTarget.form?.querySelector<HTMLElement>("[type=submit]")?.click();
        }}
      />
    </label>
  );
}

export function GameForm(props: Props): JSX.Element {
  const { catalogue, draft, reading, onChange, rulesOnly, children } = props;
  const { last } = reading;
  const offered = catalogue.rules.filter(({ name }) => last?.offered?.includes(name));
  return (
    <div class="game-form">
      {!rulesOnly && <Starts {...props} />}
      {!rulesOnly && <PositionBox {...props} />}
      <RuleFields
        offered={offered}
        rules={{ ...last?.start.rules, ...draft.own }}
        onChange={({ name, choices }, value) =>
          onChange(withRule(draft, name, value), choices.length ? "tap" : "typing")
        }
      />
      {children}
    </div>
  );
}
