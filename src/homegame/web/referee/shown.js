/** Every hand of a settled showdown: its cards, what it is worth on each side, and what it is paid. */

import { Board } from "../shared/board.js";
import { CardRow } from "../shared/card.js";
import { COINS, Chips, Coins } from "../shared/chips.js";
import { Prose } from "../shared/prose.js";
import { html } from "../shared/ui.js";
import { layoutOf, nameOf } from "./hand.js";
import { claimName } from "./hands.js";

/**
 * @param {object} props
 * @param {import("./hand.js").Hand} props.hand
 * @param {import("../generated/wire.js").RefereeForm} props.form
 * @param {import("../generated/wire.js").Settlement} props.settlement
 * @param {string} props.currency
 */
export function Shown({ hand, form, settlement, currency }) {
  const sides = /** @type {("high" | "low")[]} */ (Object.keys(form.sides));
  const draw = (/** @type {import("./hand.js").Player} */ { down, up, claim, folded }, /** @type {number} */ seat) => {
    const shown = settlement.hands?.find((other) => other.seat === seat);
    const wild = [...form.wild, ...sides.flatMap((side) => shown?.[side]?.wilds ?? []).map(([card]) => card)];
    const worth = sides.map((side) => `${sides.length > 1 ? `${claimName(form, side)}: ` : ""}${shown?.[side]?.name ?? "none"}`);
    const paid = settlement.payouts[seat] ?? 0;
    return html`
      <li class="stack">
        <p class="row">
          <b>${nameOf(hand, seat)}</b>
          ${folded ? html`<span class="tag">folded</span>` : claim && html`<span class="tag"><${Coins} count=${COINS[claim]} /> ${claimName(form, claim)}</span>`}
          ${paid > 0 && html`<${Chips} cents=${paid} currency=${currency} />`}
        </p>
        ${!folded && html`<div class="piles">${[down, up].map((pile) => html`<${CardRow} cards=${pile.filter(Boolean)} wild=${wild} />`)}</div>`}
        ${shown && html`<p class="worth muted hint"><${Prose} text=${worth.join(" · ")} /></p>`}
      </li>
    `;
  };
  return html`
    <section class="shown stack">
      <h3 class="eyebrow">The hands</h3>
      ${hand.board.some(Boolean) && html`<div class="felt middle-cloth"><${Board} layout=${layoutOf(hand, form)}
        boards=${form.boards} cards=${hand.board} wild=${form.wild} /></div>`}
      <ul class="plain" aria-label="The hands">${hand.players.map(draw)}</ul>
    </section>
  `;
}
