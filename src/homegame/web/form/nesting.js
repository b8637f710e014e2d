/** Items that hold a list of their own sort, as a repeat holds steps, and the moves into and out of them. */

import { createContext } from "../shared/ui.js";
import { withKey } from "./fields.js";
/** @import { Table } from "./fields.js" */
/** @import { Kind } from "./lists.js" */

/**
 * What a list is told by the item that holds it.
 * @typedef {object} Nest
 * @property {number} arrived The row that has just been moved in, or -1.
 * @property {string} name
 * @property {(row: number, after: boolean) => void} release
 */

export const NestContext = createContext(/** @type {Nest | null} */ (null));

/**
 * The key and the spec of the list in which an item of this kind holds more of these `kinds`.
 * @param {Kind | undefined} kind
 * @param {Record<string, Kind>} kinds
 */
export function innerList(kind, kinds) {
  return Object.entries(kind?.fields ?? {}).find(([, spec]) => spec.kinds === kinds);
}

/**
 * An item goes in at the end that it was nearer to, so that the order of play changes least.
 * @param {Table[]} items
 * @param {number} from
 * @param {number} holder
 * @param {string} key
 * @returns {{items: Table[], holder: number, row: number}} With where the two now are.
 */
export function movedIn(items, from, holder, key) {
  const inner = items[holder]?.[key] ?? [];
  const below = from > holder;
  const filled = { ...items[holder], [key]: below ? [...inner, items[from]] : [items[from], ...inner] };
  return {
    items: items.flatMap((item, index) => (index === from ? [] : [index === holder ? filled : item])),
    holder: below ? holder : holder - 1,
    row: below ? inner.length : 0,
  };
}

/**
 * A holder that is left empty stays, with all its own settings.
 * @param {Table} holder
 * @param {[key: string, spec: import("./fields.js").Spec]} list
 * @param {number} row
 * @param {boolean} after
 * @returns {Table[]} What stands in the holder's place.
 */
export function movedOut(holder, [key, spec], row, after) {
  /** @type {Table[]} */
  const inner = holder[key];
  const rest = inner.filter((_, index) => index !== row);
  const left = withKey(holder, key, rest.length === 0 && spec.otherwise ? undefined : rest);
  const moved = inner.slice(row, row + 1);
  return after ? [left, ...moved] : [...moved, left];
}
