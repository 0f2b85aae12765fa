import { useEffect, useRef, useState } from "preact/hooks";
import { freshSeed, referee } from "../engine/engine";
import type { Fields } from "../engine/messages";
import type { Game } from "../engine/replies";
import { type Address, writeAddress } from "./address";
import { complain, notify } from "./notices";
import { setAside, store, stored } from "./storage";

type Slot = "play" | "analyse";

export interface GameInHand {
  game: Game | undefined;
  /** Both reject, and leave the game as it was, if the engine refuses. */
  open(fields: Fields): Promise<void>;
  change(fields: Fields, how?: "step" | "replace"): Promise<void>;
}

async function storedGame(slot: Slot): Promise<Game | undefined> {
  const text = stored(slot);
  try {
    return text ? await referee.ask("game", { saved: true, text }) : undefined;
  } catch (problem) {
    setAside(slot, problem);
    return undefined;
  }
}

async function gameToShow(slot: Slot, link: string): Promise<Game> {
  const linked = link ? await referee.ask("game", { link }).catch(complain) : undefined;
  return (
    linked ??
    (await storedGame(slot)) ??
    (await storedGame("play")) ??
    (await referee.ask("game", { text: "4x4", second: "medium", seed: freshSeed() }))
  );
}

/** A game that lives in the address and in storage. Merely opening a link leaves the stored game alone. */
export function useGame(slot: Slot, address: Address, viewName: Slot | "class" = slot): GameInHand {
  const [game, setGame] = useState<Game>();
  const now = useRef({ game, viewName, visit: 0, last: Promise.resolve() }).current;
  now.viewName = viewName;

  // Changes wait their turn, so that quick key presses each act on the result of the one before.
  const apply = (make: () => Promise<Game>, how: "step" | "replace", keep: boolean): Promise<void> => {
    const visit = now.visit;
    const done = now.last.then(make).then((made) => {
      if (visit !== now.visit) return;
      now.game = made;
      if (made.notice) notify(made.notice);
      if (keep) store(slot, made.saved);
      writeAddress(now.viewName, made.link, how);
      setGame(made);
    });
    now.last = done.catch(() => {});
    return done;
  };

  useEffect(() => {
    apply(() => gameToShow(slot, address.rest), "replace", false).catch(complain);
    return () => {
      now.visit++;
    };
  }, [address]);

  return {
    game,
    open: (fields) => apply(() => referee.ask("game", fields), "step", true),
    change: (fields, how = "step") =>
      apply(() => referee.ask("game", { link: now.game?.link, ...fields }), how, true),
  };
}
