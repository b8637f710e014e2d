/** The sheet that is filled in through the night: who bought how much, and what each has left. */

import { NAME_LENGTH } from "../generated/constants.js";
import { MoneyField } from "../kitchen/money-field.js";
import { apartFrom, Pick } from "../nights/names.js";
import { useApi } from "../shared/api.js";
import { Icon, IconButton } from "../shared/icons.js";
import { formatMoney, parseMoney, plainMoney } from "../shared/money.js";
import { Confirm } from "../shared/sheet.js";
import { toast } from "../shared/toast.js";
import { html, typed, useState } from "../shared/ui.js";
import { newRow, total, usedRows, withName } from "./tally.js";
/** @import { Row, Tally } from "./tally.js" */

/** @param {{tally: Tally, buyIn: number, currency: string, onChange: (rows: Row[]) => void}} props */
export function Counts({ tally, buyIn, currency, onChange }) {
  const { rows } = tally;
  const used = usedRows(tally, buyIn);
  const [leaving, setLeaving] = useState(/** @type {Row | null} */ (null));
  const regulars = apartFrom(useApi("/api/people", tally.saved).data ?? [], rows.map(({ name }) => name));
  const remove = (/** @type {Row} */ row) => onChange(rows.filter((other) => other !== row));
  const draw = (/** @type {Row} */ row, /** @type {number} */ index) => {
    const who = row.name.trim() || `player ${index + 1}`;
    const edit = (/** @type {Partial<Row>} */ change) => onChange(rows.map((other) => (other === row ? { ...row, ...change } : other)));
    const bought = parseMoney(row.bought || "0", currency);
    const rebuy = () => {
      edit({ bought: plainMoney((bought ?? 0) + buyIn) });
      toast(`Another ${formatMoney(buyIn, currency)} for ${who}`);
    };
    return html`
      <li>
        <input aria-label="Name of player ${index + 1}" placeholder="Name" maxlength=${NAME_LENGTH} autocomplete="off" autocapitalize="words"
          value=${row.name} onInput=${(/** @type {Event} */ event) => edit({ name: typed(event) })} />
        <span class="bought">
          <${IconButton} icon="plus" label="Rebuy for ${who}" disabled=${bought === null} onClick=${rebuy} />
          <${MoneyField} label="Bought by ${who}" value=${row.bought} currency=${currency} onChange=${(/** @type {string} */ text) => edit({ bought: text })} />
        </span>
        <${MoneyField} label="Final count for ${who}" value=${row.final} currency=${currency} onChange=${(/** @type {string} */ final) => edit({ final })} />
        <${IconButton} icon="close" label="Remove ${who}" onClick=${() => (used.includes(row) ? setLeaving(row) : remove(row))} />
      </li>
    `;
  };
  return html`
    ${tally.saved === null &&
    html`<${Pick} label="Add a regular" regulars=${regulars} onPick=${(/** @type {{name: string}} */ { name }) => onChange(withName(rows, name, buyIn))} />`}
    <div class="counts stack">
      <p class="columns eyebrow" aria-hidden="true"><span>Player</span><span>Bought in</span><span>Final count</span></p>
      <ul class="plain stack" aria-label="Players">${rows.map(draw)}</ul>
      <p class="columns totals">
        <button type="button" class="button small quiet" onClick=${() => onChange([...rows, newRow(buyIn)])}><${Icon} name="plus" />Add player</button>
        <span><span class="visually-hidden">Bought in all: </span>${formatMoney(total(used, "bought", currency), currency)}</span>
        <span><span class="visually-hidden">Counted in all: </span>${formatMoney(total(used, "final", currency), currency)}</span>
      </p>
    </div>
    ${leaving &&
    html`
      <${Confirm} title="Remove ${leaving.name.trim() || "this player"}?" yes="Remove" onYes=${() => remove(leaving)} onClose=${() => setLeaving(null)}>
        The buy-in and the count go too.
      <//>
    `}
  `;
}
