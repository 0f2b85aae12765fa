import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { download } from "../state/files";
import { _ } from "../text/messages";

/** A page that the engine has written, to print or to save under `name`. */
export function Printable({ html, name }: { html: string; name: string }): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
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
      <iframe
        ref={frame}
        class="preview"
        title={_("The page to print")}
        sandbox="allow-same-origin allow-modals"
        srcdoc={html}
      />
    </>
  );
}
