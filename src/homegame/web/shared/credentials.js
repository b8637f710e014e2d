/**
 * The tokens that this browser holds. They arrive in the address's fragment, which no proxy sees.
 *
 * An owner's or a seat's token is taken out of the address at once, so that sharing the page does not share it.
 */

import { recall, remember, takeIn } from "./storage.js";

const fragment = new URLSearchParams(location.hash.slice(1));

/** The key of the table that the address names, if it names one. */
export const linkedTable = fragment.get("t");

/** The club's key, if the address holds one. */
export const linkedClub = fragment.get("c");

adopt("bring", takeIn);
adopt("owner", (token) => remember("owner", token));
adopt("seat", (token) => remember(`seat.${linkedTable}`, token));

/**
 * Move something from the address into storage.
 * @param {string} name
 * @param {(value: string) => void} keep
 */
function adopt(name, keep) {
  const value = fragment.get(name);
  if (value === null) return;
  keep(value);
  fragment.delete(name);
  history.replaceState(null, "", fragment.toString() ? `#${fragment}` : location.pathname);
}

/** @returns {{table: string | null, seat: string | null, owner: string | null}} */
export function credentials() {
  const table = linkedTable ?? recall("table", null);
  return { table, seat: table && recall(`seat.${table}`, null), owner: recall("owner", null) };
}

/**
 * @param {string} table
 * @param {string} seat
 */
export function keepSeat(table, seat) {
  remember(`seat.${table}`, seat);
}

/**
 * Make this the table that the other pages ask about.
 * @param {string} table
 */
export function keepTable(table) {
  remember("table", table);
}

/** @returns {string | null} */
export function clubKey() {
  return linkedClub ?? recall("club", null);
}

/** @param {string} key One that the server has accepted. */
export function keepClub(key) {
  remember("club", key);
}
