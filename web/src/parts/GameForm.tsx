/** The one form for a start and its rules, and the picture of what it stands for. */
import type { ComponentChildren, JSX } from "preact";
import { Picture } from "../board/Drawing";
import { referee, sentence } from "../engine/engine";
import type { Catalogue, Rule } from "../engine/replies";
import { useReply } from "../engine/useReply";
import { type Draft, type Reading, withRule, withTile } from "../state/draft";
import { _, listOf, P_, paragraph } from "../text/messages";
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

function leftOutInWords(names: string[], rules: Rule[]): string {
  const others = rules.filter(({ name }) => name !== "ending" && names.includes(name));
  return paragraph(
    names.includes("ending") ? _("Your ending does not apply here.") : "",
    others.length
      ? P_("The rule {rules} does not apply here.", "The rules {rules} do not apply here.", others.length, {
          rules: listOf(others.map(({ label }) => _("“{label}”", { label }))),
        })
      : "",
  );
}

interface OutcomeProps {
  catalogue: Catalogue;
  reading: Reading;
  problem: string;
}

/** Exactly what would be started, or why nothing would. */
function Outcome(props: OutcomeProps): JSX.Element {
  const { last } = props.reading;
  const problem = props.problem || props.reading.problem;
  const view = last?.start.view;
  const remark = paragraph(
    leftOutInWords(last?.left_out ?? [], props.catalogue.rules),
    last?.notice ? sentence(last.notice) : "",
  );
  return (
    <div class="outcome">
      {problem ? (
        <p class="problem" role="alert">
          {problem}
        </p>
      ) : (
        view && (
          <>
            <div class="thumbnail" aria-hidden="true">
              <Picture view={view} />
            </div>
            <div class="outcome-words" role="status">
              <p>
                <b>{view.game}</b> <span>{view.title}</span>
              </p>
              <p>{sentence(view.rule)}</p>
              {remark ? <p class="remark">{remark}</p> : <p class="moving">{view.move_rule}</p>}
            </div>
          </>
        )
      )}
    </div>
  );
}

/** For the footer of the form's dialog, where it cannot scroll out of view. */
export function GameFormFooter({
  submit,
  busy,
  ...outcome
}: OutcomeProps & { submit: string; busy?: boolean }): JSX.Element {
  return (
    <div class="position-footer">
      <Outcome {...outcome} />
      <button type="submit" class="primary" disabled={busy}>
        {submit}
      </button>
    </div>
  );
}
