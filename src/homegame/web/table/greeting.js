/** Knowing a phone again on another night. What it remembers gives it a greeting, and no rights. */

import { api, useApi } from "../shared/api.js";
import { credentials } from "../shared/credentials.js";
import { recall, remember } from "../shared/storage.js";

/**
 * @param {number} night
 * @param {string} name
 */
export function rememberSitting(night, name) {
  remember("name", name);
  remember("sat", { night, seat: credentials().seat ?? "" });
}

/**
 * @param {boolean} wanted
 * @returns {import("../generated/wire.js").Greeting | null} Null while it is awaited.
 */
export function useGreeting(wanted) {
  const body = { ...recall("sat", {}), name: recall("name", "") };
  const { data, error } = useApi(wanted ? "/api/greeting" : null, null, (url, options) => api(url, { ...options, body }));
  return data ?? (wanted && !error ? null : { name: null, regulars: [] });
}
