/** Money is whole cents, read and written as `homegame.money` does it. */

import {
  AMBIGUOUS_NUMBER,
  GROUPED_NUMBER,
  MONEY_IN_CENTS,
  MONEY_IN_UNITS,
  MOST_CENTS,
  PLAIN_NUMBER,
  SPACES,
} from "../generated/constants.js";

/** Python's own, which are not quite those of `\s`. */
const GAP = new RegExp(`[${SPACES.join("")}]+`);

/**
 * `50c`, `$3`, `-$1.50`. Only dollars have the short form; other currencies give `€0.50`.
 * @param {number} cents
 * @param {string} [currency]
 */
export function formatMoney(cents, currency = "$") {
  const sign = cents < 0 ? "-" : "";
  const size = Math.abs(cents);
  if (currency === "$" && size > 0 && size < 100) return `${sign}${size}c`;
  const symbol = /\p{L}$/u.test(currency) ? `${currency} ` : currency;
  return sign + symbol + plainMoney(size);
}

/**
 * A gain or a loss, with its sign: `+$2`, `−50c`.
 * @param {number} cents
 * @param {string} [currency]
 */
export function formatNet(cents, currency = "$") {
  const sign = cents > 0 ? "+" : cents < 0 ? "−" : "";
  return sign + formatMoney(Math.abs(cents), currency);
}

/**
 * An amount as it stands in a form's field: `20`, `0.50`.
 * @param {number} cents
 */
export function plainMoney(cents) {
  const part = cents % 100;
  return `${(cents - part) / 100}${part ? `.${String(part).padStart(2, "0")}` : ""}`;
}

/**
 * Read an amount as people type it (`50c`, `.50`, `0,50`, `2`, `$1,200.00`), or null if it is not plainly one.
 * @param {string} text
 * @param {string} currency
 */
export function parseMoney(text, currency) {
  const typed = text.normalize("NFKC").split(GAP).filter(Boolean).join(" ");
  const inCents = MONEY_IN_CENTS.exec(typed);
  const cents = inCents ? Number(inCents[1]) : readUnits(withoutCurrency(typed, currency));
  return cents === null || cents > MOST_CENTS || /^[-−]/.test(typed) ? null : cents;
}

/**
 * @param {string} text
 * @param {string} currency
 */
function withoutCurrency(text, currency) {
  const rest = text.startsWith(currency) ? text.slice(currency.length) : text;
  return (rest.endsWith(currency) ? rest.slice(0, rest.length - currency.length) : rest).replace(/^ | $/g, "");
}

/** @param {string} text */
function readUnits(text) {
  const number = MONEY_IN_UNITS.exec(text)?.[1] ?? "";
  const match = PLAIN_NUMBER.exec(number) ?? GROUPED_NUMBER.exec(number);
  if (!match?.groups || AMBIGUOUS_NUMBER.test(number)) return null;
  const { whole, part = "" } = match.groups;
  return Number(whole.replace(/[.,]/g, "")) * 100 + Number(part.padEnd(2, "0"));
}
