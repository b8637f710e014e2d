/** Ticking a payment: all of a debt, a part of it, or money that went between two others. */

import { newRequestId, useApi } from "../shared/api.js";
import { MoneyField } from "../shared/money-field.js";
import { formatMoney, parseMoney, plainMoney } from "../shared/money.js";
import { Sheet } from "../shared/sheet.js";
import { toast } from "../shared/toast.js";
import { html, submitting, typed, useMemo, useState } from "../shared/ui.js";
import { useChange } from "./change.js";
/** @import { Debt, Regular, Tick } from "../generated/wire.js" */

/**
 * @param {Debt} debt
 * @param {string} currency
 * @param {number} seen
 * @returns {Tick}
 */
export function tickOf({ payer, payee, amount }, currency, seen) {
  return { id: newRequestId(), seen, currency, payer: payer.person, payee: payee.person, amount };
}

/**
 * @param {object} props
 * @param {Debt} [props.debt] Without one, it asks who paid whom.
 * @param {number} props.seen The tab as it was when the sheet opened.
 * @param {string} props.currency
 * @param {() => void} props.onChange
 * @param {() => void} props.onClose
 */
export function PaymentSheet({ debt, seen, currency, onChange, onClose }) {
  const id = useMemo(newRequestId, []);
  const [between, setBetween] = useState({ payer: debt?.payer.person ?? 0, payee: debt?.payee.person ?? 0 });
  const [text, setText] = useState(debt ? plainMoney(debt.amount) : "");
  /** @type {Regular[]} */
  const regulars = useApi(debt ? null : "/api/people").data ?? [];
  const { change, busy, problem } = useChange(onChange);
  const amount = parseMoney(text, currency) ?? 0;
  const money = (/** @type {number} */ cents) => formatMoney(cents, currency);
  const tick = async () => {
    if (!(await change("/api/tab/payments", { body: { id, seen, currency, ...between, amount } }))) return;
    onClose();
    requestAnimationFrame(() => toast(`${money(amount)} ticked as paid`));
  };
  const outcome = () => {
    if (amount === 0) return `Type the amount that was paid, such as ${plainMoney(250)}.`;
    if (!debt) return "The tab is worked out again with it.";
    const left = debt.amount - amount;
    if (left === 0) return "That clears it. For a part payment, change the amount.";
    return left > 0 ? `${money(left)} stays on the tab.` : `That is ${money(-left)} too much, which the tab will owe ${debt.payer.name}.`;
  };
  const chooser = (/** @type {string} */ label, /** @type {"payer" | "payee"} */ side) => html`
    <label class="field">
      ${label}
      <select required value=${between[side] || ""} onChange=${(/** @type {Event} */ event) => setBetween({ ...between, [side]: Number(typed(event)) })}>
        <option value="">Choose…</option>
        ${regulars.map(({ person, name }) => html`<option value=${person}>${name}</option>`)}
      </select>
    </label>
  `;
  return html`
    <${Sheet} title=${debt ? `${debt.payer.name} paid ${debt.payee.name}` : "Another payment"} onClose=${onClose}>
      <form class="stack" onSubmit=${submitting(tick)}>
        ${!debt && [chooser("Paid by", "payer"), chooser("Paid to", "payee")]}
        <label class="setting">Amount<${MoneyField} value=${text} currency=${currency} label="Amount" onChange=${setText} /></label>
        <p class="muted" role="status">${outcome()}</p>
        ${problem}
        <button class="button primary" disabled=${busy || amount === 0}>Tick ${amount > 0 && `${money(amount)} `}as paid</button>
      </form>
    <//>
  `;
}
