/** What the felt adds where players cannot see their own cards: foreheads, whose turn it is to flip, and the hand to beat. */

import { html } from "../shared/ui.js";
import { capital } from "../shared/words.js";
/** @import { SeatView, View } from "../generated/wire.js" */

/**
 * A player's down cards by who may look at them: he himself, the other players, and nobody.
 * @param {SeatView} hand
 */
export function pilesOf({ down, forehead, unseen }) {
  const own = down.length - forehead - unseen;
  return { own: down.slice(0, own), forehead: down.slice(own, own + forehead), unseen: down.slice(own + forehead) };
}

/**
 * Whether the card at this place among his down cards is on his forehead.
 * @param {SeatView} hand
 * @param {number} place
 */
export function isOnForehead(hand, place) {
  const { own, forehead } = pilesOf(hand);
  return place >= own.length && place < own.length + forehead.length;
}

/**
 * Where a player stands while cards are flipped, in place of his last deed; null if there is nothing to say.
 * @param {View | null} view
 * @param {number | null} index
 */
export function placeInChase(view, index) {
  const hand = view?.seats[index ?? -1];
  if (!view || !hand || hand.folded || view.settlement) return null;
  if (view.chase?.flipper === index && !hand.spent) return html`<span class="deed">Turning</span>`;
  if (view.chase?.leader === index) return html`<span class="leads">Leads</span>`;
  return hand.spent ? html`<span class="deed">Ran out</span>` : null;
}

/** Under the pot: the hand to beat, or who sees the cards on foreheads. @param {{view: View}} props */
export function BlindTerms({ view }) {
  const { chase, seat, seats, settlement } = view;
  if (settlement) return null;
  if (chase?.best && chase.leader !== null) {
    const own = chase.leader === seat;
    const next = chase.next === seat ? "You turn" : `${seats[chase.next ?? -1]?.name} turns`;
    return html`
      <p class="to-beat" key=${chase.leader}>
        <span>${own ? "You lead with" : `To beat: ${seats[chase.leader]?.name}`}</span>
        <b>${capital(chase.best.name)}</b>
        ${chase.next !== null && html`<span>${next} next</span>`}
      </p>
    `;
  }
  if (!seats.some(({ forehead, down }) => forehead > 0 && down.includes(null))) return null;
  const who = seat === null ? "Only the players see the cards on foreheads" : "You see every forehead but your own";
  return html`<p class="terms">${who}</p>`;
}
