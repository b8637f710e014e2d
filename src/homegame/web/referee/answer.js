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
import { listed } from "../shared/words.js";
import { nameOf, undeclared, usualSize } from "./hand.js";
import { toFragment } from "./link.js";
import { Odds } from "./odds.js";
import { Pot, moneyOf } from "./pot.js";
import { Shown } from "./shown.js";
import { WildRank } from "./wild-rank.js";
/** @import { RefereeForm as Form } from "../generated/wire.js" */
/** @import { Hand, Pile } from "./hand.js" */

/**
 * @param {object} props
 * @param {Hand} props.hand
 * @param {Form} props.form
 * @param {boolean} props.finished
 * @param {string} props.title
 * @param {string} props.currency
 * @param {(hand: Hand) => void} props.onChange The money can be put in once it is known who won.
 * @param {() => void} props.onClose
 * @param {() => void} props.onNewHand
 */
export function Answer({ hand, form, finished, title, currency, onChange, onClose, onNewHand }) {
  const { answer, error, fresh, asksWild } = useAnswer(hand, form, currency);
  const link = `${useSharedAddress()}/referee#${toFragment(hand, true)}`;
  const settled = answer?.type === "showdown";
  const awaited = undeclared(hand, form).map((seat) => nameOf(hand, seat));
  const footer = answer
    ? html`
        <button type="button" class="button" onClick=${() => shareText(link)}><${Icon} name="share" />Share link</button>
        <button type="button" class="button primary" onClick=${settled ? onNewHand : onClose}>${settled ? "New hand" : "Carry on"}</button>
      `
    : html`<button type="button" class="button" onClick=${onClose}>Back to the hand</button>`;
  return html`
    <${Sheet} title=${title} onClose=${onClose} footer=${footer} tall>
      <div class="answer stack" aria-busy=${!fresh && !error}>
        ${(asksWild || hand.wild) && html`<${WildRank} key="wild" rank=${hand.wild} onChange=${(/** @type {string} */ wild) => onChange({ ...hand, wild })} />`}
        ${(error || !answer) && !asksWild && html`<${Pending} error=${error} />`}
        ${!finished && !settled && awaited.length > 0 && html`<p class="notice">To settle it, tap in the coins of ${listed(awaited)}.</p>`}
        <p class="headline" role="status">${answer && (settled ? answer.headline : "The odds, if everyone stays in")}</p>
        ${answer && !settled && html`<${Odds} hand=${hand} form=${form} seats=${answer.seats} odds=${answer.odds} />`}
        ${settled &&
        html`
          <${Showdown} explanation=${answer.explanation} currency=${currency} />
          ${answer.notes.map((/** @type {string} */ note) => html`<p class="notice hint">${note}</p>`)}
          <${Shown} key="shown" hand=${hand} form=${form} settlement=${answer.settlement} currency=${currency} />
        `}
        ${(settled || (error && !asksWild && finished)) && html`<${Pot} key="pot" hand=${hand} currency=${currency} onChange=${onChange} />`}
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
    question = report(hand, form, moneyOf(hand, currency));
  } catch (problem) {
    unreadable = messageOf(problem);
  }
  const { data, error, code, fresh } = usePosted("/api/referee", question);
  return { answer: unreadable ? null : data, error: unreadable || error, fresh, asksWild: !unreadable && code === "unknown-wild" };
}

/**
 * Whether the server finds nothing left to come, so that the answer will be a showdown and not odds.
 * @param {Hand} hand
 * @param {Form} form
 */
export function useFinished(hand, form) {
  return Boolean(usePosted("/api/referee/over", report(hand, form)).data?.over);
}

/**
 * The hand as the server's `FinishedHand`.
 * @param {Hand} hand
 * @param {Form} form
 * @param {{paid: number[], dead: number}} money
 */
function report(hand, form, { paid, dead } = { paid: [], dead: 0 }) {
  const written = (/** @type {Pile} */ pile) => pile.filter(Boolean).join(" ");
  const board = Array.from({ length: usualSize(hand, form, "board") }, (_, place) => hand.board[place] ?? "??");
  while (!hand.shared && board.at(-1) === "??") board.pop();
  const players = hand.players.map(({ down, up, range, folded, claim }, seat) => ({
    name: nameOf(hand, seat),
    paid: paid[seat] ?? 0,
    down: written(down),
    up: written(up),
    range,
    folded,
    declare: claim,
  }));
  return { game: hand.game, options: hand.options, board: board.join(" "), dead, wild: hand.wild || null, players };
}
