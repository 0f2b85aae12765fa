import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { referee } from "../../engine/engine";
import type { Side } from "../../engine/replies";
import { useReply } from "../../engine/useReply";
import { Entry } from "../../parts/controls";
import { ShareDialog } from "../../parts/Share";
import { type FriendGame, keyOf, tidyName, updateFriendGame } from "../../state/friends";
import { letterOf } from "../../state/letters";
import { complain } from "../../state/notices";
import { otherSide } from "../../state/sides";
import { store } from "../../state/storage";
import { _ } from "../../text/messages";

function Names({ kept }: { kept: FriendGame }): JSX.Element {
  const [typed, setTyped] = useState(kept.names);
  const rename = (side: Side, words: string): void => {
    const name = tidyName(words);
    setTyped({ ...typed, [side]: words });
    if (side === kept.seat) store("v1.name", name);
    updateFriendGame(
      keyOf(kept),
      (game) => game && { ...game, names: { ...game.names, [side]: name } },
    ).catch(complain);
  };
  const friend = otherSide(kept.seat);
  return (
    <div class="fields">
      <Entry label={_("Your name")} value={typed[kept.seat]} onChange={(words) => rename(kept.seat, words)} />
      <Entry label={_("Their name")} value={typed[friend]} onChange={(words) => rename(friend, words)} />
    </div>
  );
}

/** The link carries the code, whose check notices a link that was cut short. */
export function FriendSending({
  kept,
  title,
  onClose,
}: {
  kept: FriendGame;
  title: string;
  onClose(): void;
}): JSX.Element | null {
  const letter = letterOf(kept);
  const { reply, problem } = useReply("code", { text: `view=friend&${letter}` }, referee);
  const last = useRef<string>();
  if (reply || problem) last.current = reply?.code;
  const code = last.current;
  if (!code && !problem) return null;
  return (
    <ShareDialog
      title={title}
      view="friend"
      fields={code ? `code=${code}` : letter}
      code={code}
      onClose={onClose}
    >
      <Names kept={kept} />
    </ShareDialog>
  );
}
