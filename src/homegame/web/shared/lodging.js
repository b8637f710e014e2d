/**
 * Which of the server's addresses this browser lives at.
 *
 * What a browser remembers belongs to one address, and the laptop's numbers change from week to week. Its `.local`
 * name does not, but some phones cannot find such names. So links hold the numbers, and a phone that does find the name
 * moves there before it takes a seat, with all that it remembers.
 */

import { credentials } from "./credentials.js";
import { belongings, recall, remember } from "./storage.js";

const PATIENCE_MS = 2000;
/** Of an address that every browser takes. A browser with more to carry stays with its things. */
const MOST_CHARACTERS = 60_000;

/**
 * Move to the server's name if this browser can, and else start the page here.
 * @param {() => void} start
 */
export async function settleIn(start) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const { seat, owner } = credentials();
  const settled = owner || (fragment.has("t") && seat);
  const name = settled ? null : await reachableName();
  if (!name) return start();
  // Each thing goes once, or what has been thrown away there would come back.
  const moved = recall("moved", ["moved"]);
  const things = belongings().filter(([key]) => !moved.includes(key));
  if (things.length > 0) fragment.set("bring", JSON.stringify(things));
  if (String(fragment).length > MOST_CHARACTERS) return start();
  remember("moved", [...moved, ...things.map(([key]) => key)]);
  return location.replace(`${name}${location.pathname}#${fragment}`);
}

/** @returns {Promise<string | null>} */
async function reachableName() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const ask = async (/** @type {string} */ origin) =>
    (await (await fetch(`${origin}/api/club/name`, { signal: patience.signal })).json()).origin;
  try {
    const name = await ask("");
    return name && (await ask(name));
  } catch {
    return null;
  }
}
