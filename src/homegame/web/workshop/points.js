/** What cards count, where a side of the pot is won on points. */

import { entries } from "../form/entries.js";
import { GAME } from "../generated/game-form.js";
import { RANK_WORDS, SINGLE_CARDS, cardOrRankName, rankName } from "./cards.js";
/** @import { Choices } from "../form/fields.js" */

/**
 * 0.5 for "½", [1, 11] for "1 or 11". What cannot be read goes to the server as it is, to be told so.
 * @param {string} typed
 */
function readPoints(typed) {
  const words = typed
    .replaceAll("½", ".5")
    .replaceAll("−", "-")
    .replace(/,(?=5\b)/g, ".")
    .split(/\s*(?:or|[,;/\s])\s*/i)
    .filter(Boolean);
  const points = words.map(Number);
  return points.length === 0 || !points.every(Number.isFinite) ? typed : points.length > 1 ? points : points[0];
}

export const POINTS = entries({
  entry: { short: true, read: readPoints, show: (/** @type {unknown} */ worth) => [worth].flat().join(" or ") },
  when: ({ pot }) => Object.entries(GAME.pot.fields).some(([side, { kinds }]) => kinds[pot?.[side]?.by]?.counted),
  adding: "Give points to",
  names: () => [...RANK_WORDS.map((each) => /** @type {Choices[0]} */ ([each, rankName(each)])), ...SINGLE_CARDS],
  start: () => 0,
  title: cardOrRankName,
});
