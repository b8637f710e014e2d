import { isBlank, MoneyField } from "../../shared/money-field.js";
import { parseMoney } from "../../shared/money.js";
import { html } from "../../shared/ui.js";
import { useTable } from "../context.js";

/**
 * A sheet's field for an amount above zero. Until it has one, it says how to write one.
 * @param {{label: string, text: string, onChange: (text: string) => void}} props
 */
export function AmountField({ label, text, onChange }) {
  const { currency } = useTable().table;
  const refused = !isBlank(text) && !parseMoney(text, currency);
  return html`
    <label class="field">
      ${label}
      <${MoneyField} value=${text} currency=${currency} refused=${refused} onChange=${onChange} />
      ${refused && html`<small class="loss">Write an amount above zero, like 5 or 0.50.</small>`}
    </label>
  `;
}
