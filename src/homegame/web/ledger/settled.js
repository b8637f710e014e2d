/** Who pays whom once every stack is counted, and the night's way into the standings. */

import { usePosted } from "../kitchen/posted.js";
import { api, messageOf } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { Icon } from "../shared/icons.js";
import { LedgerView } from "../shared/ledger.js";
import { shareText } from "../shared/sharing.js";
import { Confirm } from "../shared/sheet.js";
import { toast } from "../shared/toast.js";
import { html, useState } from "../shared/ui.js";
import { toFragment } from "./tally.js";

/**
 * @param {object} props
 * @param {import("./tally.js").Tally} props.tally
 * @param {ReturnType<typeof import("./tally.js").nightOf>} props.night
 * @param {{owner: boolean, address: string}} props.server
 * @param {(saved: number | null) => void} props.onSaved
 */
export function Settled({ tally, night, server, onSaved }) {
  const { data: settled, error, fresh } = usePosted("/api/chips", night);
  const [asking, setAsking] = useState(false);
  if (!settled) return html`<${Pending} error=${error} />`;

  const complain = (/** @type {unknown} */ refusal) => toast(messageOf(refusal), "error");
  const save = () => api("/api/nights", { body: { ...night, id: tally.id } }).then((ledger) => onSaved(ledger.night), complain);
  const reopen = () =>
    api(`/api/nights/${tally.saved}`, { method: "DELETE" }).then(
      () => onSaved(null),
      (refusal) => (refusal.code === "not-found" ? onSaved(null) : complain(refusal)),
    );
  const saving = () => {
    if (tally.saved !== null) {
      return html`
        <p class="notice" role="status">Saved. It now counts in <a href="/nights">the standings</a>.</p>
        <button type="button" class="button" onClick=${reopen}><${Icon} name="pencil" />Take it back to correct it</button>
      `;
    }
    if (server.owner) {
      return html`
        <button type="button" class="button primary" disabled=${!fresh} onClick=${() => (settled.ledger.warning ? setAsking(true) : save())}>
          Save to the standings
        </button>
      `;
    }
    return html`
      <p class="muted hint">
        Only the host can save a night to the standings.
        ${settled.host_address !== location.origin &&
        html` On the host's own computer, <a href="${settled.host_address}/ledger#${toFragment(tally)}">open it as the host</a>.`}
      </p>
      <button type="button" class="button" onClick=${() => shareText(`${server.address}/ledger#${toFragment(tally)}`)}>
        <${Icon} name="share" />Send to the host
      </button>
    `;
  };
  return html`
    <section class="panel paper stack" aria-label="Settling up" aria-busy=${!fresh}>
      <${LedgerView} ledger=${settled.ledger} text=${fresh && settled.text} csv=${fresh && settled.csv} />
    </section>
    ${saving()}
    ${asking && html`<${Confirm} title="The chips do not add up" yes="Save anyway" onYes=${save} onClose=${() => setAsking(false)}>${settled.ledger.warning}<//>`}
  `;
}
