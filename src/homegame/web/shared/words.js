/** Small things that English needs. */

/**
 * `1 night`, `3 nights`.
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} words */
export function capital(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {string} words */
export function sentence(words) {
  return capital(words) + (/[.?]$/.test(words) ? "" : ".");
}

/**
 * A date in the reader's own order. It is a day on the calendar, so no time zone may move it.
 * @param {string} day As `2026-01-31`.
 */
export function formatDay(day, withYear = false) {
  return new Date(day).toLocaleDateString(undefined, { timeZone: "UTC", day: "numeric", month: "short", ...(withYear && { year: "numeric" }) });
}

/** `1, 2 and 3`. @param {unknown[]} words */
export function listed(words) {
  return new Intl.ListFormat("en-GB").format(words.map(String));
}
