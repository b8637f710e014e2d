import { CHIPS } from "../generated/constants.js";
import { parseMoney } from "./money.js";
import { html, typed } from "./ui.js";

/**
 * The one input for money. It is always in whole units, behind the currency's sign or a chip, and holds what was typed.
 * @param {object} props
 * @param {string} props.value
 * @param {string} props.currency
 * @param {string} [props.placeholder]
 * @param {string} [props.label] For a field that has no label around it.
 * @param {boolean} [props.refused] It can be read, but will not do.
 * @param {(text: string) => void} props.onChange
 * @param {(event: Event) => void} [props.onFocus]
 */
export function MoneyField({ value, currency, placeholder, label, refused = false, onChange, onFocus }) {
  const unreadable = !isBlank(value) && parseMoney(value, currency) === null;
  return html`
    <span class="money-field">
      <span aria-hidden="true">${currency === CHIPS ? html`<i class="chip blue"></i>` : currency}</span>
      <input inputmode=${currency === CHIPS ? "numeric" : "decimal"} autocomplete="off" value=${value} placeholder=${placeholder} aria-label=${label}
        aria-invalid=${unreadable || refused} onInput=${(/** @type {Event} */ event) => onChange(typed(event))}
        onFocus=${onFocus} />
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
