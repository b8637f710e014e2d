/** A night with real chips as it is typed in, and the link that carries it to the host. */

import { centsIn, isBlank } from "../kitchen/money-field.js";
import { newRequestId } from "../shared/api.js";
import { parseMoney, plainMoney } from "../shared/money.js";

/** @typedef {{name: string, bought: string, final: string}} Row Money is held as it was typed. */

/**
 * @typedef {object} Tally
 * @property {string} id Makes saving twice count once, with any corrections.
 * @property {string} title
 * @property {string} day As `2026-01-31`.
 * @property {boolean} [dated] Somebody chose the day.
 * @property {Row[]} rows
 * @property {number | null} saved Its number among the past nights.
 */

const LEAST_ROWS = 3;
const LONGEST_NIGHT_MS = 12 * 3_600_000;

/**
 * @param {number} buyIn
 * @returns {Row}
 */
export function newRow(buyIn, name = "") {
  return { name, bought: plainMoney(buyIn), final: "" };
}

/**
 * The rows with this name in the first that has none, or else in a new one.
 * @param {readonly Row[]} rows
 * @param {string} name
 * @param {number} buyIn
 */
export function withName(rows, name, buyIn) {
  const free = rows.find((row) => !row.name.trim());
  return free ? rows.map((row) => (row === free ? { ...row, name } : row)) : [...rows, newRow(buyIn, name)];
}

/**
 * @param {number} buyIn
 * @param {readonly string[]} [names]
 * @returns {Tally}
 */
export function newTally(buyIn, names = []) {
  const rows = Array.from({ length: Math.max(LEAST_ROWS, names.length) }, (_, index) => newRow(buyIn, names[index]));
  return { id: newRequestId(), title: "", day: dayOf(Date.now()), rows, saved: null };
}

/**
 * A sheet that was made ready on an earlier day, and has no rebuy or count on it yet, is for tonight.
 * @param {Tally} tally
 * @param {number} buyIn
 * @param {number} now
 */
export function upToDate(tally, buyIn, now) {
  const begun = tally.rows.some(({ bought, final }) => final.trim() || bought !== plainMoney(buyIn));
  return tally.dated || begun || tally.day >= dayOf(now - LONGEST_NIGHT_MS) ? tally : { ...tally, day: dayOf(now) };
}

/** @param {number} time */
function dayOf(time) {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * The rows that somebody has written in.
 * @param {Tally} tally
 * @param {number} buyIn
 */
export function usedRows({ rows }, buyIn) {
  return rows.filter(({ name, bought, final }) => name.trim() || final.trim() || (bought.trim() && bought !== plainMoney(buyIn)));
}

/**
 * A column's sum, passing over what cannot be read yet.
 * @param {readonly Row[]} rows
 * @param {"bought" | "final"} column
 * @param {string} currency
 */
export function total(rows, column, currency) {
  return rows.reduce((sum, row) => sum + (parseMoney(row[column], currency) ?? 0), 0);
}

/**
 * The night as the server takes it. Throws, saying what is still wanted, until it is complete.
 * @param {Tally} tally
 * @param {number} buyIn
 * @param {string} currency
 */
export function nightOf(tally, buyIn, currency) {
  const rows = usedRows(tally, buyIn);
  if (rows.length < 2) throw new Error("Write in who is playing, and tap + for a rebuy. It is all kept on this device as you go.");
  if (rows.some(({ name }) => !name.trim())) throw new Error("Every player needs a name.");
  const uncounted = rows.filter(({ final }) => isBlank(final)).map(({ name }) => name.trim());
  if (uncounted.length) throw new Error(`Still to count: ${uncounted.join(", ")}. Put 0 for anyone with no chips left.`);
  const counts = rows.map(({ name, bought, final }) => ({
    name,
    bought_in: centsIn(bought, currency, `What ${name.trim()} bought`),
    final: centsIn(final, currency, `What ${name.trim()} has left`),
  }));
  return { counts, day: tally.day || null, ...(tally.title.trim() && { title: tally.title }) };
}

/** @param {Tally} tally */
export function toFragment({ id, title, day, rows }) {
  const cells = rows.flatMap((row) => Object.entries(row));
  // A link that has lost its end must not pass for a night with fewer players.
  return new URLSearchParams([["v", "1"], ["title", title], ["day", day], ...cells, ["id", id], ["end", "1"]]).toString();
}

/**
 * @param {string} fragment
 * @returns {Tally | null} Null if it holds no night. Throws if it holds a broken one.
 */
export function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  if (!fields.has("v")) return null;
  if (fields.get("v") !== "1" || !fields.has("end")) throw new Error("That link is damaged or cut short. Ask for it again.");
  const [bought, final] = [fields.getAll("bought"), fields.getAll("final")];
  const rows = fields.getAll("name").map((name, index) => ({ name, bought: bought[index] ?? "", final: final[index] ?? "" }));
  return { id: fields.get("id") ?? newRequestId(), title: fields.get("title") ?? "", day: fields.get("day") ?? "", dated: true, rows, saved: null };
}
