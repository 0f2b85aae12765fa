import { _ } from "../text/messages";

/** The smallest module with a vector in it: one function, whose only local is a v128. */
const USES_VECTORS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

/** Why the engine cannot run in this browser, if it cannot. */
export function missingFeature(): string | undefined {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(USES_VECTORS)))
    return _(
      "This browser cannot run nimtix, because it lacks WebAssembly SIMD or has it turned off. Please use Safari 16.4 or later, or a recent Chrome, Edge or Firefox.",
    );
  return typeof DecompressionStream === "function"
    ? undefined
    : _("This browser is too old for nimtix. Please use a newer one.");
}
