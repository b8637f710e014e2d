/** Where the club's link leads: on to tonight's table, or to word that none is open and to the last night. */

import { RecapPicture } from "../recap/recap.js";
import { apiText, useApi } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { keepClub, linkedClub } from "../shared/credentials.js";
import { LedgerView } from "../shared/ledger.js";
import { settleIn } from "../shared/lodging.js";
import { NewNight, OpenTables, tablePage, useTonight } from "../shared/open-tables.js";
import { Page } from "../shared/shell.js";
import { html, mount, useLayoutEffect, useRef } from "../shared/ui.js";
import { formatDay } from "../shared/words.js";
/** @import { NightSummary, Tonight } from "../generated/wire.js" */

function Club() {
  const { tonight, error } = useTonight();
  const admitted = linkedClub ? tonight?.link?.key === linkedClub : tonight?.member;
  // Only on arrival does the page move on by itself, and never from under somebody who is reading it.
  const atFirst = useRef(tonight);
  atFirst.current ??= tonight;
  const only = admitted && atFirst.current?.tables.length === 1 ? atFirst.current.tables[0] : null;
  useLayoutEffect(() => {
    if (admitted && linkedClub) keepClub(linkedClub);
    if (only) location.replace(tablePage(only.links));
  }, [admitted, only]);
  if (!tonight || only) return html`<main class="page"><${Pending} error=${error} /></main>`;
  return admitted ? html`<${Welcome} tonight=${tonight} />` : html`<${Refusal} />`;
}

/** @param {{tonight: Tonight}} props */
function Welcome({ tonight: { owner, title, tables } }) {
  const lead = tables.length ? "Choose a table." : "No table is open. When one opens, it will show here.";
  return html`
    <${Page} title=${title ?? "Poker night"} lead=${lead}>
      <${OpenTables} tables=${tables} />
      ${owner && tables.length === 0 && html`<${NewNight} />`}
      <${LastNight} />
    <//>
  `;
}

function LastNight() {
  /** @type {NightSummary[]} */
  const nights = useApi("/api/nights").data?.nights ?? [];
  const last = nights.find(({ ended, kind, hands }) => ended && kind !== "practice" && (hands > 0 || kind !== "table"));
  const url = last ? `/api/nights/${last.night}` : null;
  const ledger = useApi(url);
  const text = useApi(url && `${url}/ledger.txt`, 0, apiText);
  const csv = useApi(url && `${url}/ledger.csv`, 0, apiText);
  const recap = useApi(url && `${url}/recap`);
  if (!last) return null;
  return html`
    <h2>Last time: ${formatDay(last.day, true)}</h2>
    <div class="panel paper">
      ${ledger.data
        ? html`<${LedgerView} ledger=${ledger.data} text=${text.data} csv=${csv.data} />`
        : html`<${Pending} error=${ledger.error} />`}
    </div>
    <${RecapPicture} ...${recap} />
    <a class="button" href="/nights">Standings</a>
  `;
}

function Refusal() {
  return html`
    <${Page} title="This link does not open a table">
      <p role="alert">The host may have replaced it, or a part of it may be missing. Ask him for the new one.</p>
      <a class="button primary" href="/">Join with a code</a>
    <//>
  `;
}

addEventListener("hashchange", () => location.reload());
void settleIn(() => mount(html`<${Club} />`));
