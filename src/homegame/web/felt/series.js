/** What the felt adds in a game of several deals: who is in, lives and legs, what a loser pays, and the ghost. */

import { CHIPS } from "../generated/constants.js";
import { CardRow } from "../shared/card.js";
import { formatMoney } from "../shared/money.js";
import { classes, html } from "../shared/ui.js";
/** @import { Series, View } from "../generated/wire.js" */

/**
 * Whether a player has too few chips to go in, as in a tournament nobody has.
 * @param {View | null} view
 * @param {number | null} index
 * @param {string} currency
 */
export function isShort(view, index, currency) {
  if (currency === CHIPS) return false;
  const seat = view?.seats[index ?? -1];
  return Boolean(seat && view?.series && !view.settlement && !seat.went && seat.stack < view.series.match);
}

/**
 * Where a player stands in this deal, in place of his last deed; null if there is nothing to say.
 * @param {View | null} view
 * @param {number | null} index
 * @param {string} currency
 */
export function standingOf(view, index, currency) {
  const went = view?.seats[index ?? -1]?.went;
  if (went) return html`<span class="went ${went}">${went === "in" ? "In" : "Out"}</span>`;
  if (view?.series?.lives[index ?? -1] === 0) return html`<span class="deed">Out</span>`;
  return isShort(view, index, currency) ? html`<span class="deed">Short</span>` : null;
}

/**
 * A player's lives or legs, with an empty place for each that he lacks.
 * @param {{series: Series, index: number}} props
 */
export function Marks({ series: { lives, legs, full, result }, index }) {
  const count = lives[index] ?? legs[index];
  if (count === undefined) return null;
  const kind = lives.length > 0 ? "lives" : "legs";
  const justLost = kind === "lives" && result?.losers?.includes(index);
  return html`
    <span class="marks ${kind}" role="img" aria-label="${count} of ${full} ${kind}">
      ${Array.from({ length: full }, (_, place) =>
        html`<i class=${classes(place < count && "held", justLost && place === count && "lost")}></i>`)}
    </span>
  `;
}

/** Under the pot: what is being played for. @param {{view: View, currency: string}} props */
export function Terms({ view: { series, settlement, for_low }, currency }) {
  if (for_low) return html`<p class="terms"><b>Nobody opened: lowest hand wins</b></p>`;
  if (!series) return null;
  if (series.ghost.length > 0) {
    return html`<div class="ghost"><span>Ghost</span><${CardRow} cards=${series.ghost} /></div>`;
  }
  const { deal, match, legs, lives, full, result } = series;
  const playing = !settlement && !result;
  return html`
    <p class="terms">
      ${playing && match > 0 && html`<b>A loser pays ${formatMoney(match, currency)}</b>`}
      ${playing && legs.length > 0 && html`<span>${full} ${full > 1 ? "legs win" : "leg wins"} the pot</span>`}
      ${playing && lives.length > 0 && html`<span>Last one alive wins</span>`}
      <span>Deal ${deal}</span>
    </p>
  `;
}
