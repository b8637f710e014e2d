/** The table's clock, carried on between snapshots. */

import { html, useEffect, useReducer } from "../shared/ui.js";

/** @typedef {{now: number, receivedAt: number, table: {paused: string | null}}} Timed */

/**
 * The time on the table's clock, in seconds. The caller is drawn again every second.
 * @param {Timed} snapshot
 */
export function useTableTime({ now, receivedAt, table }) {
  const [, redraw] = useReducer((/** @type {number} */ count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(redraw, 1000);
    return () => clearInterval(timer);
  }, []);
  return table.paused ? now : now + (Date.now() - receivedAt) / 1000;
}

/**
 * The time left before a deadline, as `0:27`.
 * @param {{deadline: number, snapshot: Timed, within?: number, label?: string}} props
 *   Nothing shows until it is `within` so many seconds.
 */
export function Countdown({ deadline, snapshot, within = Infinity, label = "" }) {
  const left = Math.max(0, Math.ceil(deadline - useTableTime(snapshot)));
  if (left > within) return null;
  return html`<span class="countdown"
    role="timer">${label} ${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}</span>`;
}
