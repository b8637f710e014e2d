/** A guard against taps that were meant for the buttons that were there a moment ago. */

import { useMemo } from "../../shared/ui.js";

const SETTLING_MS = 350;

/**
 * A handler for the capture phase, which swallows taps for a moment after the buttons change. Keys are not held up.
 * @param {string} buttons Changes whenever the buttons do.
 */
export function useSteady(buttons) {
  const shownAt = useMemo(() => performance.now(), [buttons]);
  return (/** @type {MouseEvent} */ event) => {
    if (event.detail === 0 || performance.now() - shownAt >= SETTLING_MS) return;
    event.preventDefault();
    event.stopPropagation();
  };
}
