/** Stepping through a game. Each step is from wherever the last one led, so quick ones all count. */
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../../engine/replies";
import { Tool } from "../../parts/Screen";
import { _, C_ } from "../../text/messages";

type Walk = "start" | "back" | "on" | "end";

const KEYS: Record<string, Walk> = { ArrowLeft: "back", ArrowRight: "on" };

export function Steps({ game, onWalk }: { game: Game; onWalk(walk: Walk): void }): JSX.Element {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const walk = KEYS[event.key];
      const busy =
        event.target instanceof Element && event.target.closest("input, textarea, select, dialog, .scrolls");
      if (walk && !busy && !event.altKey && !event.metaKey) onWalk(walk);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  // Not disabled at either end: the screen may be a step behind the clicks.
  const disabled = !game.moves.length;
  return (
    <>
      <Tool
        icon="start"
        label={C_("of a game, as opposed to its end", "Start")}
        title={_("To the start")}
        disabled={disabled}
        onClick={() => onWalk("start")}
      />
      <Tool
        icon="back"
        label={_("Back")}
        title={_("One move back")}
        disabled={disabled}
        onClick={() => onWalk("back")}
      />
      <Tool
        icon="forward"
        label={_("On")}
        title={_("One move on")}
        disabled={disabled}
        onClick={() => onWalk("on")}
      />
      <Tool
        icon="end"
        label={_("End")}
        title={_("To the end")}
        disabled={disabled}
        onClick={() => onWalk("end")}
      />
    </>
  );
}
