/** The host's settings for the table. Each takes effect as it is changed, and the table announces it. */

import { TITLE_LENGTH } from "../../generated/constants.js";
import { useApi } from "../../shared/api.js";
import { Pending, Switch } from "../../shared/controls.js";
import { parseMoney, plainMoney } from "../../shared/money.js";
import { Sheet } from "../../shared/sheet.js";
import { html, submitting, typed, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { MoneyField } from "./money-field.js";

const TURN_SECONDS = [15, 30, 60, 120];

/** @param {{onClose: () => void}} props */
export function TableSettings({ onClose }) {
  const { open } = useTable();
  const { data, error } = useApi("/api/table/games");
  return html`
    <${Sheet} title="The table" onClose=${onClose} onBack=${() => open("menu")} tall>
      ${data ? html`<div class="stack"><${Play} picker=${data} /><${NameAndBuyIn} /></div>` : html`<${Pending}
        error=${error} />`}
    <//>
  `;
}

/** @param {{picker: import("../../generated/wire.js").Picker}} props */
function Play({ picker: { games, rotations, houses } }) {
  const { table, tell } = useTable();
  const { settings } = table;
  const configure = (/** @type {Partial<import("../../generated/wire.js").Settings>} */ change) =>
    tell({ type: "configure", ...change });
  const only = games.find(({ name }) => name === settings.game);
  const schedule = settings.rotation ? `rotation:${settings.rotation}` : settings.game ? `game:${only?.id}` : "";
  const reschedule = (/** @type {Event} */ event) => {
    const [kind, id = null] = typed(event).split(":");
    return configure({ rotation: kind === "rotation" ? id : null, game: kind === "game" ? id : null });
  };
  const clocks = [...new Set([...TURN_SECONDS, settings.turn_seconds ?? []].flat())];
  return html`
    <label class="field">
      Games
      <select value=${schedule} onChange=${reschedule}>
        <option value="">Dealer's choice</option>
        <optgroup label="A rotation">${rotations.map(({ id, name }) =>
          html`<option value="rotation:${id}">${name}</option>`)}</optgroup>
        <optgroup label="One game all night">
          ${games.filter((game) => !game.refusal || game === only).map(({ id, name }) =>
            html`<option value="game:${id}">${name}</option>`)}
        </optgroup>
      </select>
    </label>
    <label class="field">
      House rules
      <select value=${settings.house} onChange=${(/** @type {Event} */ event) => configure({ house: typed(event) })}>
        ${houses.map(({ id, name }) => html`<option value=${id}>${name}</option>`)}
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

function NameAndBuyIn() {
  const { table, tell } = useTable();
  const { settings } = table;
  const [title, setTitle] = useState(settings.title);
  const [text, setText] = useState(plainMoney(settings.buy_in));
  const buyIn = parseMoney(text, table.currency);
  const changed = title.trim() !== settings.title || buyIn !== settings.buy_in;
  return html`
    <form class="stack" onSubmit=${submitting(() => buyIn && tell({ type: "configure", title, buy_in: buyIn }))}>
      <div class="pair">
        <label class="field">Name<input required maxlength=${TITLE_LENGTH} value=${title}
          onInput=${(/** @type {Event} */ event) => setTitle(typed(event))} /></label>
        <${MoneyField} label="Buy-in" text=${text} onChange=${setText} />
      </div>
      <button class="button primary" disabled=${!changed || !buyIn}>Save the name and buy-in</button>
    </form>
  `;
}
