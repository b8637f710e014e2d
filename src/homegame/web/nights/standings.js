/** Everyone's total over a season or all the nights, as a table and a chart, or game by game. */

import { useApi } from "../shared/api.js";
import { LineChart } from "../shared/chart.js";
import { Net } from "../shared/chips.js";
import { Pending, Segmented } from "../shared/controls.js";
import { formatNet } from "../shared/money.js";
import { html, typed, useRef, useState } from "../shared/ui.js";
import { counted, formatDay } from "../shared/words.js";
import { ByGame } from "./game-results.js";
/** @import { NightSummary as Night, PlayerRecord, SeasonStandings } from "../generated/wire.js" */

const MOST_LINES = 10;

/**
 * One panel for each currency.
 * @param {{version: number}} props It changes when the books have.
 */
export function Seasons({ version }) {
  const [season, setSeason] = useState("");
  const [byGame, setByGame] = useState(false);
  const { data, error } = useApi(`/api/standings?season=${season}`, version);
  // The list of seasons keeps its place, and the focus, while another is fetched.
  const kept = useRef(/** @type {SeasonStandings | null} */ (null));
  kept.current = data ?? kept.current;
  const { seasons = [], standings = [] } = kept.current ?? {};
  return html`
    ${seasons.length > 0 &&
    html`
      <select aria-label="Season" value=${season} onChange=${(/** @type {Event} */ event) => setSeason(typed(event))}>
        <option value="">Every season</option>
        ${seasons.map(([id, name]) => html`<option value=${id}>${name}</option>`)}
      </select>
      <${Segmented} label="Standings" options=${[[false, "By player"], [true, "By game"]]} value=${byGame} onChange=${setByGame} />
    `}
    ${data
      ? standings.map(
          ({ currency, nights, players }) => html`
            <section key=${currency} class="panel paper stack standings">
              <h2>Standings${standings.length > 1 && ` in ${currency}`} <small class="muted">after ${counted(nights.length, "night")}</small></h2>
              <${byGame ? ByGame : ByPlayer} season=${season} version=${version} currency=${currency} nights=${nights} players=${players} />
            </section>
          `,
        )
      : html`<${Pending} error=${error} />`}
  `;
}

/** @param {{currency: string, nights: Night[], players: PlayerRecord[]}} props */
function ByPlayer({ currency, nights, players }) {
  const regulars = [...players].sort((one, other) => other.nights - one.nights).slice(0, MOST_LINES);
  const series = players.filter((player) => regulars.includes(player)).map(({ name, running }) => ({ name, values: [0, ...running] }));
  const format = (/** @type {number} */ cents) => formatNet(Math.round(cents), currency);
  const draw = (/** @type {PlayerRecord} */ { name, nights: played, total, best, worst, tournaments_won }) => html`
    <tr>
      <td class="place">${players.findIndex((other) => other.total === total) + 1}</td>
      <th scope="row">${name}<small>best <span class="unbroken">${format(best)}</span>, worst <span class="unbroken">${format(worst)}</span></small>
        ${tournaments_won > 0 && html`<small>${counted(tournaments_won, "tournament")} won</small>`}</th>
      <td class="number">${played}</td>
      <td class="number"><${Net} cents=${total} currency=${currency} /></td>
    </tr>
  `;
  return html`
    <table>
      <thead>
        <tr>
          <th scope="col"><span class="visually-hidden">Place</span></th>
          <th scope="col">Player</th>
          <th scope="col" class="number">Nights</th>
          <th scope="col" class="number">Total</th>
        </tr>
      </thead>
      <tbody>${players.map(draw)}</tbody>
    </table>
    <${LineChart} title=${players.length > MOST_LINES ? "Running totals of the regulars" : "Running totals"}
      labels=${["Start", ...nights.map(({ day }) => formatDay(day))]} series=${series} format=${format} />
  `;
}
