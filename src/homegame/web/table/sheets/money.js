/** Tonight's money: the ledger, rebuys, and ending the night. */

import { newRequestId } from "../../shared/api.js";
import { parseMoney, plainMoney } from "../../shared/money.js";
import { Sheet } from "../../shared/sheet.js";
import { html, submitting, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { Tonight } from "../tonight.js";
import { AmountField } from "./amount-field.js";
import { useDoubts } from "./doubts.js";

/** @param {{onClose: () => void}} props */
export function Money({ onClose }) {
  const { table, you, me, open } = useTable();
  const buying = me && !table.tournament;
  const footer =
    (buying || you.host) &&
    html`
      ${you.host && html`<button type="button" class="button" onClick=${() => open("correction")}>Correct</button>`}
      ${buying && html`<button type="button" class="button primary" onClick=${() => open("rebuy")}>Buy more chips</button>`}
    `;
  return html`<${Sheet} title="Money" onClose=${onClose} onBack=${() => open("menu")} footer=${footer} tall>
    <${Tonight} /><//>`;
}

/** @param {{onClose: () => void}} props */
export function Rebuy({ onClose }) {
  const { table, view, me, money, tell } = useTable();
  const arrival = view?.series ? "before the next deal" : "when this hand is over";
  const usual = table.settings.buy_in;
  const [text, setText] = useState(plainMoney(usual));
  const [before] = useState({ id: newRequestId(), boughtIn: me?.bought_in ?? 0 });
  const amount = parseMoney(text, table.currency);
  const buy = async () =>
    amount && (await tell({ type: "rebuy", amount, bought_in: before.boughtIn }, before.id)) && onClose();
  const { question, attempt } = useDoubts();
  const name = `Buy ${amount ? money(amount) : "chips"}`;
  if (question) return question;
  return html`
    <${Sheet} title="Buy more chips" onClose=${onClose}>
      <form class="stack" onSubmit=${submitting(() => amount && attempt({ name, cents: amount, carryOut: buy }))}>
        <p class="muted">You are in for ${money(before.boughtIn)} so far.${table.phase === "playing" && ` New chips reach you ${arrival}.`}</p>
        <div class="row">
          ${[usual / 4, usual / 2, usual]
            .map(Math.ceil)
            .map(
              (cents) =>
                html`<button type="button" class="button grow" aria-pressed=${cents === amount}
                  onClick=${() => setText(plainMoney(cents))}>${money(cents)}</button>`,
            )}
        </div>
        <${AmountField} label="Amount" text=${text} onChange=${setText} />
        <button class="button primary" disabled=${!amount}>${name}</button>
      </form>
    <//>
  `;
}

/** @param {{onClose: () => void}} props */
export function EndNight({ onClose }) {
  const { table, tell } = useTable();
  const end = (/** @type {boolean} */ now) => async () => (await tell({ type: "end_night", now })) && onClose();
  const keepPlaying = async () => (!table.last_hand || (await tell({ type: "keep_playing" }))) && onClose();
  const playing = table.phase === "playing";
  const board = table.tournament?.board;
  return html`
    <${Sheet} title="End the night?" onClose=${onClose}>
      <div class="stack">
        ${board?.begun && !board.over &&
          html`<p class="notice">The tournament stops, and the prizes that are left go by what each stack is worth (ICM).</p>`}
        <p>Everyone is ${!board && "cashed out and "}told who pays whom. A night that has ended cannot be opened again, though you can still correct its money.</p>
        ${playing && !table.last_hand &&
          html`<button type="button" class="button primary" onClick=${end(false)}>End after this hand</button>`}
        <button type="button" class="button danger"
          onClick=${end(playing)}>${playing ? "End now, and split the pot" : "End the night"}</button>
        <button type="button" class="button" onClick=${keepPlaying}>Keep playing</button>
      </div>
    <//>
  `;
}
