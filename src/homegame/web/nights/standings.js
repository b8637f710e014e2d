/** Everyone's total over all the nights in one currency, as a table and a chart. */

import { LineChart } from "../shared/chart.js";
import { Net } from "../shared/chips.js";
import { formatNet } from "../shared/money.js";
import { html } from "../shared/ui.js";
import { counted, formatDay } from "../shared/words.js";
/** @import { NightSummary as Night, PlayerRecord } from "../generated/wire.js" */

const MOST_LINES = 10;

/** @param {{currency: string, nights: Night[], players: PlayerRecord[], several: boolean}} props */
export function Standings({ currency, nights, players, several }) {
  const regulars = [...players].sort((one, other) => other.nights - one.nights).slice(0, MOST_LINES);
  const series = players.filter((player) => regulars.includes(player)).map(({ name, running }) => ({ name, values: [0, ...running] }));
  const format = (/** @type {number} */ cents) => formatNet(Math.round(cents), currency);
  const draw = (/** @type {PlayerRecord} */ { name, nights: played, total, best, worst }) => html`
    <tr>
      <td class="place">${players.findIndex((other) => other.total === total) + 1}</td>
      <th scope="row">${name}<small>best <span class="unbroken">${format(best)}</span>, worst <span class="unbroken">${format(worst)}</span></small></th>
      <td class="number">${played}</td>
      <td class="number"><${Net} cents=${total} currency=${currency} /></td>
    </tr>
  `;
  return html`
    <section class="panel paper stack standings">
      <h2>Standings${several && ` in ${currency}`} <small class="muted">after ${counted(nights.length, "night")}</small></h2>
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
    </section>
  `;
}
