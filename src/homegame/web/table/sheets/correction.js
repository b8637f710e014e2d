/** The host's correction of the money, for anyone who has played tonight, also once the night is over. */

import { CHAT_LENGTH } from "../../generated/constants.js";
import { api, messageOf, newRequestId } from "../../shared/api.js";
import { parseMoney } from "../../shared/money.js";
import { Sheet } from "../../shared/sheet.js";
import { html, submitting, typed, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { AmountField } from "./amount-field.js";
import { useDoubts } from "./doubts.js";

/** @param {{onClose: () => void}} props */
export function Correction({ onClose }) {
  const { table, waiting, money, tell, open } = useTable();
  const [id] = useState(newRequestId);
  const [form, setForm] = useState({ giver: "", taker: "", amount: "", reason: "" });
  const [problem, setProblem] = useState("");
  const { question, attempt } = useDoubts();
  const edit = (/** @type {keyof typeof form} */ field) => (/** @type {Event} */ event) =>
    setForm({ ...form, [field]: typed(event) });
  const [giver = null, taker = null] = [form.giver, form.taker].map((player) => (player ? Number(player) : null));
  const amount = parseMoney(form.amount, table.currency);
  const name = `Move ${amount ? money(amount) : "the chips"}`;
  const back = table.phase === "ended" ? onClose : () => open("money");
  const unanswered = waiting.find((command) => command.type === "correct");
  const correct = async () => {
    if (!amount) return;
    const carryOut = async () => (await tell({ type: "correct", giver, taker, amount, reason: form.reason }, id)) && back();
    setProblem("");
    try {
      attempt({ name, cents: amount, warnings: await warningsOf(giver, taker, amount), carryOut });
    } catch (error) {
      setProblem(`Nothing was moved. ${messageOf(error)}`);
    }
  };
  const side = (/** @type {"giver" | "taker"} */ field, /** @type {string} */ label) => html`
    <label class="field grow">
      ${label}
      <select value=${form[field]} onChange=${edit(field)}>
        <option value="">The bank</option>
        ${[...table.seats, ...table.departed].map((each) => html`<option key=${each.player} value=${each.player}>${each.name}</option>`)}
      </select>
    </label>
  `;
  if (question) return question;
  return html`
    <${Sheet} title="Correct the money" onClose=${onClose} onBack=${back}>
      <form class="stack" onSubmit=${submitting(correct)}>
        <p class="muted">Everyone is told, and it stays in the ledger. Chips from the bank add to a buy-in; chips to the bank take some of it back.${table.tournament && " It moves money, and none of the tournament's chips."}</p>
        <div class="row">${side("giver", "From")} ${side("taker", "To")}</div>
        <${AmountField} label="Amount" text=${form.amount}
          onChange=${(/** @type {string} */ text) => setForm({ ...form, amount: text })} />
        <label class="field">Reason<input required maxlength=${CHAT_LENGTH} value=${form.reason}
          onInput=${edit("reason")} /></label>
        ${problem && html`<p class="notice error" role="alert">${problem}</p>`}
        ${
          unanswered
            ? html`<p class="notice" role="status">Your correction of ${money(unanswered.amount)} is on its way to the table. It will count once.</p>`
            : html`<button class="button primary" disabled=${!amount || giver === taker}>${name}</button>`
        }
      </form>
    <//>
  `;
}

/**
 * What else the move would do, as the table reckons it. Changing a buy-in does nothing else.
 * @param {number | null} giver
 * @param {number | null} taker
 * @param {number} amount
 * @returns {Promise<string[]>}
 */
async function warningsOf(giver, taker, amount) {
  if (giver === null || taker === null) return [];
  return api(`/api/table/correction?giver=${giver}&taker=${taker}&amount=${amount}`);
}
