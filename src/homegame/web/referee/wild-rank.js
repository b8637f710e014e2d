/** The question that the referee asks where the cards cannot tell which rank went wild. */

import { RANKS } from "../generated/constants.js";
import { rankText } from "../shared/card.js";
import { html } from "../shared/ui.js";
import { NO_RANK } from "./hand.js";

/** @param {{rank: string, onChange: (rank: string) => void}} props */
export function WildRank({ rank, onChange }) {
  const button = (/** @type {string} */ each) => html`
    <button type="button" class="button small" aria-pressed=${each === rank} onClick=${() => onChange(each)}>
      ${each === NO_RANK ? "None" : rankText(each)}
    </button>
  `;
  return html`
    <div class="options" role="group" aria-labelledby="wild-rank">
      <p id="wild-rank"><b>Which rank has gone wild?</b> <small class="muted">Leave out any that always are.</small></p>
      <div class="ranks">${[...RANKS, NO_RANK].map(button)}</div>
    </div>
  `;
}
