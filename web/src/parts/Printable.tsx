import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { download } from "../state/files";
import { _ } from "../text/messages";
import { Covered, useCovering } from "./Covered";

/** A page that the engine has written, to print or to save under `name`. */
export function Printable({
  html,
  name,
  forLeader,
}: {
  html: string;
  name: string;
  forLeader?: boolean;
}): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const [revealed, setRevealed] = useState(false);
  const covered = useCovering() && forLeader && !revealed;
  return (
    <>
      <div class="row">
        <button type="button" class="primary" onClick={() => frame.current?.contentWindow?.print()}>
          {_("Print")}
        </button>
        <button type="button" onClick={() => download(name, "text/html", html)}>
          {_("Download")}
        </button>
      </div>
      {covered && <Covered onShow={() => setRevealed(true)} />}
      <iframe
        ref={frame}
        class="preview"
        // A frame that is not displayed cannot be printed.
        style={covered ? { visibility: "hidden", height: 0, minHeight: 0 } : undefined}
        title={_("The page to print")}
        sandbox="allow-same-origin allow-modals"
        srcdoc={html}
      />
    </>
  );
}
