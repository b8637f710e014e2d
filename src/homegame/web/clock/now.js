/** Drawing a clock again as time passes. */

import { useEffect, useReducer } from "../shared/ui.js";

const REDRAW_MS = 250;

/** The time of day. The caller is drawn again several times a second, and at once on waking. */
export function useNow() {
  const [, redraw] = useReducer((/** @type {number} */ count) => count + 1, 0);
  useEffect(() => {
    const ticking = setInterval(redraw, REDRAW_MS);
    document.addEventListener("visibilitychange", redraw);
    return () => {
      clearInterval(ticking);
      document.removeEventListener("visibilitychange", redraw);
    };
  }, []);
  return Date.now();
}
