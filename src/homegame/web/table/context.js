/** What every part of the table's page can reach. */

import { createContext, useContext } from "../shared/ui.js";

/**
 * @typedef {object} Page
 * @property {import("./types.js").Seat | undefined} me The viewer's seat, if he has one.
 * @property {number} receivedAt
 * @property {boolean} online
 * @property {import("./types.js").Links | null} links
 * @property {import("./types.js").HandOdds | null} odds
 * @property {(command: import("./types.js").Command, id?: string) => Promise<boolean>} tell
 *   Send a command and learn whether it was taken. A refusal is shown to the player.
 * @property {(cents: number) => string} money
 * @property {(sheet: string | null, subject?: number) => void} open Open one of `SHEETS`, or with null close it.
 * @property {import("./preferences.js").Preferences} preferences
 * @property {(change: Partial<import("./preferences.js").Preferences>) => void} prefer
 */

/** @typedef {import("./types.js").Snapshot & Page} Table */

export const TableContext = createContext(/** @type {Table | null} */ (null));

export function useTable() {
  return /** @type {Table} */ (useContext(TableContext));
}
