import { RANKS } from "../generated/constants.js";
import { rankText } from "../shared/card.js";

/**
 * What everyone knows to be wild, as "Wild: 3, 9, joker"; empty if nothing is.
 * @param {import("../generated/wire.js").View | null} view
 */
export function wildLine(view) {
  const ranks = (view?.wild_ranks ?? []).map((rank) => rankText(RANKS[rank] ?? ""));
  if (view?.jokers) ranks.push(view.jokers === "bug" ? "the bug" : "joker");
  return ranks.length > 0 ? `Wild: ${ranks.join(", ")}` : "";
}
