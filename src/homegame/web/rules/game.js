/** One game: its rules card, how to deal it, a hand to step through, and what usually wins. */

import { Replay } from "../felt/replay.js";
import { gameUrl } from "../kitchen/games.js";
import { toFragment } from "../referee/link.js";
import { newHand } from "../referee/hand.js";
import { useApi } from "../shared/api.js";
import { Board } from "../shared/board.js";
import { BarChart, formatShare } from "../shared/chart.js";
import { Pending, Segmented, Stepper } from "../shared/controls.js";
import { Icon } from "../shared/icons.js";
import { OptionsForm } from "../shared/options.js";
import { RulesCard } from "../shared/rules-card.js";
import { Sheet } from "../shared/sheet.js";
import { Page } from "../shared/shell.js";
import { html, useRef, useState } from "../shared/ui.js";
import { useQuery } from "./query.js";
/** @import { CatalogueGame as Game, Listing } from "../generated/wire.js" */

/** @typedef {import("../referee/hand.js").Hand["options"]} Options */

const USUAL_PLAYERS = 5;
const TABS = [["", "Rules"], ["deal", "Dealing"], ["sample", "Sample"], ["wins", "What wins"]];
const PRINTED = ["", "deal"];

/** @param {{id: string}} props */
export function GamePage({ id }) {
  const [query, set] = useQuery();
  const [options, setOptions] = useState(/** @type {Options} */ ({}));
  const [choosing, setChoosing] = useState(false);
  const { data, error } = useApi(gameUrl(id, options));
  const games = /** @type {Listing[]} */ (useApi("/api/catalogue").data ?? []);
  const latest = useRef(/** @type {Game | null} */ (null));
  latest.current = data ?? latest.current;
  const back = html`<a class="button small" href="/rules"><${Icon} name="back" />All games</a>`;
  if (!latest.current) return html`<${Page} title="Rules"><${Pending} error=${error} />${error && back}<//>`;

  const { card, form, currency } = latest.current;
  const offered = games.find((game) => game.id === card.id)?.options ?? [];
  const showdown = Object.keys(form.sides).length > 0;
  const tabs = showdown ? TABS : TABS.slice(0, -1);
  const tab = tabs.find(([name]) => name === query.get("tab"))?.[0] ?? "";
  const seats = Math.max(2, Math.min(form.seats, Math.trunc(Number(query.get("players"))) || USUAL_PLAYERS));
  const players = html`
    <${Stepper} label="Players" value=${seats} least=${2} most=${form.seats} onChange=${(/** @type {number} */ count) => set("players", String(count))} />
  `;
  const close = () => setChoosing(false);
  return html`
    <${Page} title=${card.name}>
      <${Segmented} label="Part of the rules" options=${tabs} value=${tab} onChange=${(/** @type {string} */ name) => set("tab", name)} />
      ${error && html`<${Pending} error=${error} />`}
      ${tab === "" && html`<section class="panel paper"><${RulesCard} card=${card} /></section>`}
      ${tab === "deal" && html`<${Dealing} card=${card} />`}
      ${tab === "sample" && html`<${Sample} id=${id} options=${options} seats=${seats} currency=${currency}>${players}<//>`}
      ${tab === "wins" && html`<${Winners} url=${gameUrl(id, options, "winners", { seats })}>${players}<//>`}
      <div class="row no-print onward">
        ${back}
        ${offered.length > 0 && html`<button type="button" class="button small" onClick=${() => setChoosing(true)}><${Icon} name="sliders" />Options</button>`}
        ${PRINTED.includes(tab) && html`<button type="button" class="button small" onClick=${() => print()}><${Icon} name="print" />Print</button>`}
        ${showdown &&
        html`<a class="button small" href="/referee#${toFragment({ ...newHand(), game: card.id, options }, false)}"><${Icon} name="scales" />Settle a hand</a>`}
      </div>
      ${choosing &&
      html`
        <${Sheet} title="Options" onClose=${close} footer=${html`<button type="button" class="button primary" onClick=${close}>Done</button>`}>
          <${OptionsForm} options=${offered} values=${options} currency=${currency} onChange=${setOptions} />
          ${error && html`<${Pending} error=${error} />`}
        <//>
      `}
    <//>
  `;
}

/** @param {{card: Game["card"]}} props */
function Dealing({ card }) {
  return html`
    <section class="panel paper stack">
      <h2>How to deal it by hand</h2>
      ${card.board.length > 0 && html`<${Board} layout=${card.board} boards=${card.boards} numbered />`}
      <ol class="crib stack">${card.by_hand.map((line) => html`<li>${line}</li>`)}</ol>
    </section>
  `;
}

/** @param {{id: string, options: Options, seats: number, currency: string, children: import("../shared/ui.js").Children}} props */
function Sample({ id, options, seats, currency, children }) {
  const [seed, setSeed] = useState(0);
  const url = gameUrl(id, options, "sample", { seats, seed });
  const { data: replay, error } = useApi(url);
  return html`
    <section class="sample" aria-label="A sample hand">
      ${replay ? html`<${Replay} key=${url} replay=${replay} currency=${currency} />` : html`<${Pending} error=${error} />`}
    </section>
    ${replay && html`<p class="muted hint">Played by bots, and shown as ${viewerOf(replay)} saw it.</p>`}
    <div class="row">
      <div class="grow">${children}</div>
      <button type="button" class="button small" onClick=${() => setSeed(seed + 1)}><${Icon} name="dice" />Deal again</button>
    </div>
  `;
}

/** @param {import("../generated/wire.js").Replay} replay */
function viewerOf({ steps: [first] }) {
  return first?.view.seats[first.view.seat ?? 0]?.name;
}

/** @param {{url: string, children: import("../shared/ui.js").Children}} props */
function Winners({ url, children }) {
  const { data: charts, error } = useApi(url);
  return html`
    <section class="panel paper stack">
      <h2>What usually wins</h2>
      ${children}
      ${charts
        ? charts.map((/** @type {object} */ chart) => html`<${BarChart} ...${chart} format=${formatShare} />`)
        : html`<${Pending} error=${error} />`}
      <p class="muted hint">From hands dealt out with everyone staying to the end. When people fold, less will often do.</p>
    </section>
  `;
}
