/** What passes between friends: the whole game so far, as a link or its code. */
import { referee } from "../engine/engine";
import type { Game } from "../engine/replies";
import { _ } from "../text/messages";
import { type FriendGame, factsOf, keyOf, tidyName, updateFriendGame } from "./friends";
import { otherSide, turnAfter } from "./sides";
import { stored } from "./storage";

export function letterOf({ match, round, seat, names, link }: FriendGame): string {
  const [first, second] = [names.first, names.second].map(encodeURIComponent);
  return `match=${match}&round=${round}&to=${otherSide(seat)}&first-name=${first}&second-name=${second}&${link}`;
}

/** The game as its receiver would keep it. */
async function readLetter(fields: string): Promise<FriendGame> {
  const code = new URLSearchParams(fields).get("code");
  const letter = code === null ? fields : (await referee.ask("decode", { text: code })).link;
  const [, match, round, to, link] =
    /(?:^|&)match=(\d{1,7})&round=(\d{1,7})&to=(first|second)&.*?&(v=.*)/.exec(letter) ?? [];
  if (!link) throw new Error(_("That link holds no game with a friend. It may have been cut short."));
  const game = await referee.ask("game", { link, first: "person", second: "person" });
  const name = (side: string): string => tidyName(new URLSearchParams(letter).get(`${side}-name`) ?? "");
  const seat = to === "first" ? "first" : "second";
  const names = { first: name("first"), second: name("second") };
  names[seat] ||= tidyName(stored("v1.name") ?? "");
  return { match: Number(match), round: Number(round), seat, names, sent: game.played, ...factsOf(game) };
}

/** How many moves the two share, from the first; -1 if they do not even start alike. */
function movesInCommon(one: Game, other: Game): number {
  if (one.start.link !== other.start.link) return -1;
  let count = 0;
  while (count < Math.min(one.played, other.played) && one.moves[count]?.text === other.moves[count]?.text)
    count++;
  return count;
}

export interface Receipt {
  key: string;
  notice?: string;
  /** The sender's version, which contradicts the one kept here. The player chooses. */
  rival?: FriendGame;
}

/** A game that is known here keeps its seat, and loses no move that was sent or received. */
async function merged(
  kept: FriendGame,
  letter: FriendGame,
): Promise<Partial<Receipt> & { game: FriendGame }> {
  const ask = ({ link }: FriendGame): Promise<Game> => referee.ask("game", { link });
  const common = movesInCommon(await ask(kept), await ask(letter));
  const own = letter.seat !== kept.seat;
  const friend = otherSide(kept.seat);
  const names = { ...kept.names, [friend]: (!own && letter.names[friend]) || kept.names[friend] };
  const theirs = { ...letter, seat: kept.seat, names };
  if (common === letter.played) {
    if (own) return { game: kept, notice: _("That is what you sent. It is for your friend to open.") };
    if (common === kept.played) return { game: theirs };
    return { game: kept, notice: _("That is an earlier move. Here is the game as it stands now.") };
  }
  if (common < Math.max(kept.sent, 0)) return { game: kept, rival: theirs };
  const movedForMe = common < kept.played || letter.played > common + 1 || kept.seat === turnAfter(common);
  return {
    game: theirs,
    notice: movedForMe ? _("That holds a move for your side that was not made in this browser.") : "",
  };
}

export async function receive(fields: string): Promise<Receipt> {
  const letter = await readLetter(fields);
  const key = keyOf(letter);
  let receipt: Receipt = { key };
  await updateFriendGame(key, async (kept) => {
    const { game, ...rest } = kept ? await merged(kept, letter) : { game: letter };
    receipt = { key, ...rest };
    return game;
  });
  return receipt;
}
