/** Telling what is new in a numbered list of messages from what was there when the page opened. */

import { useEffect, useRef, useState } from "../shared/ui.js";
/** @import { Message } from "../generated/wire.js" */

/**
 * The messages that came in the last few seconds.
 * @param {readonly Message[]} messages
 * @param {number} seconds
 */
export function useFresh(messages, seconds) {
  const latest = messages.at(-1)?.number ?? 0;
  const seen = useRef(latest);
  const [staleUpTo, setStaleUpTo] = useState(latest);
  useEffect(() => {
    if (latest > seen.current) setTimeout(() => setStaleUpTo(latest), seconds * 1000);
    seen.current = latest;
  }, [latest]);
  return messages.filter(({ number }) => number > staleUpTo);
}
