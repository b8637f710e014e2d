/** The prizes in the set-up form: as they were suggested, until the host changes one. */

import { formatMoney } from "../shared/money.js";
import { html } from "../shared/ui.js";
import { CountInput, Flaws, Fold } from "./fields.js";
import { ordinal } from "./words.js";

/**
 * @param {object} props
 * @param {string[] | null} props.own
 * @param {import("../generated/wire.js").Appraisal | null} props.appraisal
 * @param {string} props.currency
 * @param {(prizes: string[] | null) => void} props.onChange
 */
export function PrizeEditor({ own, appraisal, currency, onChange }) {
  const shares = own ?? appraisal?.plan?.prizes.map(String) ?? [];
  const amounts = appraisal?.prizes.map((cents) => formatMoney(cents, currency)) ?? [];
  const row = (/** @type {string} */ share, /** @type {number} */ index) => html`
    <div class="prize-row">
      <b>${ordinal(index + 1)}</b>
      <${CountInput} field="prizes.${index}" label="${ordinal(index + 1)} prize, in percent" value=${share}
        onChange=${(/** @type {string} */ text) => onChange(shares.map((old, at) => (at === index ? text : old)))} />
      <span>%</span><span class="number grow">${amounts[index]}</span>
    </div>
    <${Flaws} field="prizes.${index}" />
  `;
  return html`
    <${Fold} title="Prizes" gist=${amounts.join(", ")} fields=${["prizes"]}>
      ${shares.map(row)}
      <${Flaws} field="prizes" exactly />
      <div class="row">
        <button type="button" class="button small grow" onClick=${() => onChange([...shares, ""])}>Add a prize</button>
        <button type="button" class="button small grow" disabled=${shares.length < 2}
          onClick=${() => onChange(shares.slice(0, -1))}>Remove the last</button>
      </div>
      ${own && html`<button type="button" class="button small quiet" onClick=${() => onChange(null)}>Use the suggested prizes</button>`}
    <//>
  `;
}
