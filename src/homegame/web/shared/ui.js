/** Preact with htm templates. Every component imports them from here. */

import htm from "../vendor/htm.js";
import { h, render } from "../vendor/preact.js";
import { followHistory } from "./history.js";
import { guardTaps } from "./taps.js";

export { createContext } from "../vendor/preact.js";
export {
  useContext,
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
} from "../vendor/hooks.js";

/** @typedef {import("../vendor/preact.js").ComponentChildren} Children */

export const html = htm.bind(h);

/**
 * Draw a page into its `#app` element.
 * @param {Children} page
 */
export function mount(page) {
  guardTaps();
  followHistory();
  render(page, /** @type {HTMLElement} */ (document.getElementById("app")));
}

/**
 * A class attribute from the names that apply: `classes("seat", folded && "folded")`.
 * @param {unknown[]} names
 */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * What is now in the field that an input or change event came from.
 * @param {Event} event
 */
export function typed(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget).value;
}

/**
 * A submit handler that keeps the browser on the page.
 * @param {() => unknown} action
 */
export function submitting(action) {
  return (/** @type {Event} */ event) => {
    event.preventDefault();
    action();
  };
}
