/** A tournament's clock, on the table's own. */

import { useTableTime } from "../time.js";
/** @import { Public, Scoreboard } from "../../generated/wire.js" */

/**
 * The time to draw a board at. It stands still until the tournament has begun.
 * @param {import("../time.js").Timed} snapshot
 * @param {Scoreboard} board
 */
export function useLevelTime(snapshot, board) {
  const now = useTableTime(snapshot);
  return board.begun ? now : snapshot.now;
}

/**
 * A break is given whole, so its time counts only once the hand is over.
 * @param {Public} table
 */
export function isBreakDue({ tournament, phase }) {
  return Boolean(tournament?.board.on_break) && phase === "playing";
}
