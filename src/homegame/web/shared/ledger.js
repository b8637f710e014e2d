/** A night's money: who pays whom, how each player stands, and the record of buy-ins and corrections. */

import { ordinal } from "../tournament/words.js";
import { Net } from "./chips.js";
import { Icon } from "./icons.js";
import { formatMoney } from "./money.js";
import { copyText, download } from "./sharing.js";
import { classes, html } from "./ui.js";
/** @import { Ledger, TournamentResult } from "../generated/wire.js" */

/** Without a byte-order mark, Excel on Windows misreads accents and currency signs. */
const FOR_EXCEL = "\ufeff";

const ENDINGS = { won: "", deal: ", ended by a deal", stopped: ", stopped early" };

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
    <${Payments} ledger=${ledger} heading=${ended ? heading : "If the night ended now"}>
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
    <//>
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
      ${ledger.tournaments.map((result, index, all) =>
        html`<${Places} result=${result} title=${all.length > 1 ? `Tournament ${index + 1}` : "The tournament"} money=${money} />`)}
      ${ledger.entries.length > 0 && html`<${Entries} entries=${ledger.entries} money=${money} />`}
    </div>
  `;
}

/** @param {{ledger: Ledger, heading: string, children?: import("./ui.js").Children}} props */
export function Payments({ ledger: { payments, note, currency }, heading, children }) {
  return html`
    <section class="stack">
      <h3 class="eyebrow">${heading}</h3>
      ${payments.length === 0 && html`<p>Nobody owes anything.</p>`}
      <ul class="payments plain">
        ${payments.map(
          ({ payer, payee, amount }) =>
            html`<li><span><b>${payer}</b> pays <b>${payee}</b></span> <b class="number">${formatMoney(amount, currency)}</b></li>`,
        )}
      </ul>
      ${note && html`<small class="muted">${note}</small>`}
      ${children}
    </section>
  `;
}

/** @param {{result: TournamentResult, title: string, money: (cents: number) => string}} props */
function Places({ result: { ending, places }, title, money }) {
  return html`
    <section class="places">
      <h3 class="eyebrow">${title}${ENDINGS[ending]}</h3>
      <table>
        <thead>
          <tr><th scope="col">Place</th><th scope="col">Player</th><th scope="col" class="number">Paid</th><th scope="col"
            class="number">Won</th></tr>
        </thead>
        <tbody>
          ${places.map(({ place, name, paid, prize, bounties }) => html`
            <tr>
              <td>${ordinal(place)}</td>
              <th scope="row">${name} ${bounties > 0 && html`<small class="muted">${money(bounties)} in bounties</small>`}</th>
              <td class="number">${money(paid)}</td>
              <td class="number">${money(prize + bounties)}</td>
            </tr>
          `)}
        </tbody>
      </table>
    </section>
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
