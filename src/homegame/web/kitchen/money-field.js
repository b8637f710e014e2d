import { parseMoney } from "../shared/money.js";

export { isBlank, MoneyField } from "../shared/money-field.js";

/**
 * The cents in a field, or an error that names the field.
 * @param {string} text
 * @param {string} currency
 * @param {string} what As a sentence begins: "The pot".
 */
export function centsIn(text, currency, what) {
  const cents = parseMoney(text, currency);
  if (cents === null) throw new Error(`${what} must be an amount such as 2.50, not “${text.trim()}”.`);
  return cents;
}
