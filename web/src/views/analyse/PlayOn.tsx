import type { JSX } from "preact";
import { freshSeed, referee } from "../../engine/engine";
import type { Game } from "../../engine/replies";
import { goTo } from "../../state/address";
import { complain } from "../../state/notices";
import { store } from "../../state/storage";
import { _ } from "../../text/messages";

/** A game that had an opponent goes on against the same one. */
export function PlayOn({ game, hidden }: { game: Game; hidden: boolean }): JSX.Element {
  const playOn = (): void => {
    const hasOpponent = game.first !== "person" || game.second !== "person";
    const start = hasOpponent
      ? { link: game.link }
      : { link: game.now.link, second: "perfect", seed: freshSeed() };
    if (hidden) store("v1.hints", "");
    referee.ask("game", start).then(({ link }) => goTo("play", link), complain);
  };
  return (
    <button type="button" disabled={game.now.view.over} onClick={playOn}>
      {_("Play from here")}
    </button>
  );
}
