/** The running tab: who owes whom over all the nights, and what has been paid. */

import { useApi } from "../shared/api.js";
import { Icon } from "../shared/icons.js";
import { formatMoney } from "../shared/money.js";
import { copyText } from "../shared/sharing.js";
import { Confirm } from "../shared/sheet.js";
import { html, useEffect, useRef, useState } from "../shared/ui.js";
import { counted } from "../shared/words.js";
import { useChange } from "./change.js";
import { PaymentSheet, tickOf } from "./payment.js";
/** @import { Account, Debt, Paid, Statement } from "../generated/wire.js" */

const LOOK_EVERY_MS = 5000;

/**
 * The tab, kept up with what others tick while the page is in view.
 * @param {unknown} version Changes when the page knows that it has.
 * @returns {[Statement | null, () => void]} It, and a way to have it fetched again.
 */
export function useTab(version) {
  const [looks, setLooks] = useState(0);
  const look = () => setLooks((count) => count + 1);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || look(), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  const { data } = useApi("/api/tab", `${version} ${looks}`);
  // A look that fails must not close a form that is being filled in.
  const kept = useRef(/** @type {Statement | null} */ (null));
  kept.current = data ?? kept.current;
  return [kept.current, look];
}

/** @param {{version: unknown}} props */
export function Tabs({ version }) {
  const [statement, look] = useTab(version);
  return statement?.accounts.map((account) => html`<${Tab} key=${account.currency} statement=${statement} account=${account} onChange=${look} />`);
}

/**
 * @param {object} props
 * @param {Statement} props.statement
 * @param {Account} props.account
 * @param {boolean} [props.own] Only what the viewer pays or is paid.
 * @param {() => void} props.onChange
 * @param {import("../shared/ui.js").Children} [props.children] A remark under the debts.
 */
export function Tab({ statement: { accounts, seen, you, keeper }, account, own = false, onChange, children }) {
  const { currency } = account;
  const [paying, setPaying] = useState(/** @type {{debt?: Debt, seen: number} | null} */ (null));
  const [clearing, setClearing] = useState(/** @type {ReturnType<typeof tickOf>[] | null} */ (null));
  const { change, busy, problem } = useChange(onChange);
  const money = (/** @type {number} */ cents) => formatMoney(cents, currency);
  const isYours = (/** @type {Debt} */ { payer, payee }) => payer.person === you || payee.person === you;
  const debts = [...account.debts.filter(isYours), ...account.debts.filter((debt) => !own && !isYours(debt))];
  const paid = account.paid.filter((each) => !own || isYours(each));
  const tickable = debts.filter((debt) => debt.may_tick);
  const clear = async () => {
    for (const body of clearing ?? []) if (!(await change("/api/tab/payments", { body }))) return;
  };
  const drawDebt = (/** @type {Debt} */ debt) => {
    const { payer, payee, amount } = debt;
    return html`
      <li key="${payer.person} ${payee.person}">
        <span class="grow">
          <b>${payer.person === you ? "You" : payer.name}</b> ${payer.person === you ? "owe" : "owes"}${" "}
          <b>${payee.person === you ? "you" : payee.name}</b>
        </span>
        <b class="number">${money(amount)}</b>
        ${debt.may_tick &&
        html`<button type="button" class="button small" aria-label="${payer.name} has paid ${payee.name}" onClick=${() => setPaying({ debt, seen })}>Paid…</button>`}
      </li>
    `;
  };
  const drawPaid = (/** @type {Paid} */ { number, at, payer, payee, amount, ticked_by: by, may_tick: mine }) => html`
    <li key=${number}>
      <span class="grow">
        ${payer.name} paid ${payee.name} ${money(amount)}
        <small class="muted">${new Date(at).toLocaleDateString([], { day: "numeric", month: "short" })}, ticked by ${by ?? "the host"}</small>
      </span>
      ${mine &&
      html`<button type="button" class="button small quiet" disabled=${busy} aria-label="Undo ${money(amount)} from ${payer.name}"
        onClick=${() => change(`/api/tab/payments/${number}`, { method: "DELETE" })}>Undo</button>`}
    </li>
  `;
  const text = ["The tab", ...debts.map(({ payer, payee, amount }) => `${payer.name} owes ${payee.name} ${money(amount)}`)].join("\n");
  return html`
    <section class="panel paper stack tab">
      <h2>${own ? "Your tab" : "The tab"}${accounts.length > 1 && ` in ${currency}`}</h2>
      ${debts.length === 0 && html`<p>${own ? "You are all square." : "Everybody is square."}</p>`}
      <ul class="plain debts">${debts.map(drawDebt)}</ul>
      ${children}
      ${tickable.length === 0 && debts.length > 0 && html`<small class="muted">Whoever is paid ticks it off, or the host does. What is unpaid carries to next time.</small>`}
      ${problem}
      ${!own &&
      html`
        <div class="row no-print">
          ${debts.length > 0 && html`<button type="button" class="button small grow" onClick=${() => copyText(text)}><${Icon} name="copy" />Copy</button>`}
          ${tickable.length > 1 &&
          html`<button type="button" class="button small grow" disabled=${busy}
            onClick=${() => setClearing(tickable.map((debt) => tickOf(debt, currency, seen)))}>All paid</button>`}
          ${keeper && html`<button type="button" class="button small grow" onClick=${() => setPaying({ seen })}>Other payment</button>`}
        </div>
      `}
      ${paid.length > 0 && html`<details><summary>Paid so far (${paid.length})</summary><ul class="plain paid">${paid.map(drawPaid)}</ul></details>`}
    </section>
    ${paying && html`<${PaymentSheet} ...${paying} currency=${currency} onChange=${onChange} onClose=${() => setPaying(null)} />`}
    ${clearing &&
    html`
      <${Confirm} title="Has everybody paid?" yes="All paid" onYes=${clear} onClose=${() => setClearing(null)}>
        ${counted(clearing.length, "payment")} will be ticked. Each can be undone.
      <//>
    `}
  `;
}
