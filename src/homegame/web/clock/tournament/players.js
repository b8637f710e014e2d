/** Who is in a tournament with real chips, and what the host can say of each. */

import { apartFrom, NameField, Pick } from "../../nights/names.js";
import { useApi } from "../../shared/api.js";
import { IconButton } from "../../shared/icons.js";
import { formatMoney } from "../../shared/money.js";
import { Sheet } from "../../shared/sheet.js";
import { classes, html, submitting, useState } from "../../shared/ui.js";
import { storyOf } from "../../tournament/scoreboard.js";
import { chipCount, ordinal } from "../../tournament/words.js";
import { KnockOutSheet } from "./knock-out.js";
/** @import { Entrant, Regular } from "../../generated/wire.js" */
/** @import { Props } from "./desk.js" */

/** @param {Props} props */
export function Entry({ desk, tournament: { board, plan, currency } }) {
  const [name, setName] = useState("");
  const regulars = apartFrom(useApi("/api/people").data ?? [], board.entrants.map((entrant) => entrant.name));
  if (!board.takes_entries) return html`<p class="notice">The table is full.</p>`;
  // By the time of the answer he may be typing the next name.
  const enterTyped = async () => {
    setName("");
    if (!(await desk.tell({ type: "enter", name }))) setName((next) => next || name);
  };
  return html`
    <div class="stack">
      <p class="muted hint">${terms("An entry", { price: plan.entry, chips: plan.chips }, currency, board.bounty)}</p>
      <form class="name-form" onSubmit=${submitting(enterTyped)}>
        <${NameField} label="Name" value=${name} onChange=${setName} />
        <button class="button">Enter</button>
      </form>
      <${Pick} label="Or a regular" regulars=${regulars} onPick=${(/** @type {Regular} */ regular) => desk.tell({ type: "enter", name: regular.name })} />
    </div>
  `;
}

/** They stay in the order of entry, so that nobody's button moves under the host's thumb. @param {Props} props */
export function Players({ desk, tournament }) {
  const { board, plan, currency } = tournament;
  const offers = [
    board.offers_rebuy && plan.rebuy && terms("A rebuy", plan.rebuy, currency, board.bounty),
    board.offers_add_on && plan.add_on && terms("The add-on", plan.add_on, currency),
  ].filter(Boolean);
  const [open, setOpen] = useState(/** @type {{Form: typeof RenameSheet, entrant: Entrant} | null} */ (null));
  const button = (/** @type {string} */ text, /** @type {string} */ label, /** @type {() => unknown} */ onClick) =>
    html`<button type="button" class="button small" aria-label=${label} onClick=${onClick}>${text}</button>`;
  const row = (/** @type {Entrant} */ entrant) => {
    const { player, name, place, add_ons } = entrant;
    const story = [place && `out, ${ordinal(place)}`, storyOf(entrant, currency)].filter(Boolean).join(", ");
    const mayFall = board.begun && place === null && board.left > 1;
    return html`
      <li key=${player} class=${classes(place !== null && "muted")}>
        <button type="button" class="grow who" onClick=${() => setOpen({ Form: RenameSheet, entrant })}>
          <b>${name}</b> <small class="muted">${story}</small>
        </button>
        ${!board.begun && html`<${IconButton} icon="close" label="Remove ${name}" onClick=${() => desk.tell({ type: "withdraw", player })} />`}
        ${entrant.may_add_on && button("Add-on", `Add-on ${add_ons + 1} for ${name}`, () => desk.tell({ type: "add_on", player }))}
        ${entrant.may_rebuy && button("Rebuy", `Rebuy for ${name}`, () => desk.tell({ type: "rebuy", player }))}
        ${mayFall && button("Out", `${name} is out`, () => setOpen({ Form: KnockOutSheet, entrant }))}
      </li>
    `;
  };
  return html`
    <ul class="desk-players plain" aria-label="Players">${[...board.entrants].sort((a, b) => a.player - b.player).map(row)}</ul>
    ${offers.length > 0 && html`<p class="muted hint">${offers.join(" ")}</p>`}
    ${open && html`<${open.Form} desk=${desk} tournament=${tournament} entrant=${open.entrant} onClose=${() => setOpen(null)} />`}
  `;
}

/**
 * What the host is to take, and to hand over.
 * @param {string} what
 * @param {{price: number, chips: number}} offer
 * @param {string} currency
 */
function terms(what, { price, chips }, currency, bounty = 0) {
  const extra = bounty > 0 ? `, plus ${formatMoney(bounty, currency)} of bounty` : "";
  return `${what} is ${chipCount(chips)} chips for ${formatMoney(price, currency)}${extra}.`;
}

/** @param {Props & {entrant: Entrant, onClose: () => void}} props */
function RenameSheet({ desk, entrant, onClose }) {
  const [name, setName] = useState(entrant.name);
  const rename = async () => (name === entrant.name || (await desk.tell({ type: "rename", player: entrant.player, name }))) && onClose();
  return html`
    <${Sheet} title="Mend the name" onClose=${onClose}>
      <form class="name-form" onSubmit=${submitting(rename)}>
        <${NameField} label="Name" value=${name} onChange=${setName} />
        <button class="button primary">Save</button>
      </form>
    <//>
  `;
}
