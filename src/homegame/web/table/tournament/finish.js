/** What takes the felt's place once a tournament is over: its result, and who pays whom. */

import { useApi } from "../../shared/api.js";
import { Pending } from "../../shared/controls.js";
import { Payments } from "../../shared/ledger.js";
import { html, useRef } from "../../shared/ui.js";
import { Result } from "../../tournament/result.js";
/** @import { Ledger, Public, TableTournament } from "../../generated/wire.js" */

/** @param {{table: Public, tournament: TableTournament, online: boolean, size?: "phone" | "tv"}} props */
export function Finish({ table, tournament, online, size }) {
  const { data, error } = useApi("/api/table/ledger", `${online} ${table.announcements.at(-1)?.number}`);
  // The last one stays up when the host shuts the laptop, which is just when people are paying.
  const kept = useRef(/** @type {Ledger | null} */ (null));
  const ledger = (kept.current = data ?? kept.current);
  return html`
    <section class="finish panel paper" tabindex="0" aria-label="The result" style=${{ "--rows": tournament.board.entrants.length }}>
      <${Result} board=${tournament.board} currency=${table.currency} size=${size} />
      ${ledger ? html`<${Payments} ledger=${ledger} heading="If the night ended now" />` : html`<${Pending} error=${error} />`}
    </section>
  `;
}
