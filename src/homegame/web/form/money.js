/** Inputs for money, which a file holds as it was typed. */

import { MoneyField } from "../kitchen/money-field.js";
import { parseMoney, plainMoney } from "../shared/money.js";
import { html } from "../shared/ui.js";
import { Caption, useForm } from "./fields.js";
import { useTyping } from "./inputs.js";
/** @import { Props } from "./fields.js" */

/** `blank` is the value of an empty field. @param {Props} props */
export function Money({ spec, value, onChange }) {
  const { currency } = useForm();
  const show = (/** @type {string | undefined} */ written = "") => {
    const cents = parseMoney(written, currency);
    return written === spec.blank ? "" : cents === null ? written : plainMoney(cents);
  };
  const [shown, type] = useTyping(value, show, (written) => written.trim() || spec.blank, onChange);
  return html`
    <label class="setting">
      <${Caption} spec=${spec} />
      <${MoneyField} value=${shown} currency=${currency} placeholder=${spec.placeholder} onChange=${type} />
    </label>
  `;
}

/** Two amounts, with `labels`, that are given together or not at all. @param {Props} props */
export function MoneyPair({ spec, value, onChange }) {
  const pair = [value?.[0] ?? "", value?.[1] ?? ""];
  return pair.map((amount, index) => {
    const change = (/** @type {string} */ next) => {
      const both = pair.map((each, place) => (place === index ? next : each));
      onChange(both.some(Boolean) ? both : spec.blank);
    };
    return html`<${Money}
      spec=${{ label: spec.labels[index], blank: "", placeholder: spec.placeholder }}
      value=${amount}
      onChange=${change}
    />`;
  });
}
