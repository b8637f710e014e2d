/** Asking before a late entry, a rebuy or an add-on is paid for. */

import { Sheet } from "../../shared/sheet.js";
import { html, useEffect, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { Countdown } from "../time.js";
import { bargain, entrantOf, offerTo } from "./entrants.js";

/** @param {{onClose: () => void}} props */
export function Purchase({ onClose }) {
  const context = useTable();
  const { table, you, money, tell } = context;
  const { tournament } = table;
  const current = offerTo(tournament, you.player);
  // The sheet is for one purchase, so that a second tap cannot make the next.
  const [offer] = useState(current);
  const stands = offer !== null && JSON.stringify(offer.command) === JSON.stringify(current?.command);
  useEffect(() => {
    if (!stands) onClose();
  }, [stands]);
  if (!offer) return null;

  const paid = entrantOf(tournament, you.player)?.paid;
  const deadline = tournament?.deciding.includes(you.player ?? -1) ? tournament.decide_by : null;
  const footer = html`
    <button type="button" class="button" onClick=${onClose}>Not now</button>
    <button type="button" class="button primary" disabled=${!stands}
      onClick=${() => tell(offer.command)}>${offer.name}${offer.price > 0 && ` for ${money(offer.price)}`}</button>
  `;
  return html`
    <${Sheet} title="${offer.name}${you.shared.length > 0 ? `, ${you.name}` : ""}?" onClose=${onClose} footer=${footer}>
      <div class="stack">
        <p><b>${bargain(offer, table.currency)}</b>${offer.bounty > 0 && `, of which ${money(offer.bounty)} is the bounty on your head`}.
          ${table.phase === "playing" && " They play from the next hand."}</p>
        ${paid ? html`<p class="muted">You have paid ${money(paid)} so far.</p>` : null}
        ${deadline !== null && html`<p class="muted"><${Countdown} deadline=${deadline} snapshot=${context} label="The table waits for" /></p>`}
      </div>
    <//>
  `;
}
