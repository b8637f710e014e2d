/** A night's money: who pays whom, how each player stands, and the record of buy-ins and corrections. */

import { Net } from "./chips.js";
import { Icon } from "./icons.js";
import { formatMoney } from "./money.js";
import { copyText, download } from "./sharing.js";
import { classes, html } from "./ui.js";
/** @import { Ledger } from "../generated/wire.js" */

/** Without a byte-order mark, Excel on Windows misreads accents and currency signs. */
const FOR_EXCEL = "\ufeff";

/** Past these, a phone has no room for a name beside its three amounts. */
const SHORT_NAME = 8;
const LONG_CENTS = 100_000;

/**
 * The text and the CSV are given ready-made, because a phone copies only in the instant of a tap.
 * @param {{ledger: Ledger, text?: string, csv?: string}} props
 */
export function LedgerView({ ledger, text, csv }) {
  const { currency, rows, ended } = ledger;
  const money = (/** @type {number} */ cents) => formatMoney(cents, currency);
  const total = (/** @type {(row: Ledger["rows"][number]) => number} */ part) =>
    rows.reduce((sum, row) => sum + part(row), 0);
  const crowded = rows.some((row) => row.name.length > SHORT_NAME) || total((row) => row.bought_in) >= LONG_CENTS;
  const heading = ledger.night ? "Who pays whom for this night" : "Who pays whom";
  const payments = html`
    <section class="stack">
      <h3 class="eyebrow">${ended ? heading : "If the night ended now"}</h3>
      ${ledger.payments.length === 0 && html`<p>Nobody owes anything.</p>`}
      <ul class="payments plain">
        ${ledger.payments.map(
          ({ payer, payee, amount }) =>
            html`<li><span><b>${payer}</b> pays <b>${payee}</b></span> <b class="number">${money(amount)}</b></li>`,
        )}
      </ul>
      ${ledger.note && html`<small class="muted">${ledger.note}</small>`}
      <div class="row no-print">
        <button type="button" class="button grow ${ended ? "primary" : ""}" disabled=${!text}
          onClick=${() => text && copyText(text)}>
          <${Icon} name="copy" />Copy for the chat
        </button>
        <button type="button" class="button" disabled=${!csv}
          onClick=${() => csv && download(`ledger-${ledger.day ?? "tonight"}.csv`, FOR_EXCEL + csv, "text/csv")}>
          <${Icon} name="download" />CSV
        </button>
      </div>
    </section>
  `;
  const standings = html`
    <table class=${classes(crowded && "crowded")}>
      <thead>
        <tr><th scope="col">Player</th><th scope="col" class="number">In</th><th scope="col"
          class="number">${ended ? "Out" : "Has"}</th><th scope="col" class="number">Net</th></tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) => html`
            <tr>
              <th scope="row">${row.name}${row.bot && html` <span class="tag">bot</span>`}</th>
              <td class="number">${money(row.bought_in)}</td>
              <td class="number">${money(row.chips + row.cashed_out)}</td>
              <td class="number"><${Net} cents=${row.net} currency=${currency} /></td>
            </tr>
          `,
        )}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          <td class="number">${money(total((row) => row.bought_in))}</td>
          <td class="number">${money(total((row) => row.chips + row.cashed_out))}</td>
          <td class="number"><${Net} cents=${total((row) => row.net)} currency=${currency} /></td>
        </tr>
      </tfoot>
    </table>
  `;
  return html`
    <div class="ledger">
      ${ledger.warning && html`<p class="notice error" role="alert">${ledger.warning}</p>`}
      ${ended ? [payments, standings] : [standings, payments]}
      ${ledger.entries.length > 0 && html`<${Entries} entries=${ledger.entries} money=${money} />`}
    </div>
  `;
}

/** @param {{entries: Ledger["entries"], money: (cents: number) => string}} props */
function Entries({ entries, money }) {
  return html`
    <details>
      <summary>Buy-ins, cash-outs and corrections (${entries.length})</summary>
      <ul class="entries plain">
        ${entries.map(
          ({ at, kind, name, amount, note }) => html`
            <li>
              <time class="muted">${new Date(at).toLocaleTimeString([], { timeStyle: "short" })}</time>
              <span class="grow"><b>${name}</b> ${kind}${kind === "cash-out" && amount < 0 && " undone"}${note && html`<small class="muted"> · ${note}</small>`}</span>
              <span class="number">${money(amount)}</span>
            </li>
          `,
        )}
      </ul>
    </details>
  `;
}
