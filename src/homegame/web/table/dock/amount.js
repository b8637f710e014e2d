/** Choosing an amount: a slider where there are few, and a field with short cuts where there are many. */

import { IconButton } from "../../shared/icons.js";
import { MoneyField } from "../../shared/money-field.js";
import { plainMoney } from "../../shared/money.js";
import { html, typed } from "../../shared/ui.js";
import { useTable } from "../context.js";
/** @import { Range } from "../../generated/wire.js" */

const MOST_ON_A_SLIDER = 24;
const ROUND_STEPS = [5, 25, 100, 500, 2500, 10000];

/**
 * The legal amount that is nearest.
 * @param {Range} range
 * @param {number} cents
 */
function nearest({ least, most, step }, cents) {
  if (cents >= most) return most;
  return Math.min(most, least + Math.max(0, Math.round((cents - least) / step)) * step);
}

/**
 * @param {object} props
 * @param {Range} props.range
 * @param {number} props.value
 * @param {{text: string, objection: string} | null} props.entry What stands in the field, once the player has typed.
 * @param {boolean} props.betting The amount is a bet or raise, so the pot is the measure of it.
 * @param {(cents: number) => void} props.onChange
 * @param {(text: string) => void} props.onType
 */
export function Amount({ range, value, entry, betting, onChange, onType }) {
  const { table, chips } = useTable();
  const { least, most, step } = range;
  const last = Math.ceil((most - least) / step);
  const few = last < MOST_ON_A_SLIDER;
  const stride = few ? step : Math.max(step, ROUND_STEPS.find((size) => size * 10 > value) ?? step);
  const chosen = entry?.objection ? null : value;
  const nudge = (/** @type {number} */ by) => onChange(nearest(range, value + by * stride));
  const slide = (/** @type {Event} */ event) => onChange(nearest(range, least + Number(typed(event)) * step));
  return html`
    <div class="amount" role="group" aria-label="Amount">
      <${IconButton} icon="minus" label="Less" disabled=${value <= least} onClick=${() => nudge(-1)} />
      ${
        few
          ? html`<input type="range" aria-label="Amount" aria-valuetext=${chips(value)} min="0" max=${last}
            value=${Math.ceil((value - least) / step)} onInput=${slide} />`
          : html`<${MoneyField} label="Amount" value=${entry?.text ?? plainMoney(value, table.unit)} currency=${table.unit}
            refused=${Boolean(entry?.objection)} onChange=${onType} onFocus=${selectAll} />`
      }
      <${IconButton} icon="plus" label="More" disabled=${value >= most} onClick=${() => nudge(1)} />
      ${!few && betting && html`<${PotSizes} range=${range} value=${chosen} onChange=${onChange} />`}
      <button type="button" class="button small" aria-pressed=${chosen === most}
        onClick=${() => onChange(most)}>${few ? chips(most) : "Max"}</button>
      ${entry?.objection && html`<p class="objection" role="status">${entry.objection}</p>`}
    </div>
  `;
}

/** @param {Event} event */
function selectAll(event) {
  /** @type {HTMLInputElement} */ (event.currentTarget).select();
}

/** @param {{range: Range, value: number | null, onChange: (cents: number) => void}} props */
function PotSizes({ range, value, onChange }) {
  const { view } = useTable();
  if (!view || view.seat === null) return null;
  const price = Math.max(...view.seats.map(({ bet }) => bet));
  const afterCalling = view.pot + price - (view.seats[view.seat]?.bet ?? 0);
  const sizes = /** @type {const} */ ([
    ["½ pot", price + Math.round(afterCalling / 2)],
    ["Pot", price + afterCalling],
  ]);
  return sizes
    .filter(([, cents]) => cents >= range.least && cents <= range.most)
    .map(([name, cents]) => {
      const legal = nearest(range, cents);
      return html`<button type="button" class="button small" aria-pressed=${value === legal}
        onClick=${() => onChange(legal)}>${name}</button>`;
    });
}
