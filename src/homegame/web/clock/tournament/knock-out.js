/** Saying who went out on a hand, and who takes each bounty. */

import { CHIPS } from "../../generated/constants.js";
import { MoneyField } from "../../shared/money-field.js";
import { formatMoney, parseMoney } from "../../shared/money.js";
import { Sheet } from "../../shared/sheet.js";
import { html, useState } from "../../shared/ui.js";
import { listed } from "../../shared/words.js";
/** @import { Entrant } from "../../generated/wire.js" */
/** @import { Props } from "./desk.js" */

/** @param {Props & {entrant: Entrant, onClose: () => void}} props */
export function KnockOutSheet({ desk, tournament: { board, currency }, entrant, onClose }) {
  const [others, setOthers] = useState(/** @type {number[]} */ ([]));
  const [takers, setTakers] = useState(/** @type {Record<number, number[]>} */ ({}));
  const [stacks, setStacks] = useState(/** @type {Record<number, string>} */ ({}));
  const rest = board.entrants.filter(({ player, place }) => place === null && player !== entrant.player);
  const fallen = [entrant, ...rest.filter(({ player }) => others.includes(player))];
  const standing = rest.filter((each) => !fallen.includes(each));
  const together = fallen.length > 1;

  const takersOf = (/** @type {number} */ loser) =>
    standing.map(({ player }) => player).filter((player) => standing.length === 1 || takers[loser]?.includes(player));
  const knockouts = fallen.map(({ player }) => ({
    player,
    chips: (together && parseMoney(stacks[player] ?? "", CHIPS)) || 0,
    by: board.bounty > 0 ? takersOf(player) : [],
  }));
  const lacking =
    (standing.length === 0 && "Somebody must be left with the chips.") ||
    (together && knockouts.some(({ chips }) => !chips) && "Give the chips that each began the hand with. More chips take the better place.") ||
    (board.bounty > 0 && knockouts.some(({ by }) => by.length === 0) && "Choose who won the pot. If it was split, choose each winner.");

  const questions = (/** @type {Entrant} */ { player, name }) => html`
    ${together && html`
      <label class="setting">${name} began the hand with
        <${MoneyField} currency=${CHIPS} value=${stacks[player] ?? ""} onChange=${(/** @type {string} */ text) => setStacks({ ...stacks, [player]: text })} />
      </label>
    `}
    ${board.bounty > 0 && html`<${Names} label="Who takes ${name}'s ${formatMoney(board.bounty, currency)} bounty?" players=${standing}
      chosen=${takersOf(player)} onChange=${(/** @type {number[]} */ chosen) => setTakers({ ...takers, [player]: chosen })} />`}
  `;
  const footer = html`
    <button type="button" class="button primary" disabled=${Boolean(lacking)}
      onClick=${async () => (await desk.tell({ type: "knock_out", knockouts })) && onClose()}>Knock out</button>
  `;
  return html`
    <${Sheet} title="${listed(fallen.map(({ name }) => name))} ${together ? "are" : "is"} out" onClose=${onClose} footer=${footer}>
      <div class="stack knock-out">
        ${questions(entrant)}
        ${rest.length > 1 && html`
          <details>
            <summary>Others went out on the same hand</summary>
            <${Names} label="Who else?" players=${rest} chosen=${others} onChange=${setOthers} />
          </details>
        `}
        ${fallen.slice(1).map(questions)}
        <p class="muted hint" role="status">${lacking}</p>
      </div>
    <//>
  `;
}

/** Any number of players. @param {{label: string, players: Entrant[], chosen: number[], onChange: (chosen: number[]) => void}} props */
function Names({ label, players, chosen, onChange }) {
  const toggle = (/** @type {number} */ player) => onChange(chosen.includes(player) ? chosen.filter((each) => each !== player) : [...chosen, player]);
  return html`
    <div class="regulars" role="group" aria-label=${label}>
      <p aria-hidden="true">${label}</p>
      ${players.map(({ player, name }) => html`
        <button type="button" class="button" key=${player} aria-pressed=${chosen.includes(player)} onClick=${() => toggle(player)}>${name}</button>
      `)}
    </div>
  `;
}
