/** What anyone may see of a tournament with real chips, on a phone or on the TV. */

import { useSilenced } from "../../shared/alerts.js";
import { useApi } from "../../shared/api.js";
import { Pending } from "../../shared/controls.js";
import { LedgerView } from "../../shared/ledger.js";
import { html, useRef } from "../../shared/ui.js";
import { useLevelChime } from "../../tournament/chime.js";
import { Result } from "../../tournament/result.js";
import { Scoreboard } from "../../tournament/scoreboard.js";
import { useDeskTime } from "./desk.js";
/** @import { KitchenResult } from "../../generated/wire.js" */
/** @import { Props } from "./desk.js" */

/** @param {Props & {size?: "phone" | "tv"}} props */
export function Board({ desk, tournament: { board, currency }, size }) {
  return html`<${Scoreboard} board=${board} now=${useDeskTime(desk)} currency=${currency} paused=${desk.view.paused} size=${size} />`;
}

/**
 * It rings at each level and break. Until the browser allows that, it draws `children`.
 * @param {{tournament: Props["tournament"], children: import("../../shared/ui.js").Children}} props
 */
export function Chime({ tournament: { board }, children }) {
  useLevelChime(board, { sound: true, buzz: true });
  return useSilenced() && !board.over && children;
}

/**
 * The places, and who pays whom. That stays up when the host shuts the laptop, which is just when people are paying.
 * @param {Props & {size?: "phone" | "tv"}} props
 */
export function Ending({ desk, tournament: { board, currency }, size }) {
  const { data, error } = useApi("/api/clock/ledger", desk.view.version);
  const kept = useRef(/** @type {KitchenResult | null} */ (null));
  const result = (kept.current = data ?? kept.current);
  return html`
    <div class="desk-ending" style=${{ "--rows": board.entrants.length }}>
      <${Result} board=${board} currency=${currency} size=${size} />
      <section class="panel paper" aria-label="Settling up">
        ${result ? html`<${LedgerView} ...${result} />` : html`<${Pending} error=${error} />`}
      </section>
    </div>
  `;
}

/** @param {{desk: Props["desk"]}} props */
export function Trouble({ desk: { trouble } }) {
  if (!trouble) return null;
  const words = trouble.code === "unreachable" ? "The host's computer is not answering. This is how things last stood." : trouble.message;
  return html`<p class="notice error" role="alert">${words}</p>`;
}
