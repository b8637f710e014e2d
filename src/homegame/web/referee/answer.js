/** The referee's answer: the table's showdown, or the odds while something is still to come. */

import { useSharedAddress } from "../kitchen/address.js";
import { api, messageOf } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { Icon } from "../shared/icons.js";
import { shareText } from "../shared/sharing.js";
import { Sheet } from "../shared/sheet.js";
import { Showdown } from "../shared/showdown.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { nameOf, usualSize } from "./hand.js";
import { toFragment } from "./link.js";
import { Odds } from "./odds.js";
import { moneyOf } from "./pot.js";

/** @typedef {import("./hand.js").Hand} Hand */
/** @typedef {import("./hand.js").Form} Form */

/** @param {{hand: Hand, form: Form, title: string, currency: string, onClose: () => void, onNewHand: () => void}} props */
export function Answer({ hand, form, title, currency, onClose, onNewHand }) {
  const [{ answer, error }, setResult] = useState({ answer: /** @type {any} */ (null), error: "" });
  const link = `${useSharedAddress()}/referee#${toFragment(hand, true)}`;
  useEffect(() => {
    const ask = async () => api("/api/referee", { body: report(hand, form, currency) });
    ask().then(
      (reply) => setResult({ answer: reply, error: "" }),
      (refusal) => setResult({ answer: null, error: messageOf(refusal) }),
    );
  }, []);
  const footer = answer
    ? html`
        <button type="button" class="button" onClick=${() => shareText(link)}><${Icon} name="share" />Share link</button>
        ${answer.type === "showdown"
          ? html`<button type="button" class="button primary" onClick=${onNewHand}>New hand</button>`
          : html`<button type="button" class="button primary" onClick=${onClose}>More cards</button>`}
      `
    : html`<button type="button" class="button" onClick=${onClose}>Back to the hand</button>`;
  return html`
    <${Sheet} title=${title} onClose=${onClose} footer=${footer} tall>
      <div class="answer stack" aria-live="polite">
        ${!answer && html`<${Pending} error=${error} />`}
        ${answer?.type === "odds" && html`<${Odds} hand=${hand} form=${form} seats=${answer.seats} odds=${answer.odds} />`}
        ${answer?.type === "showdown" &&
        html`
          <p class="headline">${answer.headline}</p>
          <${Showdown} explanation=${answer.explanation} settlement=${answer.settlement} currency=${currency} />
          ${answer.notes.map((/** @type {string} */ note) => html`<p class="notice hint">${note}</p>`)}
        `}
      </div>
    <//>
  `;
}

/**
 * The hand as the server's `FinishedHand`.
 * @param {Hand} hand
 * @param {Form} form
 * @param {string} currency
 */
function report(hand, form, currency) {
  const { paid, dead } = moneyOf(hand, currency);
  const written = (/** @type {import("./hand.js").Pile} */ pile) => pile.filter(Boolean).join(" ");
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
