/** What every part of the table's page can reach. */

import { createContext, useContext } from "../shared/ui.js";
/** @import { Command, HandOdds, Links, Seat, Snapshot } from "../generated/wire.js" */

/**
 * @typedef {object} Page
 * @property {Seat | undefined} me The viewer's seat, if he has one.
 * @property {number} receivedAt
 * @property {boolean} online
 * @property {boolean} runningOut An all-in's cards are still coming. What the server says of it would give the end away.
 * @property {Command[]} waiting What has been sent, or is to be, and has no answer yet.
 * @property {Links | null} links
 * @property {HandOdds | null} odds
 * @property {(command: Command, id?: string) => Promise<boolean>} tell
 *   Send a command and learn whether it was taken. A refusal is shown to the player.
 * @property {(player: number | null) => Table} speakingFor
 *   On a shared phone: the same table, with commands given for one of its seats. Null is the phone as it is.
 * @property {(cents: number) => string} money For what reaches the ledger.
 * @property {(amount: number) => string} chips For a stack, a bet or a pot, which in a tournament is no money.
 * @property {(sheet: string | null, subject?: number) => void} open Open one of `SHEETS`, or with null close it.
 * @property {() => void} skipBeat Stop dwelling on an earlier moment of the hand.
 * @property {import("./preferences.js").Preferences} preferences
 * @property {(change: Partial<import("./preferences.js").Preferences>) => void} prefer
 */

/** @typedef {Snapshot & Page} Table */

export const TableContext = createContext(/** @type {Table | null} */ (null));

export function useTable() {
  return /** @type {Table} */ (useContext(TableContext));
}
