import type { JSX } from "preact";
import { useStored } from "../state/storage";
import { _ } from "../text/messages";
import { Tool } from "./Screen";

export function Mute(): JSX.Element {
  const [muted, setMuted] = useStored("v1.muted", "");
  return (
    <Tool
      icon={muted ? "mute" : "sound"}
      label={_("Mute")}
      pressed={Boolean(muted)}
      onClick={() => setMuted(muted ? "" : "on")}
    />
  );
}
