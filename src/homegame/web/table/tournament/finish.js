/** What takes the felt's place once a tournament is over: its result, and who pays whom. */

import { useApi } from "../../shared/api.js";
import { Pending } from "../../shared/controls.js";
import { Icon } from "../../shared/icons.js";
import { Payments } from "../../shared/ledger.js";
import { html, useRef } from "../../shared/ui.js";
import { Result } from "../../tournament/result.js";
/** @import { Ledger, Public, TableTournament } from "../../generated/wire.js" */

const MOST_WITH_ROOM_BELOW = 4;

/** @param {{table: Public, tournament: TableTournament, online: boolean, size?: "phone" | "tv"}} props */
export function Finish({ table, tournament: { board }, online, size }) {
  const { data, error } = useApi("/api/table/ledger", `${online} ${table.announcements.at(-1)?.number}`);
  // The last one stays up when the host shuts the laptop, which is just when people are paying.
  const kept = useRef(/** @type {Ledger | null} */ (null));
  const ledger = (kept.current = data ?? kept.current);
  return html`
    <section class="finish panel paper" tabindex="0" aria-label="The result">
      <${Result} board=${board} currency=${table.currency} size=${size} />
      ${size !== "tv" && board.entrants.length > MOST_WITH_ROOM_BELOW &&
        html`<button type="button" class="button small primary" onClick=${toPayments}><${Icon} name="down" />Who pays whom</button>`}
      ${ledger ? html`<${Payments} ledger=${ledger} heading="If the night ended now" />` : html`<${Pending} error=${error} />`}
    </section>
  `;
}

/** @param {Event} event */
function toPayments(event) {
  /** @type {Element} */ (event.currentTarget).nextElementSibling?.scrollIntoView();
}
