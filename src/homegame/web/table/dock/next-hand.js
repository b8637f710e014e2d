/** Ticks for whoever may straddle the next hand, or make it a bomb pot. The table never waits for them. */

import { html } from "../../shared/ui.js";
import { useTable } from "../context.js";

/** @typedef {{type: "straddle" | "bomb_pot", name: string, player: number, on: boolean}} Offer */

/**
 * Those for this phone's seats. While cards are run out, who is next would tell who has gone broke.
 * @param {import("../context.js").Table} context
 * @returns {Offer[]}
 */
function offersTo({ table: { extras, ballot }, you, runningOut }) {
  if (!extras || ballot || runningOut) return [];
  const offers = /** @type {const} */ ([
    ["straddle", "Straddle", extras.straddler, extras.straddling],
    ["bomb_pot", "Bomb pot", extras.bomb_caller, extras.bomb_pot],
  ]);
  return offers.flatMap(([type, name, player, on]) =>
    player !== null && (player === you.player || you.shared.includes(player)) ? [{ type, name, player, on }] : [],
  );
}

/** @param {{children?: import("../../shared/ui.js").Children}} props The children stand in where there is no tick. */
export function NextHand({ children }) {
  const offers = offersTo(useTable());
  if (offers.length === 0) return children;
  return html`<div class="next-hand">${offers.map((offer) => html`<${Tick} key=${offer.type} ...${offer} />`)}</div>`;
}

/** @param {Offer} props */
function Tick({ type, name, player, on }) {
  const { table, you, waiting, speakingFor } = useTable();
  const seat = speakingFor(player);
  const checked = waiting.flatMap((command) => (command.type === type ? [command] : [])).at(-1)?.on ?? on;
  const hand = table.phase === "calling" || table.phase === "reading" ? "this hand" : "next hand";
  return html`
    <label class="button in-advance">
      <input type="checkbox" checked=${checked} onChange=${() => seat.tell({ type, on: !checked })} />
      ${you.shared.length > 0 && `${seat.you.name}: `}${name} ${hand}
    </label>
  `;
}
