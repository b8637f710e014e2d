/** A finished tournament: everyone's place, and what he won. */

import { Net } from "../shared/chips.js";
import { formatMoney } from "../shared/money.js";
import { classes, html } from "../shared/ui.js";
import { listed } from "../shared/words.js";
import { storyOf } from "./scoreboard.js";
import { ordinal } from "./words.js";

/** @param {{board: import("../generated/wire.js").Scoreboard, currency: string, size?: "phone" | "tv"}} props */
export function Result({ board, currency, size = "phone" }) {
  const winners = board.entrants.filter(({ place }) => place === 1).map(({ name }) => name);
  return html`
    <div class=${classes("result stack", size === "tv" && "large")}>
      <p class="champion">${listed(winners)} ${winners.length === 1 ? "wins" : "win"}${board.by_deal && ", by a deal"}</p>
      <table>
        <thead>
          <tr><th scope="col">Place</th><th scope="col">Player</th><th scope="col" class="number">Prize</th><th scope="col"
            class="number">Net</th></tr>
        </thead>
        <tbody>
          ${board.entrants.map((entrant) => html`
            <tr>
              <td>${entrant.place && ordinal(entrant.place)}</td>
              <th scope="row">${entrant.name} <small class="muted">${storyOf(entrant, currency)}</small></th>
              <td class="number">${entrant.prize > 0 && formatMoney(entrant.prize, currency)}</td>
              <td class="number"><${Net} cents=${entrant.prize + entrant.bounties - entrant.paid} currency=${currency} /></td>
            </tr>
          `)}
        </tbody>
      </table>
    </div>
  `;
}
