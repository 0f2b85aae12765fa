/** A game with a friend elsewhere: opens what the address names, be it a game kept here or a friend's move. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { referee, sentence } from "../../engine/engine";
import type { Game } from "../../engine/replies";
import { useReply } from "../../engine/useReply";
import { Dialog } from "../../parts/Dialog";
import { EnterCode } from "../../parts/EnterCode";
import { FriendGames } from "../../parts/FriendGames";
import { writeAddress } from "../../state/address";
import {
  type FriendGame,
  keepInHistory,
  keyOf,
  restoreFromHistory,
  updateFriendGame,
  useFriendGames,
} from "../../state/friends";
import { type Receipt, receive } from "../../state/letters";
import { complain, notify } from "../../state/notices";
import { _, language } from "../../text/messages";
import type { ViewProps } from "../props";
import { FriendMatch } from "./FriendMatch";

async function opened(fields: string): Promise<Receipt> {
  const key = /^game=([\d.]+)$/.exec(fields)?.[1];
  if (!key) return receive(fields);
  await restoreFromHistory(key);
  return { key };
}

function NoGame({ problem }: { problem: string }): JSX.Element {
  const [entering, setEntering] = useState(false);
  return (
    <section class="stack no-game" aria-label={_("Game with a friend")}>
      <div class="message wrong" role="alert">
        <div>
          <h2>{_("There is no game to show")}</h2>
          {problem}
        </div>
      </div>
      <button type="button" class="primary" onClick={() => setEntering(true)}>
        {_("Enter a code or link")}
      </button>
      <FriendGames />
      {entering && <EnterCode onClose={() => setEntering(false)} />}
    </section>
  );
}

function Dispute({ rival, onClose }: { rival: FriendGame; onClose(): void }): JSX.Element {
  const accept = (): void => void updateFriendGame(keyOf(rival), () => rival).then(onClose, complain);
  const footer = (
    <>
      <button type="button" onClick={accept}>
        {_("Use theirs")}
      </button>
      <button type="button" class="primary" onClick={onClose}>
        {_("Keep mine")}
      </button>
    </>
  );
  return (
    <Dialog title={_("Two versions of this game")} footer={footer} onClose={onClose}>
      <p>
        {_(
          "What you opened changes a move that was already sent. Keep your version and send it again, or go on from theirs.",
        )}
      </p>
    </Dialog>
  );
}

export function Friend({ address, catalogue }: ViewProps): JSX.Element | null {
  const [{ key, rival, problem }, setReceipt] = useState<Partial<Receipt> & { problem?: string }>({});
  useEffect(() => {
    let wanted = true;
    opened(address.rest).then(
      (receipt) => {
        if (!wanted) return;
        writeAddress("friend", `game=${receipt.key}`, "replace");
        if (receipt.notice) notify(receipt.notice);
        setReceipt(receipt);
      },
      (refusal: unknown) => wanted && setReceipt({ problem: sentence(refusal) }),
    );
    return () => {
      wanted = false;
    };
  }, [address]);
  useEffect(() => {
    if (problem) opened(address.rest).catch((refusal: unknown) => setReceipt({ problem: sentence(refusal) }));
  }, [language()]);

  const kept = useFriendGames().find((game) => keyOf(game) === key);
  const asked = useReply("game", kept ? { link: kept.link } : null, referee);
  useEffect(() => kept && keepInHistory(kept), [JSON.stringify(kept)]);
  // The last pair stays until the engine has answered for the next, so that nothing flickers.
  const shown = useRef<{ kept: FriendGame; game: Game }>();
  if (kept && asked.reply) shown.current = { kept, game: asked.reply };

  const unknown = _(
    "That game is not kept in this browser. Ask your friend to press “Send” and pass on the link or code.",
  );
  const fault = problem ?? asked.problem ?? (key && !kept ? unknown : "");
  if (fault) return <NoGame problem={fault} />;
  if (!shown.current) return null;
  return (
    <>
      <FriendMatch key={keyOf(shown.current.kept)} {...shown.current} catalogue={catalogue} />
      {rival && <Dispute rival={rival} onClose={() => setReceipt({ key })} />}
    </>
  );
}
