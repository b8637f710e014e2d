import { html } from "../../shared/ui.js";

/**
 * One of the dock's buttons.
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {boolean} [main]
 */
export function action(label, onClick, main = true) {
  return html`<button key=${label} type="button" class=${main ? "button primary" : "button"}
    onClick=${onClick}>${label}</button>`;
}
