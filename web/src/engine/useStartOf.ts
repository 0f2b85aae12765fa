import { ENGLISH, language } from "../text/messages";
import { referee } from "./engine";
import type { View } from "./replies";
import { useReply } from "./useReply";

/** A stored game's start, in the reader's words. Until it comes, and in English, the stored words will do. */
export function useStartOf(link: string): View | undefined {
  return useReply("game", language() === ENGLISH ? null : { link }, referee).reply?.start.view;
}
