/** What this browser remembers. Where storage is blocked, it remembers until the page closes. */

const PREFIX = "homegame.";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key) ?? otherwise);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets it.
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** @returns {[key: string, value: unknown][]} All that is stored. */
export function belongings() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return keys.map((key) => [key, recall(key, null)]);
  } catch {
    return [];
  }
}

/**
 * Take in what this browser remembered at another of the server's addresses. What is here already stays.
 * @param {string} brought Its `belongings` there, as JSON.
 */
export function takeIn(brought) {
  try {
    for (const [key, value] of JSON.parse(brought)) remember(key, recall(key, value));
  } catch {
    // The link was cut short, and the browser starts afresh.
  }
}
