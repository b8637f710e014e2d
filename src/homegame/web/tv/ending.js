/** The TV once the night is over: its recap, and who pays whom. */

import { usePicture } from "../recap/recap.js";
import { useApi } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { LedgerView } from "../shared/ledger.js";
import { html, useRef } from "../shared/ui.js";

/** @param {{snapshot: import("../generated/wire.js").Snapshot, online: boolean}} props */
export function Ending({ snapshot: { table, version }, online }) {
  // The last one stays up when the host shuts the laptop, which is just when people are paying.
  const { data, error } = useApi("/api/table/ledger", `${version} ${online}`);
  const kept = useRef(data);
  const ledger = (kept.current = data ?? kept.current);
  const picture = usePicture(useApi("/api/table/recap", `${version} ${online}`).data, true);
  return html`
    <main class="tv-ending" data-phase=${table.phase} style=${{ "--rows": ledger?.rows.length ?? 0 }}>
      ${picture && html`<img src=${picture.src} alt=${picture.alt} />`}
      <div class="stack">
        <h1>That's the night</h1>
        <div class="panel paper">${ledger ? html`<${LedgerView} ledger=${ledger} />` : html`<${Pending} error=${error} />`}</div>
      </div>
    </main>
  `;
}
