import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { complain } from "../state/notices";

interface Props {
  words: string;
  multiple?: boolean;
  /** If it is rejected, the reason is shown as a notice. */
  onPick(files: File[]): Promise<void>;
}

export function FileButton({ words, multiple, onPick }: Props): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const pick = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    input.value = ""; // or the same file could not be picked again
    onPick(files).catch(complain);
  };
  return (
    <>
      <button type="button" onClick={() => chooser.current?.click()}>
        {words}
      </button>
      <input
        ref={chooser}
        type="file"
        multiple={multiple}
        hidden
        onChange={(event) => pick(event.currentTarget)}
      />
    </>
  );
}
