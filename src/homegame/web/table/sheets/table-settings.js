/** The host's settings for the table. Each takes effect as it is changed, and the table announces it. */

import { TITLE_LENGTH } from "../../generated/constants.js";
import { useApi } from "../../shared/api.js";
import { Pending, Switch } from "../../shared/controls.js";
import { parseMoney, plainMoney } from "../../shared/money.js";
import { Sheet } from "../../shared/sheet.js";
import { html, submitting, typed, useLayoutEffect, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { AmountField } from "./amount-field.js";
import { useDoubts } from "./doubts.js";
import { ExtrasSettings } from "./extras.js";
import { GamesField } from "./games-field.js";

const TURN_SECONDS = [15, 30, 60, 120];

/** @param {{onClose: () => void}} props */
export function TableSettings({ onClose }) {
  const { open } = useTable();
  const { data, error } = useApi("/api/table/games");
  return html`
    <${Sheet} title="The table" onClose=${onClose} onBack=${() => open("menu")} tall>
      ${data ? html`<div class="stack"><${Play} picker=${data} /><${NameAndBuyIn} /><${ExtrasSettings} /></div>` : html`<${Pending}
        error=${error} />`}
    <//>
  `;
}

/** @param {{picker: import("../../generated/wire.js").Picker}} props */
function Play({ picker }) {
  const { table, tell } = useTable();
  const { settings } = table;
  const configure = (/** @type {Partial<import("../../generated/wire.js").Settings>} */ change) =>
    tell({ type: "configure", ...change });
  const clocks = [...new Set([...TURN_SECONDS, settings.turn_seconds ?? []].flat())];
  return html`
    <${GamesField} picker=${picker} onChange=${configure} />
    <label class="field">
      House rules
      <select value=${settings.house} onChange=${(/** @type {Event} */ event) => configure({ house: typed(event) })}>
        ${picker.houses.map(({ id, name }) => html`<option value=${id}>${name}</option>`)}
      </select>
    </label>
    <label class="field">
      Turn clock
      <select value=${settings.turn_seconds ?? ""}
        onChange=${(/** @type {Event} */ event) => configure({ turn_seconds: Number(typed(event)) || null })}>
        <option value="">None</option>
        ${clocks.map((seconds) => html`<option value=${seconds}>${seconds} seconds, then check or fold</option>`)}
      </select>
    </label>
    <${Switch} label="Live odds" hint="For practice: each player sees the odds of their own hand"
      checked=${settings.live_odds}
      onChange=${(/** @type {boolean} */ on) => configure({ live_odds: on })} />
  `;
}

/** A field follows the table until it is edited, and only edits are saved. A new house may bring a new buy-in. */
function NameAndBuyIn() {
  const { table, money, tell } = useTable();
  const { settings } = table;
  const [title, setTitle] = useEdit(settings.title);
  const [text, setText] = useEdit(plainMoney(settings.buy_in));
  const { question, attempt } = useDoubts();
  const buyIn = parseMoney(text, table.currency);
  const changes = {
    ...(title.trim() !== settings.title && { title }),
    ...(buyIn && buyIn !== settings.buy_in ? { buy_in: buyIn } : {}),
  };
  const carryOut = () => tell({ type: "configure", ...changes });
  const save = () =>
    changes.buy_in ? attempt({ name: `Make it ${money(changes.buy_in)}`, cents: changes.buy_in, carryOut }) : carryOut();
  return html`
    <form class="stack" onSubmit=${submitting(save)}>
      <div class="pair">
        <label class="field">Name<input required maxlength=${TITLE_LENGTH} value=${title}
          onInput=${(/** @type {Event} */ event) => setTitle(typed(event))} /></label>
        <${AmountField} label="Buy-in" text=${text} onChange=${setText} />
      </div>
      <button class="button primary" disabled=${Object.keys(changes).length === 0 || !buyIn}>Save the name and buy-in</button>
    </form>
    ${question}
  `;
}

/**
 * A field's text, which starts afresh whenever the table's own value changes.
 * @param {string} saved
 */
function useEdit(saved) {
  const edit = useState(saved);
  useLayoutEffect(() => edit[1](saved), [saved]);
  return edit;
}
