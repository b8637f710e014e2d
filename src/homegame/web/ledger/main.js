/** The ledger of a night played with real chips. What is typed is kept in this browser until it is cleared. */

import { TITLE_LENGTH } from "../generated/constants.js";
import { useKept } from "../kitchen/kept.js";
import { KitchenPage } from "../kitchen/page.js";
import { Whereabouts } from "../kitchen/whereabouts.js";
import { messageOf, useApi } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { setAddress } from "../shared/history.js";
import { Confirm } from "../shared/sheet.js";
import { toast } from "../shared/toast.js";
import { html, mount, typed, useEffect, useLayoutEffect, useState } from "../shared/ui.js";
import { Counts } from "./counts.js";
import { Settled } from "./settled.js";
import { fromFragment, newTally, nightOf, upToDate, usedRows } from "./tally.js";
/** @import { Tally } from "./tally.js" */

function LedgerPage() {
  const [house, server] = [useApi("/api/house-rules"), useApi("/api/server")];
  return html`
    <${KitchenPage} title="Ledger">
      ${house.data && server.data
        ? html`<${Ledger} buyIn=${house.data.buy_in} currency=${house.data.currency} server=${server.data} />`
        : html`<${Pending} error=${house.error || server.error} />`}
    <//>
  `;
}

/** @param {{buyIn: number, currency: string, server: {owner: boolean, address: string}}} props */
function Ledger({ buyIn, currency, server }) {
  const [kept, setTally] = useKept("ledger.1", newTally(buyIn));
  const tally = upToDate(kept, buyIn, Date.now());
  const looks = useLooks();
  const [successor, propose] = useState(/** @type {Tally | null} */ (null));
  const used = usedRows(tally, buyIn);
  const replace = used.length > 0 && tally.saved === null ? propose : setTally;
  useLinkedTally(replace);

  const edit = (/** @type {Partial<Tally>} */ change) => setTally({ ...tally, ...change });
  const outcome = () => {
    try {
      const night = nightOf(tally, buyIn, currency);
      return html`<${Settled} tally=${tally} night=${night} server=${server} looks=${looks} onChange=${edit} />`;
    } catch (wanted) {
      return html`<p class="notice hint" role="status">${messageOf(wanted)}</p>`;
    }
  };
  const names = used.map(({ name }) => name);
  const saved = tally.saved !== null;
  return html`
    <${Whereabouts} saved=${saved}>${!saved && (server.owner ? "Save it once it is counted." : "Send it to the host, who can save it.")}<//>
    <fieldset class="stack" disabled=${saved} aria-label="The night">
      <div class="night-name">
        <input aria-label="Title" placeholder="Kitchen table" maxlength=${TITLE_LENGTH} value=${tally.title}
          onInput=${(/** @type {Event} */ event) => edit({ title: typed(event) })} />
        <input aria-label="Date" type="date" max="9999-12-31" value=${tally.day} onInput=${(/** @type {Event} */ event) => edit({ day: typed(event), dated: true })} />
      </div>
      <${Counts} tally=${tally} buyIn=${buyIn} currency=${currency} onChange=${(/** @type {Tally["rows"]} */ rows) => edit({ rows })} />
    </fieldset>
    ${outcome()}
    ${used.length > 0 && html`<button type="button" class="button quiet" onClick=${() => replace(newTally(buyIn, names))}>Start a new night</button>`}
    ${successor &&
    html`
      <${Confirm} title="Replace this night?" yes="Replace it" onYes=${() => setTally(successor)} onClose=${() => propose(null)}>
        The figures that are written here have not been saved to the standings, and will be gone.
      <//>
    `}
  `;
}

/** How often the page has come back into view. Meanwhile the day, or the standings, may have changed. */
function useLooks() {
  const [looks, setLooks] = useState(0);
  useEffect(() => {
    const look = () => document.hidden || setLooks((count) => count + 1);
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
  return looks;
}

/**
 * Take a night that somebody sent as a link. It leaves the address, so that a reload keeps any corrections.
 * @param {(tally: Tally) => void} onArrival
 */
function useLinkedTally(onArrival) {
  // A plain effect runs a frame late, and until then the old listener would replace figures without asking.
  useLayoutEffect(() => {
    const take = () => {
      const fragment = location.hash;
      if (!fragment) return;
      setAddress(location.pathname);
      try {
        const linked = fromFragment(fragment);
        if (linked) onArrival(linked);
      } catch (error) {
        toast(messageOf(error), "error");
      }
    };
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  });
}

mount(html`<${LedgerPage} />`);
