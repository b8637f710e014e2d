/** The set-up form's options: rebuys, an add-on, late entry and bounties. */

import { CHIPS } from "../generated/constants.js";
import { Switch } from "../shared/controls.js";
import { html } from "../shared/ui.js";
import { capital, listed } from "../shared/words.js";
import { offerDraftOf } from "./draft.js";
import { Field, Fold } from "./fields.js";
/** @import { OfferSketch, TournamentPlan } from "../generated/wire.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @typedef {object} Props
 * @property {Draft} draft
 * @property {TournamentPlan | null} plan What the draft comes to, which shows in the fields that are left blank.
 * @property {string} currency
 * @property {boolean} running Only the last level of each offer can be changed.
 * @property {(change: Partial<Draft>) => void} onChange
 */

const OFFERS = {
  rebuy: { label: "Rebuys", hint: "For a player who has lost all his chips", until: "Rebuys until level" },
  add_on: { label: "An add-on", hint: "More chips for those who are still in", until: "Add-on at level" },
};

/** @param {Props} props */
export function OfferEditor(props) {
  const { draft, plan, currency, running, onChange } = props;
  const late = draft.late_entry;
  const chosen = [plan?.rebuy && "rebuys", plan?.add_on && "an add-on", plan?.late_entry && "late entry", plan?.bounty && "bounties"];
  return html`
    <${Fold} title="Rebuys, add-on, late entry, bounties" gist=${capital(listed(chosen.filter(Boolean))) || "None"}
      fields=${["rebuy", "add_on", "late_entry", "bounty"]}>
      <${Offer} kind="rebuy" ...${props} />
      <${Offer} kind="add_on" ...${props} />
      <${Switch} label="Late entry" hint="For friends who come after the start" checked=${late.on}
        onChange=${(/** @type {boolean} */ on) => onChange({ late_entry: { ...late, on } })} />
      ${late.on && html`<${Field} field="late_entry" label="Entries until level" value=${late.until} placeholder=${plan?.late_entry || ""}
        onChange=${(/** @type {string} */ until) => onChange({ late_entry: { ...late, until } })} />`}
      ${!running && html`<${Field} field="bounty" label="A bounty on each head, on top of the entry" currency=${currency}
        value=${draft.bounty} placeholder="none" onChange=${(/** @type {string} */ bounty) => onChange({ bounty })} />`}
    <//>
  `;
}

/** @param {Props & {kind: keyof typeof OFFERS}} props */
function Offer({ kind, draft, plan, currency, running, onChange }) {
  const [offer, usual, words] = [draft[kind], offerDraftOf(plan?.[kind] ?? null), OFFERS[kind]];
  const field = (/** @type {keyof OfferSketch} */ key, /** @type {string} */ label, unit = "") => html`
    <${Field} field="${kind}.${key}" label=${label} currency=${unit} value=${offer[key]} placeholder=${usual[key]}
      onChange=${(/** @type {string} */ text) => onChange({ [kind]: { ...offer, [key]: text } })} />
  `;
  if (running) return offer.on ? field("until", words.until) : null;
  return html`
    <${Switch} label=${words.label} hint=${words.hint} checked=${offer.on}
      onChange=${(/** @type {boolean} */ on) => onChange({ [kind]: { ...offer, on } })} />
    ${offer.on && html`
      <div class="two" role="group" aria-label=${words.label}>
        ${field("price", "Price", currency)}${field("chips", "Chips", CHIPS)}
        ${field("until", words.until)}${field("most", "Most for a player")}
      </div>
    `}
  `;
}
