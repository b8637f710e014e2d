/** More players on this phone: a guest who has none, or a seat borrowed from one that is flat. */

import { Avatar } from "../../felt/seat.js";
import { apartFrom, NameField, Pick } from "../../nights/names.js";
import { useApi } from "../../shared/api.js";
import { Icon } from "../../shared/icons.js";
import { Sheet } from "../../shared/sheet.js";
import { html, submitting, useEffect, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { SeatRequest } from "../seat-request.js";
import { playersHere } from "../shared-phone.js";
import { isAway } from "../sitters.js";
import { admission } from "../tournament/entrants.js";

/** @param {{onClose: () => void}} props */
export function SharePhone({ onClose }) {
  const { table, you, money, tell, open } = useTable().speakingFor(null);
  const [name, setName] = useState("");
  const here = playersHere(you);
  const [before] = useState(here);
  const joined = here.some((player) => !before.includes(player));
  useEffect(() => {
    if (joined) onClose();
  }, [joined]);
  const regulars = apartFrom(useApi("/api/people").data ?? [], table.seats.map((seat) => seat.name));
  const request = you.requests.find(({ own }) => own);
  const borrowed = table.seats.filter(({ player, plays_on, guest }) => here.includes(player) && plays_on && !guest);
  const elsewhere = table.seats
    .filter(({ player, bot }) => !bot && !here.includes(player) && player !== you.lent)
    .sort((one, other) => Number(isAway(other)) - Number(isAway(one)));
  const borrow = (/** @type {string} */ name) => tell({ type: "ask_for_seat", name, share: true });
  const left = table.departed.find((player) => player.name.toLowerCase() === name.trim().toLowerCase());
  const chips = table.tournament ? "" : ` with ${money(table.settings.buy_in)}`;

  return html`
    <${Sheet} title="Share this phone" onClose=${onClose} onBack=${() => open("menu")} tall>
      <div class="stack">
        <p class="muted">Cards stay covered until their player taps his name.</p>
        ${you.notice && html`<p class="notice" role="alert">${you.notice}</p>`}
        ${request &&
          html`<p class="notice" role="status">Waiting for ${request.present ? `${request.name}'s phone` : "the host"} to lend ${request.name}'s seat.</p>`}
        <${SeatRequest} />
        <form class="stack" onSubmit=${submitting(() => (left ? borrow(name) : tell({ type: "sit", name, share: true })))}>
          <${Pick} label="Played here before?" regulars=${regulars}
            onPick=${(/** @type {{name: string}} */ regular) => setName(regular.name)} />
          <${NameField} label="A guest with no phone" value=${name} onChange=${setName} />
          <button class="button primary">${left ? `Ask for ${left.name}'s seat` : `Seat the guest${chips}`}</button>
          ${table.tournament && html`<small class="muted">${admission(table.tournament, table.currency)}</small>`}
        </form>
        <div>
          ${borrowed.map(({ player, name }) => row(player, name, `Give ${name}'s seat back`, "", () => tell({ type: "end_loan", player })))}
          ${elsewhere.length > 0 && html`<h3 class="eyebrow">Or borrow a seat, even in mid-hand</h3>`}
          ${elsewhere.map((seat) => row(seat.player, seat.name, seat.name, isAway(seat) ? "away" : "", () => borrow(seat.name)))}
        </div>
      </div>
    <//>
  `;
}

/**
 * @param {number} player
 * @param {string} name
 * @param {string} label
 * @param {string} hint
 * @param {() => unknown} onClick
 */
function row(player, name, label, hint, onClick) {
  return html`
    <button type="button" class="item" key=${player} aria-label=${label} onClick=${onClick}>
      <${Avatar} id=${player} name=${name} bot=${false} />
      <span class="grow"><b>${label}</b> <small>${hint}</small></span><${Icon} name="next" />
    </button>
  `;
}
