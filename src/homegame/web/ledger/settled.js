/** Who pays whom once every stack is counted, and the night's way into the standings. */

import { api, messageOf } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { Icon } from "../shared/icons.js";
import { LedgerView } from "../shared/ledger.js";
import { shareText } from "../shared/sharing.js";
import { Confirm } from "../shared/sheet.js";
import { toast } from "../shared/toast.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { toFragment } from "./tally.js";

const TYPING_PAUSE_MS = 250;

/**
 * @param {object} props
 * @param {import("./tally.js").Tally} props.tally
 * @param {ReturnType<typeof import("./tally.js").nightOf>} props.night
 * @param {{owner: boolean, address: string}} props.server
 * @param {(saved: number | null) => void} props.onSaved
 */
export function Settled({ tally, night, server, onSaved }) {
  const { settled, error, fresh } = useSettled(JSON.stringify(night));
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
      <p class="muted hint">Only the host can save a night to the standings. This link opens it on the host's computer.</p>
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

/**
 * The server's reckoning. The last one stays, not `fresh`, while somebody is typing.
 * @param {string} night As JSON, so that the same figures are asked about once.
 */
function useSettled(night) {
  const [result, setResult] = useState({ night: "", settled: /** @type {any} */ (null), error: "" });
  useEffect(() => {
    const stop = new AbortController();
    const ask = () =>
      api("/api/chips", { body: JSON.parse(night), signal: stop.signal }).then(
        (settled) => setResult({ night, settled, error: "" }),
        (error) => stop.signal.aborted || setResult({ night, settled: null, error: messageOf(error) }),
      );
    const pause = setTimeout(ask, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(pause);
      stop.abort();
    };
  }, [night]);
  return { ...result, fresh: result.night === night };
}
