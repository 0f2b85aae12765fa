/** What the page stores as JSON, with a `version` beside it. docs/formats.md lists these. */

interface Format<Kept> {
  /** No text is what a newcomer has. Undefined if it is damaged, or a newer page's. */
  read(text: string | null): Kept | undefined;
  write(kept: Kept): string;
}

/** `isSound` is given whatever was stored, and may throw on what has the wrong shape. */
export function versioned<Kept>(
  version: number,
  empty: Kept,
  isSound: (kept: Kept) => boolean,
): Format<Kept> {
  return {
    read(text) {
      if (!text) return empty;
      try {
        const { version: found, ...kept } = JSON.parse(text);
        return found === version && isSound(kept) ? kept : undefined;
      } catch {
        return undefined;
      }
    },
    write: (kept) => JSON.stringify({ version, ...kept }),
  };
}

export const areStrings = (list: unknown[]): boolean => list.every((item) => typeof item === "string");
