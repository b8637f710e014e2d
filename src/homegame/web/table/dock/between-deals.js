/** The buttons that only a game of several deals has. */

import { html } from "../../shared/ui.js";
import { useTable } from "../context.js";

/** For someone who has read a deal's result before its time is up. */
export function GoOn() {
  const { skipBeat } = useTable();
  return html`<button type="button" class="button primary" data-go-on onClick=${skipBeat}>Go on</button>`;
}

/** For someone who cannot cover a match. */
export function BuyToGoIn() {
  const { open } = useTable();
  return html`<button type="button" class="button primary" onClick=${() => open("rebuy")}>Buy chips</button>`;
}
