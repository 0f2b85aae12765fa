/** Every game with a friend, and whose turn it is in each. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useStartOf } from "../engine/useStartOf";
import { goTo } from "../state/address";
import {
  type FriendGame,
  friendName,
  isMyTurn,
  isUnsent,
  keyOf,
  updateFriendGame,
  useFriendGames,
} from "../state/friends";
import { complain } from "../state/notices";
import { _, P_ } from "../text/messages";
import { Icon } from "./Icon";

function standing(game: FriendGame): string {
  if (isUnsent(game)) return _("Not sent");
  if (game.winner) return game.winner === game.seat ? _("You won") : _("You lost");
  return isMyTurn(game) ? _("Your move") : _("Waiting");
}

function Summary({ game }: { game: FriendGame }): JSX.Element {
  const position = useStartOf(game.link)?.title ?? game.position;
  return (
    <small>{P_("{position} · {count} move", "{position} · {count} moves", game.played, { position })}</small>
  );
}

export function FriendGames({ shown, onOpen }: { shown?: string; onOpen?(): void }): JSX.Element | null {
  const games = useFriendGames();
  const [doomed, setDoomed] = useState("");
  if (!games.length) return null;
  return (
    <div class="friend-games">
      <h3>{_("Games with friends")}</h3>
      <ul>
        {games.map((game) => {
          const key = keyOf(game);
          const open = (): void => {
            onOpen?.();
            goTo("friend", `game=${key}`);
          };
          const forget = (): void => {
            if (key === doomed) updateFriendGame(key, () => undefined).catch(complain);
            else setDoomed(key);
          };
          return (
            <li key={key} aria-current={key === shown || undefined}>
              <button type="button" class="bare" onClick={open}>
                <span>
                  <bdi>{friendName(game)}</bdi>
                  <Summary game={game} />
                </span>
                <b class={isMyTurn(game) || isUnsent(game) ? "due" : ""}>{standing(game)}</b>
              </button>
              <button
                type="button"
                class="bare"
                aria-label={key === doomed ? undefined : _("Forget this game")}
                disabled={key === shown}
                onClick={forget}
                onBlur={() => setDoomed("")}
              >
                {key === doomed ? _("Forget it?") : <Icon name="close" />}
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
