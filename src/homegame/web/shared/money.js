/** Money is whole cents, read and written as `homegame.money` does it. In the currency `CHIPS` an amount is a count. */

import {
  AMBIGUOUS_NUMBER,
  CHIPS,
  GROUPED_NUMBER,
  IN_CHIPS,
  MONEY_IN_CENTS,
  MONEY_IN_UNITS,
  MOST_CENTS,
  PLAIN_NUMBER,
  SPACES,
} from "../generated/constants.js";

/** Python's own, which are not quite those of `\s`. */
const GAP = new RegExp(`[${SPACES.join("")}]+`);
const FEWEST_TO_SHORTEN = 10_000;
const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/**
 * `50c`, `$3`, `-$1.50`. Only dollars have the short form; other currencies give `€0.50`.
 * @param {number} cents
 * @param {string} [currency]
 */
export function formatMoney(cents, currency = "$") {
  if (currency === CHIPS) return cents.toLocaleString("en");
  const sign = cents < 0 ? "-" : "";
  const size = Math.abs(cents);
  if (currency === "$" && size > 0 && size < 100) return `${sign}${size}c`;
  const symbol = /\p{L}$/u.test(currency) ? `${currency} ` : currency;
  return sign + symbol + plainMoney(size);
}

/**
 * Where room is short. Many chips are cut to three figures, and never rounded up: `12.5k`, `1.25M`.
 * @param {number} cents
 * @param {string} [currency]
 */
export function briefMoney(cents, currency) {
  if (currency !== CHIPS || cents < FEWEST_TO_SHORTEN) return formatMoney(cents, currency);
  const spare = 10 ** (String(cents).length - 3);
  return SHORT.format(cents - (cents % spare)).replace("K", "k");
}

/**
 * A gain or a loss, with its sign: `+$2`, `−50c`.
 * @param {number} cents
 * @param {string} [currency]
 */
export function formatNet(cents, currency = "$", format = formatMoney) {
  const sign = cents > 0 ? "+" : cents < 0 ? "−" : "";
  return sign + format(Math.abs(cents), currency);
}

/**
 * An amount as it stands in a form's field: `20`, `0.50`.
 * @param {number} cents
 * @param {string} [currency]
 */
export function plainMoney(cents, currency) {
  if (currency === CHIPS) return String(cents);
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
  const cents = currency === CHIPS ? readChips(typed) : readCents(typed, currency);
  return cents === null || cents > MOST_CENTS || /^[-−]/.test(typed) ? null : cents;
}

/** @param {string} text */
function readChips(text) {
  const found = IN_CHIPS.exec(text)?.groups;
  if (!found) return null;
  const { whole, thousands, part = "" } = found;
  return Number(whole ? whole.replace(/\D/g, "") : thousands + part.padEnd(3, "0"));
}

/**
 * @param {string} text
 * @param {string} currency
 */
function readCents(text, currency) {
  const inCents = MONEY_IN_CENTS.exec(text);
  return inCents ? Number(inCents[1]) : readUnits(withoutCurrency(text, currency));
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
