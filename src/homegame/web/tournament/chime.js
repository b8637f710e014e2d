/** The chime at a new level or a break. */

import { useAlert } from "../shared/alerts.js";
import { useRef } from "../shared/ui.js";

/** Longer than the two notes of a player's turn, so that nobody takes it for that. */
const FANFARE_HZ = [523, 659, 784, 1047, 784, 1047];

/**
 * It keeps quiet for the level that was already running when the page opened.
 * @param {import("../generated/wire.js").Scoreboard} board
 * @param {{sound: boolean, buzz: boolean}} preferences
 */
export function useLevelChime({ level, on_break, over }, preferences) {
  const moment = `${level.number} ${on_break}`;
  const first = useRef(moment);
  if (moment !== first.current) first.current = "";
  useAlert(first.current || over ? null : moment, preferences, FANFARE_HZ);
}
