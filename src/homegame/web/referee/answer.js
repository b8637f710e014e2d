/** The referee's answer: the table's showdown, or the odds while something is still to come. */

import { useSharedAddress } from "../kitchen/address.js";
import { usePosted } from "../kitchen/posted.js";
import { messageOf } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { Icon } from "../shared/icons.js";
import { shareText } from "../shared/sharing.js";
import { Sheet } from "../shared/sheet.js";
import { Showdown } from "../shared/showdown.js";
import { html } from "../shared/ui.js";
import { isFinished, nameOf, usualSize } from "./hand.js";
import { toFragment } from "./link.js";
import { Odds } from "./odds.js";
import { Pot, moneyOf } from "./pot.js";
import { Shown } from "./shown.js";
/** @import { RefereeForm as Form } from "../generated/wire.js" */
/** @import { Hand, Pile } from "./hand.js" */

/**
 * @param {object} props
 * @param {Hand} props.hand
 * @param {Form} props.form
 * @param {string} props.title
 * @param {string} props.currency
 * @param {(hand: Hand) => void} props.onChange The money can be put in once it is known who won.
 * @param {() => void} props.onClose
 * @param {() => void} props.onNewHand
 */
export function Answer({ hand, form, title, currency, onChange, onClose, onNewHand }) {
  const { answer, error, fresh } = useAnswer(hand, form, currency);
  const link = `${useSharedAddress()}/referee#${toFragment(hand, true)}`;
  const settled = answer?.type === "showdown";
  const footer = answer
    ? html`
        <button type="button" class="button" onClick=${() => shareText(link)}><${Icon} name="share" />Share link</button>
        <button type="button" class="button primary" onClick=${settled ? onNewHand : onClose}>${settled ? "New hand" : "Carry on"}</button>
      `
    : html`<button type="button" class="button" onClick=${onClose}>Back to the hand</button>`;
  return html`
    <${Sheet} title=${title} onClose=${onClose} footer=${footer} tall>
      <div class="answer stack" aria-busy=${!fresh && !error}>
        ${(error || !answer) && html`<${Pending} error=${error} />`}
        <p class="headline" role="status">${answer && (settled ? answer.headline : "The odds, if everyone stays in")}</p>
        ${answer && !settled && html`<${Odds} hand=${hand} form=${form} seats=${answer.seats} odds=${answer.odds} />`}
        ${settled &&
        html`
          <${Showdown} explanation=${answer.explanation} currency=${currency} />
          ${answer.notes.map((/** @type {string} */ note) => html`<p class="notice hint">${note}</p>`)}
          <${Shown} key="shown" hand=${hand} form=${form} settlement=${answer.settlement} currency=${currency} />
        `}
        ${(settled || (error && isFinished(hand, form))) && html`<${Pot} key="pot" hand=${hand} currency=${currency} onChange=${onChange} />`}
      </div>
    <//>
  `;
}

/**
 * @param {Hand} hand
 * @param {Form} form
 * @param {string} currency
 */
function useAnswer(hand, form, currency) {
  let [question, unreadable] = [/** @type {object | null} */ (null), ""];
  try {
    question = report(hand, form, currency);
  } catch (problem) {
    unreadable = messageOf(problem);
  }
  const { data, error, fresh } = usePosted("/api/referee", question);
  return { answer: unreadable ? null : data, error: unreadable || error, fresh };
}

/**
 * The hand as the server's `FinishedHand`.
 * @param {Hand} hand
 * @param {Form} form
 * @param {string} currency
 */
function report(hand, form, currency) {
  const { paid, dead } = moneyOf(hand, currency);
  const written = (/** @type {Pile} */ pile) => pile.filter(Boolean).join(" ");
  const board = Array.from({ length: usualSize(hand, form, "board") }, (_, place) => hand.board[place] ?? "??");
  while (!hand.shared && board.at(-1) === "??") board.pop();
  const players = hand.players.map(({ down, up, folded, claim }, seat) => ({
    name: nameOf(hand, seat),
    paid: paid[seat],
    down: written(down),
    up: written(up),
    folded,
    declare: claim,
  }));
  return { game: hand.game, options: hand.options, board: board.join(" "), dead, players };
}
