import type { Catalogue } from "../engine/replies";
import type { Address } from "../state/address";

/** `address` is a new object each time that the user follows a link or goes back. */
export interface ViewProps {
  address: Address;
  catalogue: Catalogue;
}
