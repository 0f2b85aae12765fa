/** What becomes of a position, list of moves, link or file that is given to Analyse. */
import { referee } from "../../engine/engine";
import type { Fields } from "../../engine/messages";
import type { Game } from "../../engine/replies";
import type { GameInHand } from "../../state/useGame";

interface SetUp {
  open(fields: Fields): Promise<void>;
  /** False if the text is no list of moves. It rejects at an illegal one. */
  onMoves(text: Fields["text"]): Promise<boolean>;
}

export function setUp(game: Game, { open }: GameInHand, hide: () => void): SetUp {
  const onMoves = async (text: Fields["text"]): Promise<boolean> => {
    const pasted = await referee.ask("pasted", { link: game.link, text });
    if (pasted.hidden) hide();
    if (pasted.game) await open({ link: pasted.game });
    return Boolean(pasted.game);
  };
  return {
    onMoves,
    async open(fields) {
      if (fields.text && (await onMoves(fields.text))) return;
      const { moves, now } = await referee.ask("game", fields);
      if (moves.length || !game.moves.length || now.link !== game.now.link) await open(fields);
    },
  };
}
