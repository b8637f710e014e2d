import { setAddress } from "../shared/history.js";
import { useState } from "../shared/ui.js";

/**
 * A page's settings, kept in its address so that a reload, the back button and a link all find them again.
 * @returns {[URLSearchParams, (name: string, value: string) => void]} An empty value removes a setting.
 */
export function useQuery() {
  const [query, setQuery] = useState(() => new URLSearchParams(location.search));
  const set = (/** @type {string} */ name, /** @type {string} */ value) => {
    const next = new URLSearchParams(query);
    if (value) next.set(name, value);
    else next.delete(name);
    setQuery(next);
    setAddress(next.toString() ? `?${next}` : location.pathname);
  };
  return [query, set];
}
