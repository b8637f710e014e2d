/** Specs for money, which a file holds as it was typed. */

import { MoneyField } from "../kitchen/money-field.js";
import { parseMoney, plainMoney } from "../shared/money.js";
import { html } from "../shared/ui.js";
import { Caption, useForm } from "./fields.js";
import { useTyping } from "./inputs.js";
/** @import { Extras, Props, Spec } from "./fields.js" */

/**
 * @param {string} label
 * @param {Extras} [extras] `blank` is the value of an empty field.
 * @returns {Spec}
 */
export function money(label, extras) {
  return { Control: Money, label, blank: "", ...extras };
}

/** @param {Props} props */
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

/**
 * Two amounts that are given together or not at all.
 * @param {string} label
 * @param {[string, string]} labels
 * @param {Extras} [extras] `blank` is the value when both are empty.
 * @returns {Spec}
 */
export function moneyPair(label, labels, extras) {
  return { Control: MoneyPair, label, labels, ...extras };
}

/** @param {Props} props */
function MoneyPair({ spec, value, onChange }) {
  const pair = [value?.[0] ?? "", value?.[1] ?? ""];
  return pair.map((amount, index) => {
    const change = (/** @type {string} */ next) => {
      const both = pair.map((each, place) => (place === index ? next : each));
      onChange(both.some(Boolean) ? both : spec.blank);
    };
    return html`<${Money}
      spec=${money(spec.labels[index], { placeholder: spec.placeholder })}
      value=${amount}
      onChange=${change}
    />`;
  });
}
