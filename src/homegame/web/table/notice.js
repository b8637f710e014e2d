/** What lies in the middle of the felt between hands. */

import { html } from "../shared/ui.js";

/** @param {{table: import("../generated/wire.js").Public}} props */
export function Notice({ table: { phase, game, settings, hand, why_left_out } }) {
  const called = phase === "reading" && game;
  return html`
    <p class="felt-notice">
      <span>${phase === "lobby" ? "Welcome to" : `Hand ${hand}`}</span>
      <b>${called ? game.name : phase === "calling" ? "Dealer's choice" : settings.title}</b>
      ${called && why_left_out && html`<small>${why_left_out}</small>`}
    </p>
  `;
}
