/** What is pasted in place of a position may belong to another part of the page. */
import { referee } from "../engine/engine";
import { follow } from "./address";

/** Follows a link to another view, or one that hides the answers. False for a link to a plain game. */
export function followLink(text: string): boolean {
  const link = text.trim().split("#").pop() ?? "";
  const view = link.match(/(?:^|&)view=(\w+)/)?.[1];
  if (!view || view === "play" || view === "analyse" || /\s/.test(link)) return false;
  follow(link);
  return true;
}

/** Follows a short code. False for any other text. */
export async function followCode(text: string): Promise<boolean> {
  const decoded = await referee.ask("decode", { text }).catch(() => undefined);
  if (decoded) follow(decoded.link);
  return Boolean(decoded);
}
