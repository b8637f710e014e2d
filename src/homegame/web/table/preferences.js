/** One player's own settings, kept in his browser. */

import { recall, remember } from "../shared/storage.js";
import { useEffect, useState } from "../shared/ui.js";

const DEFAULTS = { sound: true, buzz: true, peek: false, fourColour: false, confirmFold: true };

/** @typedef {typeof DEFAULTS} Preferences */

/** @returns {[Preferences, (change: Partial<Preferences>) => void]} */
export function usePreferences() {
  const [preferences, setPreferences] = useState(() => ({ ...DEFAULTS, ...recall("preferences", {}) }));
  useEffect(() => {
    document.documentElement.classList.toggle("four-colour", preferences.fourColour);
  }, [preferences.fourColour]);
  const prefer = (/** @type {Partial<Preferences>} */ change) => {
    remember("preferences", { ...preferences, ...change });
    setPreferences({ ...preferences, ...change });
  };
  return [preferences, prefer];
}
