/** The middle of the felt: the board, the pot, and a card that is on offer or at auction. */

import { Board } from "../shared/board.js";
import { Card } from "../shared/card.js";
import { Chips } from "../shared/chips.js";
import { formatMoney } from "../shared/money.js";
import { html } from "../shared/ui.js";
import { Terms } from "./series.js";
/** @import { Lot, Settlement, View } from "../generated/wire.js" */

/**
 * A lone shared card lies beside the pot, so that the seats need not move when a short deck brings one.
 * @param {View} view
 */
export function hasBoard(view) {
  return view.board.length > 1;
}

/** @param {{view: View, currency: string, lit: readonly string[]}} props */
export function Middle({ view, currency, lit }) {
  const pot = view.settlement ? settledPot(view.settlement) : view.pot;
  const board = html`<${Board} layout=${view.layout} boards=${view.boards} cards=${view.board} laid=${view.laid}
    wild=${view.wild} lit=${lit} />`;
  return html`
    ${hasBoard(view) && board}
    <div class="kitty">
      ${view.board.length === 1 && board}
      ${view.offer && html`<${ForSale} card=${view.offer} view=${view} title="On offer" />`}
      ${view.lot && html`<${Auction} lot=${view.lot} view=${view} currency=${currency} />`}
      ${
        view.pots.length > 0
          ? html`<${Pots} view=${view} currency=${currency} />`
          : html`<p class="pot"><span>Pot</span> <${Chips} cents=${pot} currency=${currency} /></p>`
      }
    </div>
    ${view.wild_news && html`<${WildNews} news=${view.wild_news} />`}
    <${Terms} view=${view} currency=${currency} />
    ${view.announcement && html`<p class="cry" key=${view.announcement} aria-hidden="true">${view.announcement}</p>`}
  `;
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
