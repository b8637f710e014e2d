/** Waiting, for so long and no longer. */

import { useEffect, useState } from "./ui.js";

/**
 * Whether this component has been on the screen for so many seconds.
 * @param {number} seconds
 */
export function useWaited(seconds) {
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), seconds * 1000);
    return () => clearTimeout(timer);
  }, [seconds]);
  return waited;
}
