import { parseMoney } from "../shared/money.js";
import { html, typed } from "../shared/ui.js";

/**
 * An amount, held as it was typed. Its label is the caller's.
 * @param {{value: string, currency: string, placeholder?: string, label?: string, onChange: (text: string) => void}} props
 */
export function MoneyField({ value, currency, placeholder, label, onChange }) {
  const unreadable = !isBlank(value) && parseMoney(value, currency) === null;
  return html`
    <span class="money-field">
      <span aria-hidden="true">${currency}</span>
      <input inputmode="decimal" autocomplete="off" value=${value} placeholder=${placeholder}
        aria-label=${label} aria-invalid=${unreadable} onInput=${(/** @type {Event} */ event) => onChange(typed(event))} />
    </span>
  `;
}

/**
 * A point alone is the start of `.50`, and no mistake.
 * @param {string} text
 */
export function isBlank(text) {
  return /^\s*[.,]?\s*$/.test(text);
}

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
