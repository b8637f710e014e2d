/** Another phone's request for a seat, put to the phone that has the seat and to the host. */

import { html } from "../shared/ui.js";
import { useTable } from "./context.js";

/**
 * The request that this viewer should answer first: one for his own seat, then one that can be met at once.
 * @param {import("../generated/wire.js").You} you
 */
export function requestToAnswer({ claims, host, requests }) {
  const grantable = host ? requests.filter(({ present, borrower }) => !(present && borrower)) : [];
  return claims[0] ?? grantable.find(({ present }) => !present) ?? grantable[0];
}

export function SeatRequest() {
  const { you, tell } = useTable();
  const request = requestToAnswer(you);
  if (!request) return null;
  const mine = you.claims.includes(request);
  const answer = (/** @type {boolean} */ allow) => () =>
    tell({ type: mine ? "yield_seat" : "give_seat", request: request.number, allow });
  const whose = request.player === you.player ? html`<b>your</b>` : html`<b>${request.name}</b>'s`;
  const wanted = mine
    ? html`${whose} seat and cards.${request.player === you.player && " Is it yours?"}`
    : html`${whose} seat.${request.present && ` ${request.name}'s phone is still here.`}`;
  const question = request.borrower
    ? html`Lend ${whose} seat and cards to ${request.own ? "this phone" : request.borrower}?`
    : html`A phone showing number <b>${request.number}</b> asks for ${wanted}`;
  const yes = request.borrower ? "Lend" : mine ? "Move" : "Give it";
  return html`
    <div class="banner question paper" key=${request.number}>
      <p>${question}</p>
      <button type="button" class="button small" onClick=${answer(false)}>No</button>
      <button type="button" class="button small primary" onClick=${answer(true)}>${yes}</button>
    </div>
  `;
}
