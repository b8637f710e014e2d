/** Who has won and lost at each game. */

import { useApi } from "../shared/api.js";
import { Net } from "../shared/chips.js";
import { Pending } from "../shared/controls.js";
import { html } from "../shared/ui.js";
import { counted } from "../shared/words.js";
/** @import { GameResult, GameResults } from "../generated/wire.js" */

/** @param {{season: string, version: number, currency: string}} props */
export function ByGame({ season, version, currency }) {
  const { data, error } = useApi(`/api/standings/games?season=${season}`, version);
  if (!data) return html`<${Pending} error=${error} />`;
  const games = /** @type {GameResults[]} */ (data).find((each) => each.currency === currency)?.games ?? [];
  if (games.length === 0) return html`<p class="muted">These nights were played with real chips, so there are no hands to count.</p>`;
  return html`
    <div>${games.map((result) => html`<${Game} key=${result.game} ...${result} currency=${currency} />`)}</div>
    <small class="muted">Chips won and lost in hands at a table, from bots too.</small>
  `;
}

/** @param {GameResult & {currency: string}} props */
function Game({ game, hands, players, currency }) {
  const [leader] = players;
  return html`
    <details class="game-result">
      <summary>
        <span class="grow"><b>${game}</b><small>${counted(hands, "hand")}</small></span>
        ${leader && leader.total > 0 && html`<span class="winner"><${Net} cents=${leader.total} currency=${currency} /><small>${leader.name}</small></span>`}
      </summary>
      <table>
        <tbody>
          ${players.map(
            ({ name, hands: played, total }) => html`
              <tr>
                <th scope="row">${name}</th>
                <td class="number muted">${counted(played, "hand")}</td>
                <td class="number"><${Net} cents=${total} currency=${currency} /></td>
              </tr>
            `,
          )}
        </tbody>
      </table>
    </details>
  `;
}
