/** A sentence from the server, with each card in it ("K♥") drawn in its suit's colour and named for screen readers. */

import { RANKS, SUIT_SIGNS, SUITS } from "../generated/constants.js";
import { cardName, rankText } from "./card.js";
import { html } from "./ui.js";

const RANK = `(?:${RANKS.map(rankText).join("|")})`;
const CARD = new RegExp(`(${RANK}[${SUIT_SIGNS}])`);
const RANKS_IN_A_ROW = new RegExp(`((?:\\b${RANK}-)+${RANK}\\b)`);
const NOT_AS_EMOJI = "\ufe0e";

/** @param {{text: string}} props */
export function Prose({ text }) {
  return text.split(CARD).map((part, index) => {
    if (index % 2 === 0) return keepRanksTogether(part);
    const suit = SUITS[SUIT_SIGNS.indexOf(part.slice(-1))];
    const card = part.slice(0, -1).replace("10", "T") + suit;
    return html`<span class="card-word suit-${suit}" role="img"
      aria-label=${cardName(card)}>${part + NOT_AS_EMOJI}</span>`;
  });
}

/**
 * A low such as 6-4-3-2-A must not be broken at its hyphens.
 * @param {string} text
 */
function keepRanksTogether(text) {
  return text.split(RANKS_IN_A_ROW).map((part, index) => (index % 2 ? html`<span class="unbroken">${part}</span>` : part));
}
