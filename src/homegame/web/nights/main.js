/** Past nights, played at a table or with real chips, and the standings over all of them. */

import { useApi } from "../shared/api.js";
import { Net } from "../shared/chips.js";
import { Pending } from "../shared/controls.js";
import { Icon } from "../shared/icons.js";
import { Page } from "../shared/shell.js";
import { html, mount, useState } from "../shared/ui.js";
import { counted, formatDay, listed } from "../shared/words.js";
import { Import } from "./imports.js";
import { NightSheet } from "./night.js";
import { People } from "./people.js";
import { Seasons } from "./standings.js";
import { Tabs } from "./tab.js";
/** @import { NightSummary as Night } from "../generated/wire.js" */

const AT_FIRST = 12;

function Nights() {
  const [version, setVersion] = useState(0);
  const { data, error } = useApi("/api/nights", version);
  const server = useApi("/api/server").data;
  const look = () => setVersion((count) => count + 1);
  const importing = server?.owner && html`<${Import} onChange=${look} />`;
  const content = () => {
    if (error && server && !server.owner && server.tables.length === 0) return html`<${Locked} />`;
    if (!data) return html`<${Pending} error=${error} />`;
    const nights = data.nights.filter((/** @type {Night} */ { kind }) => kind !== "practice");
    if (nights.length === 0) return html`<${Tabs} version=${version} /><${Empty}>${importing}<//>`;
    return html`
      <div class="books">
        <div class="stack">
          <${Tabs} version=${version} />
          <${Seasons} version=${version} />
          ${server?.owner && html`<${People} version=${version} onChange=${look} />`}
          ${importing}
        </div>
        <${NightList} nights=${nights} owner=${Boolean(server?.owner)} onChange=${look} />
      </div>
    `;
  };
  return html`<${Page} title="Past nights" wide>${content()}<//>`;
}

function Locked() {
  return html`
    <section class="panel stack blank">
      <${Icon} name="people" />
      <h2>For those who play here</h2>
      <p class="muted">Who won and lost is the group's own business. Join a table on this device, and this page opens.</p>
      <a class="button primary" href="/">Join a table</a>
    </section>
  `;
}

/** @param {{children: import("../shared/ui.js").Children}} props */
function Empty({ children }) {
  return html`
    <section class="panel stack blank">
      <${Icon} name="chart" />
      <h2>No nights yet</h2>
      <p class="muted">Every night at a table appears here, with who pays whom and the standings. So can a night with real chips, or one from a PokerNow ledger.</p>
      <a class="button primary" href="/ledger">Record a night with real chips</a>
      ${children}
    </section>
  `;
}

/** @param {{nights: Night[], owner: boolean, onChange: () => void}} props */
function NightList({ nights, owner, onChange }) {
  const [all, setAll] = useState(false);
  const [open, setOpen] = useState(/** @type {Night | null} */ (null));
  const draw = (/** @type {Night} */ night) => {
    const [winner, won = 0] = night.results[0] ?? [];
    const played = night.kind === "chips" ? "recorded" : `${counted(night.hands, "hand")}${night.ended ? "" : " so far"}`;
    return html`
      <li key=${night.night}>
        <button type="button" class="item" onClick=${() => setOpen(night)}>
          <span class="grow"><b>${night.title}</b><small>${formatDay(night.day, true)} · ${played}</small>
            ${night.champions.length > 0 && html`<small>Tournament won by ${listed([...new Set(night.champions)])}</small>`}</span>
          ${won > 0 && html`<span class="winner"><${Net} cents=${won} currency=${night.currency} /><small>${winner}</small></span>`}
          <${Icon} name="next" />
        </button>
      </li>
    `;
  };
  return html`
    <section class="stack">
      <h2>Night by night</h2>
      <ul class="plain">${(all ? nights : nights.slice(0, AT_FIRST)).map(draw)}</ul>
      ${!all && nights.length > AT_FIRST && html`<button type="button" class="button" onClick=${() => setAll(true)}>Show all ${nights.length}</button>`}
      <a class="button quiet" href="/ledger"><${Icon} name="plus" />Record a night with real chips</a>
    </section>
    ${open && html`<${NightSheet} night=${open} owner=${owner} onClose=${() => setOpen(null)} onChange=${onChange} />`}
  `;
}

mount(html`<${Nights} />`);
