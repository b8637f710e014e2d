import { parseMoney } from "../../shared/money.js";
import { html, typed } from "../../shared/ui.js";
import { useTable } from "../context.js";

/**
 * An amount as it is typed. `parseMoney` reads it; until it can, the field says how to write one.
 * @param {{label: string, text: string, onChange: (text: string) => void}} props
 */
export function MoneyField({ label, text, onChange }) {
  const { currency } = useTable().table;
  const unreadable = text.trim() !== "" && !parseMoney(text, currency);
  return html`
    <label class="field">
      ${label} (${currency})
      <input inputmode="decimal" required value=${text} aria-invalid=${unreadable}
        onInput=${(/** @type {Event} */ event) => onChange(typed(event))} />
      ${unreadable && html`<small class="loss">Write an amount above zero, like 5 or 0.50.</small>`}
    </label>
  `;
}
