/** The middle of the felt: the board, the pot, and cards that are for sale or at auction. */

import { Board, headedRows } from "../shared/board.js";
import { Card } from "../shared/card.js";
import { Chips } from "../shared/chips.js";
import { formatMoney } from "../shared/money.js";
import { html } from "../shared/ui.js";
import { BlindTerms } from "./blind.js";
import { runsOf } from "./runs.js";
import { Terms } from "./series.js";
/** @import { Lot, Settlement, View } from "../generated/wire.js" */
/** @import { Children } from "../shared/ui.js" */

/**
 * A lone shared card lies beside the pot, so that the seats need not move when a short deck brings one.
 * @param {View} view
 */
function hasBoard(view) {
  return view.board.length > 1;
}

/** @param {View} view */
function rowLayout({ row }) {
  return row.length > 0 ? [row.map((_, index) => index + 1)] : [];
}

/**
 * What the middle needs room for: its cards, and the lines of words that go with them.
 * @param {View | null} view
 */
export function middleNeeds(view) {
  const runs = view && hasBoard(view) ? runsOf(view) : [];
  const layout = view ? [...runs.flatMap((run) => run.layout), ...rowLayout(view)] : [];
  if (!view || layout.length === 0) return { columns: 0, rows: 0, headings: 0 };
  const named = runs.flatMap((run) => headedRows(run.layout, run.boards));
  const headings = named.length + Number(view.row.length > 0) + Number(Boolean(view.wild_news));
  return { columns: Math.max(...layout.map((row) => row.length)), rows: layout.length, headings };
}

/** @param {{view: View, currency: string, lit: readonly string[]}} props */
export function Middle({ view, currency, lit }) {
  const pot = view.settlement ? settledPot(view.settlement) : view.pot;
  const wrap = (/** @type {number} */ place, /** @type {Children} */ card) =>
    view.rabbit[place - 1] ? html`<span class="rabbit" role="group" aria-label="Would have come">${card}</span>` : card;
  const board = runsOf(view, lit).map((run) => html`<${Board} ...${run} wrap=${wrap} />`);
  return html`
    ${hasBoard(view) && board}
    ${view.row.length > 0 && html`<${Row} view=${view} currency=${currency} />`}
    <div class="kitty">
      ${view.board.length === 1 && board}
      ${view.offer && html`<${ForSale} card=${view.offer} view=${view} title="On offer" />`}
      ${view.lot && html`<${Auction} lot=${view.lot} view=${view} currency=${currency} />`}
      ${
        view.pots.length > 0
          ? html`<${Pots} view=${view} currency=${currency} />`
          : html`<p class="pot"><span>${view.bomb_pot ? "Bomb pot" : "Pot"}</span> <${Chips} cents=${pot} currency=${currency} /></p>`
      }
    </div>
    ${view.wild_news && html`<${WildNews} news=${view.wild_news} />`}
    <${Terms} view=${view} currency=${currency} />
    <${BlindTerms} view=${view} />
    ${view.announcement && html`<p class="cry" key=${view.announcement} aria-hidden="true">${view.announcement}</p>`}
  `;
}

/**
 * The cards for sale, each under its price.
 * @param {{view: View, currency: string}} props
 */
function Row({ view, currency }) {
  const prices = view.row.map(({ price }, index) => ({ name: formatMoney(price, currency), places: [index + 1] }));
  return html`<${Board} name="For sale" layout=${rowLayout(view)} boards=${prices} wild=${view.wild}
    cards=${view.row.map(({ card }) => card)} />`;
}

/** @param {{news: readonly string[]}} props */
function WildNews({ news: [what, why] }) {
  return html`<p class="terms wild-news" key=${what}>${what && html`<b>${what}</b> `}<span>${why}</span></p>`;
}

/**
 * The main pot and the side pots. Each names those who are in it.
 * @param {{view: View, currency: string}} props
 */
function Pots({ view, currency }) {
  return html`
    <ul class="pots plain" aria-label="Pots">
      ${view.pots.map(
        ({ amount, seats }, index) => html`<li class="pot"><span>${index > 0 ? "Side" : "Main"}</span> <${Chips}
          cents=${amount} currency=${currency} /> <small>${whoIsIn(seats, view)}</small></li>`,
      )}
    </ul>
  `;
}

/**
 * The shorter way to say it: "Ann, you", or "all but Cy".
 * @param {readonly number[]} seats
 * @param {View} view
 */
function whoIsIn(seats, view) {
  const named = (/** @type {readonly number[]} */ some) =>
    some.map((seat) => (seat === view.seat ? "you" : view.seats[seat]?.name)).join(", ");
  const others = (view.pots[0]?.seats ?? []).filter((seat) => !seats.includes(seat));
  if (others.length === 0) return "all";
  return others.length < seats.length - 1 ? `all but ${named(others)}` : named(seats);
}

/** @param {Settlement} settlement */
function settledPot({ payouts, uncalled }) {
  return payouts.reduce((sum, cents) => sum + cents, 0) - (uncalled?.[1] ?? 0);
}

/** @param {{lot: Lot, view: View, currency: string}} props */
function Auction({ lot, view, currency }) {
  const owner = lot.owner === view.seat ? "Your" : `${view.seats[lot.owner]?.name}'s`;
  const bidder = lot.bidder === null ? null : lot.bidder === view.seat ? "you" : view.seats[lot.bidder]?.name;
  const terms = bidder
    ? `${formatMoney(lot.bid, currency)} from ${bidder}`
    : `from ${formatMoney(lot.least, currency)}`;
  return html`<${ForSale} card=${lot.card} view=${view} title="${owner} card" terms=${terms} />`;
}

/** @param {{card: string | null, view: View, title: string, terms?: string}} props */
function ForSale({ card, view, title, terms }) {
  return html`
    <div class="for-sale">
      <${Card} key=${card} card=${card} wild=${card !== null && view.wild.includes(card)} />
      <p><b>${title}</b>${terms && html`<span>${terms}</span>`}</p>
    </div>
  `;
}
