/** Money is whole cents, written as `homegame.money` writes it. */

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
 * Read an amount as people type it (`50c`, `.50`, `$0.50`, `0,50`, `2`), or null if it is not plainly one.
 * @param {string} text
 * @param {string} [currency]
 */
export function parseMoney(text, currency = "$") {
  const bare = text
    .normalize("NFKC")
    .replace(currency, "")
    .replace(/(?!¢)\p{Sc}/u, "")
    .trim();
  const inCents = /^(\d{1,11}) ?(?:c|¢|p|ct|cents?)$/i.exec(bare);
  if (inCents) return Number(inCents[1]);
  const inUnits = /^(?=[.,]?\d)(\d{0,11})(?:[.,](\d{0,2}))?$/.exec(bare);
  return inUnits ? Number(inUnits[1]) * 100 + Number((inUnits[2] ?? "").padEnd(2, "0")) : null;
}
