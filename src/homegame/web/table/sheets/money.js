/** Tonight's money: the ledger, rebuys, the host's corrections, and ending the night. */

import { CHAT_LENGTH } from "../../generated/constants.js";
import { newRequestId } from "../../shared/api.js";
import { parseMoney, plainMoney } from "../../shared/money.js";
import { Sheet } from "../../shared/sheet.js";
import { html, submitting, typed, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { Tonight } from "../tonight.js";
import { MoneyField } from "./money-field.js";

/** @param {{onClose: () => void}} props */
export function Money({ onClose }) {
  const { you, me, open } = useTable();
  const footer =
    (me || you.host) &&
    html`
      ${you.host && html`<button type="button" class="button" onClick=${() => open("correction")}>Correct</button>`}
      ${me && html`<button type="button" class="button primary" onClick=${() => open("rebuy")}>Buy more chips</button>`}
    `;
  return html`<${Sheet} title="Money" onClose=${onClose} onBack=${() => open("menu")} footer=${footer} tall>
    <${Tonight} /><//>`;
}

/** @param {{onClose: () => void}} props */
export function Rebuy({ onClose }) {
  const { table, me, money, tell } = useTable();
  const usual = table.settings.buy_in;
  const [text, setText] = useState(plainMoney(usual));
  const [before] = useState({ id: newRequestId(), boughtIn: me?.bought_in ?? 0 });
  const amount = parseMoney(text, table.currency);
  const buy = async () =>
    amount && (await tell({ type: "rebuy", amount, bought_in: before.boughtIn }, before.id)) && onClose();
  return html`
    <${Sheet} title="Buy more chips" onClose=${onClose}>
      <form class="stack" onSubmit=${submitting(buy)}>
        <p class="muted">You are in for ${money(before.boughtIn)} so far.${table.phase === "playing" && " New chips reach you when this hand is over."}</p>
        <div class="row">
          ${[usual / 4, usual / 2, usual]
            .map(Math.ceil)
            .map(
              (cents) =>
                html`<button type="button" class="button grow" aria-pressed=${cents === amount}
                  onClick=${() => setText(plainMoney(cents))}>${money(cents)}</button>`,
            )}
        </div>
        <${MoneyField} label="Amount" text=${text} onChange=${setText} />
        <button class="button primary" disabled=${!amount}>Buy ${amount ? money(amount) : "chips"}</button>
      </form>
    <//>
  `;
}

/** @param {{onClose: () => void}} props */
export function Correction({ onClose }) {
  const { table, money, tell, open } = useTable();
  const [id] = useState(newRequestId);
  const [form, setForm] = useState({ giver: "", taker: "", amount: "", reason: "" });
  const edit = (/** @type {keyof typeof form} */ field) => (/** @type {Event} */ event) =>
    setForm({ ...form, [field]: typed(event) });
  const [giver, taker] = [form.giver, form.taker].map((player) =>
    table.seats.find((seat) => String(seat.player) === player),
  );
  const amount = parseMoney(form.amount, table.currency);
  const correct = async () => {
    const sides = { giver: giver?.player ?? null, taker: taker?.player ?? null };
    if (amount && (await tell({ type: "correct", ...sides, amount, reason: form.reason }, id))) open("money");
  };
  const side = (/** @type {"giver" | "taker"} */ field, /** @type {string} */ label) => html`
    <label class="field grow">
      ${label}
      <select value=${form[field]} onChange=${edit(field)}>
        <option value="">The bank</option>
        ${table.seats.map(({ player, name }) => html`<option value=${player}>${name}</option>`)}
      </select>
    </label>
  `;
  return html`
    <${Sheet} title="Correct the money" onClose=${onClose} onBack=${() => open("money")}>
      <form class="stack" onSubmit=${submitting(correct)}>
        <p class="muted">Everyone is told, and it stays in the ledger. Chips from the bank add to a buy-in; chips to the bank take some of it back.</p>
        <div class="row">${side("giver", "From")} ${side("taker", "To")}</div>
        <${MoneyField} label="Amount" text=${form.amount}
          onChange=${(/** @type {string} */ text) => setForm({ ...form, amount: text })} />
        <label class="field">Reason<input required maxlength=${CHAT_LENGTH} value=${form.reason}
          onInput=${edit("reason")} /></label>
        <button class="button primary" disabled=${!amount || giver === taker}>Move ${amount ? money(amount) : "the chips"}</button>
      </form>
    <//>
  `;
}

/** @param {{onClose: () => void}} props */
export function EndNight({ onClose }) {
  const { table, tell } = useTable();
  const end = (/** @type {boolean} */ now) => async () => (await tell({ type: "end_night", now })) && onClose();
  const playing = table.phase === "playing";
  return html`
    <${Sheet} title="End the night?" onClose=${onClose}>
      <div class="stack">
        <p>Everyone is cashed out and told who pays whom. A night that has ended cannot be opened again.</p>
        ${playing &&
          html`<button type="button" class="button primary" onClick=${end(false)}>End after this hand</button>`}
        <button type="button" class="button danger"
          onClick=${end(playing)}>${playing ? "End now, and split the pot" : "End the night"}</button>
        <button type="button" class="button" onClick=${onClose}>Keep playing</button>
      </div>
    <//>
  `;
}
