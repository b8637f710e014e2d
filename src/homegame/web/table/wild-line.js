import { RANKS } from "../generated/constants.js";
import { rankText } from "../shared/card.js";

/**
 * The ranks that everyone knows to be wild, as "Wild: 3, 9"; empty if there are none.
 * @param {import("../generated/wire.js").View | null} view
 */
export function wildLine(view) {
  const ranks = (view?.wild_ranks ?? []).map((rank) => rankText(RANKS[rank] ?? ""));
  return ranks.length > 0 ? `Wild: ${ranks.join(", ")}` : "";
}
