/** State that outlives the page: a reload, a closed tab, a phone that shut the browser to save memory. */

import { recall, remember } from "../shared/storage.js";
import { useEffect, useState } from "../shared/ui.js";

/**
 * Like `useState`, but stored at each change, and the same in every tab.
 * @template T
 * @param {string} key It ends in the version of what is stored.
 * @param {T} otherwise
 * @returns {[T, (value: T) => void]}
 */
export function useKept(key, otherwise) {
  const [value, setValue] = useState(() => recall(key, otherwise));
  useEffect(() => {
    const follow = () => setValue(recall(key, otherwise));
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);
  const keep = (/** @type {T} */ next) => {
    remember(key, next);
    setValue(next);
  };
  return [value, keep];
}
