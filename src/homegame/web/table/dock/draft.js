/** An answer as it is being put together. The hand's cards and the buttons share it. */

import { useState } from "../../shared/ui.js";
/** @import { Decision, Pick } from "../../generated/wire.js" */

/**
 * @typedef {object} Draft
 * @property {string} key Tells this decision from every other of the night.
 * @property {Pick | undefined} pick The cards that may be tapped.
 * @property {string[]} cards Those that have been, in order.
 * @property {(card: string) => void} toggle
 */

/**
 * @param {number} hand
 * @param {Decision | null} decision
 * @returns {Draft}
 */
export function useDraft(hand, decision) {
  const key = `${hand} ${decision?.number}`;
  const picks = (decision?.choices ?? []).flatMap((choice) => choice.cards ?? []);
  const pick = picks[0] && { ...picks[0], most: Math.max(...picks.map(({ most }) => most)) };
  const [kept, keep] = useState({ key: "", cards: /** @type {string[]} */ ([]) });
  const nothingToChoose = pick && !pick.ordered && pick.among.length === pick.least;
  const cards = kept.key === key ? kept.cards : nothingToChoose ? pick.among : [];
  const toggle = (/** @type {string} */ card) => {
    if (!pick) return;
    if (cards.includes(card)) keep({ key, cards: cards.filter((each) => each !== card) });
    else if (cards.length < pick.most) keep({ key, cards: [...cards, card] });
    else if (!pick.ordered) keep({ key, cards: [...cards.slice(1), card] });
  };
  return { key, pick, cards, toggle };
}
