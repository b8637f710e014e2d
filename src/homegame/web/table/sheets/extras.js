/** The host's switches for the cash-game extras. They start as the house has them, and change only this table. */

import { EXTRAS } from "../../generated/constants.js";
import { Switch } from "../../shared/controls.js";
import { html, typed } from "../../shared/ui.js";
import { useTable } from "../context.js";
/** @import { AllowedExtras, SetExtras } from "../../generated/wire.js" */

const HANDS = [5, 10, 15, 20, 30];

export function ExtrasSettings() {
  const { table, tell } = useTable();
  if (!table.extras) return null;
  const { allowed } = table.extras;
  const set = (/** @type {Omit<SetExtras, "type">} */ change) => tell({ type: "set_extras", ...change });
  const toggle = (/** @type {Exclude<keyof AllowedExtras, "bomb_pot_every">} */ key) => html`
    <${Switch} label=${EXTRAS[key].label} hint=${EXTRAS[key].hint} checked=${allowed[key]}
      onChange=${(/** @type {boolean} */ on) => set({ [key]: on })} />
  `;
  const every = allowed.bomb_pot_every;
  const choices = [...new Set([...HANDS, every ?? []].flat())].sort((a, b) => a - b);
  return html`
    <h3 class="eyebrow">Extras, in games with blinds</h3>
    ${toggle("straddle")} ${toggle("run_it_twice")} ${toggle("rabbit")} ${toggle("bomb_pot")}
    <label class="field">
      ${EXTRAS.bomb_pot_every.label}
      <select value=${every ?? ""} onChange=${(/** @type {Event} */ event) => set({ bomb_pot_every: Number(typed(event)) || null })}>
        <option value="">Never</option>
        ${choices.map((hands) => html`<option value=${hands}>One hand in ${hands}</option>`)}
      </select>
    </label>
  `;
}
