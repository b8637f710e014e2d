/** Who pays whom once every stack is counted, and the night's way into the standings. */

import { usePosted } from "../kitchen/posted.js";
import { api, messageOf, newRequestId } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { Icon } from "../shared/icons.js";
import { LedgerView } from "../shared/ledger.js";
import { shareText } from "../shared/sharing.js";
import { Confirm } from "../shared/sheet.js";
import { toast } from "../shared/toast.js";
import { html, useLayoutEffect, useMemo, useState } from "../shared/ui.js";
import { formatDay } from "../shared/words.js";
import { toFragment } from "./tally.js";

/**
 * @param {object} props
 * @param {import("./tally.js").Tally} props.tally
 * @param {ReturnType<typeof import("./tally.js").nightOf>} props.night
 * @param {{owner: boolean, address: string}} props.server
 * @param {number} props.looks When it changes, the server is asked again.
 * @param {(change: Partial<import("./tally.js").Tally>) => void} props.onChange
 */
export function Settled({ tally, night, server, looks, onChange }) {
  const { data: settled, error, fresh } = usePosted("/api/chips", { ...night, id: tally.id }, [tally.saved, looks]);
  const [doubted, setDoubted] = useState(/** @type {string | null} */ (null));
  const otherId = useMemo(newRequestId, [tally.id]);
  /** @type {import("../generated/wire.js").Recorded | null} */
  const recorded = settled?.saved;
  useLayoutEffect(() => {
    // The books have the last word: the night may have been deleted there, or saved from another device.
    const saved = recorded?.same ? recorded.night : null;
    if (settled && fresh && server.owner && saved !== tally.saved) onChange({ saved });
  }, [settled]);
  if (!settled) return html`<${Pending} error=${error} />`;

  const complain = (/** @type {unknown} */ refusal) => toast(messageOf(refusal), "error");
  const save = (/** @type {string} */ id) =>
    api("/api/nights", { body: { ...night, id } }).then((ledger) => onChange({ id, saved: ledger.night }), complain);
  const reopen = () =>
    api(`/api/nights/${tally.saved}`, { method: "DELETE" }).then(
      () => onChange({ saved: null }),
      (refusal) => (refusal.code === "not-found" ? onChange({ saved: null }) : complain(refusal)),
    );
  const saveAs = (/** @type {string} */ id, /** @type {string} */ label, look = "primary") => html`
    <button type="button" class="button ${look}" disabled=${!fresh} onClick=${() => (settled.ledger.warning ? setDoubted(id) : save(id))}>
      ${label}
    </button>
  `;
  const saving = () => {
    if (tally.saved !== null) {
      return html`
        <p class="notice" role="status">Saved. It now counts in <a href="/nights">the standings and the tab</a>.</p>
        <button type="button" class="button" onClick=${reopen}><${Icon} name="pencil" />Take it back to correct it</button>
      `;
    }
    if (recorded && !recorded.same) {
      return html`
        <p class="notice" role="status">This sheet is in the standings with other figures, as ${recorded.title}, ${formatDay(recorded.day, true)}.</p>
        ${saveAs(tally.id, "Correct that night")} ${saveAs(otherId, "Save as another night", "")}
      `;
    }
    if (server.owner) return saveAs(tally.id, "Save to the standings");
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
    ${doubted && html`<${Confirm} title="The chips do not add up" yes="Save anyway" onYes=${() => save(doubted)} onClose=${() => setDoubted(null)}>${settled.ledger.warning}<//>`}
  `;
}
