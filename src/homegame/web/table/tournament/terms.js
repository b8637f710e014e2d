/** The deal that is on the table, as phones and the TV show it. */

import { Icon } from "../../shared/icons.js";
import { formatMoney } from "../../shared/money.js";
import { html } from "../../shared/ui.js";
import { DealTable } from "../../tournament/deal.js";
import { chipCount } from "../../tournament/words.js";
import { entrantOf, stacksOf } from "./entrants.js";
/** @import { DealOffer, DealTalks, TableTournament } from "../../generated/wire.js" */

/** @type {Record<DealOffer["split"], string>} */
export const SPLITS = { icm: "by ICM", chips: "by chips", own: "in chosen amounts" };

/**
 * Until something is offered, it shows what each stack is worth.
 * @param {{tournament: TableTournament, talks: DealTalks, currency: string}} props
 */
export function DealTerms({ tournament, talks: { players, prizes, icm, offer }, currency }) {
  const stacks = stacksOf(tournament);
  const row = (/** @type {number} */ player, /** @type {number} */ index) => html`
    <tr key=${player}>
      <th scope="row">${entrantOf(tournament, player)?.name} ${offer?.agreed.includes(player) &&
        html`<small class="agreed gain"><${Icon} name="check" />agrees</small>`}</th>
      <td class="number">${chipCount(stacks[player] ?? 0)}</td>
      <td class="number"><b>${formatMoney((offer?.amounts ?? icm)[index] ?? 0, currency)}</b></td>
    </tr>
  `;
  const shared = formatMoney(prizes, currency);
  return html`
    <div class="deal-terms stack">
      <p>${offer ? `The offer shares ${shared} ${SPLITS[offer.split]}.` : `No offer yet. This is ${shared} shared by ICM.`}
        ${tournament.board.bounty > 0 && " Everyone keeps his bounties, and the one on his own head."}</p>
      <${DealTable}>${players.map(row)}<//>
    </div>
  `;
}
