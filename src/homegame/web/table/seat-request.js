/** Another phone's request for a seat, put to the phone that has the seat and to the host. */

import { html } from "../shared/ui.js";
import { useTable } from "./context.js";

/**
 * The request that this viewer should answer first: one for his own seat, then one that can be met at once.
 * @param {import("../generated/wire.js").You} you
 */
export function requestToAnswer({ claims, host, requests }) {
  return claims[0] ?? (host ? (requests.find(({ present }) => !present) ?? requests[0]) : undefined);
}

export function SeatRequest() {
  const { you, tell } = useTable();
  const request = requestToAnswer(you);
  if (!request) return null;
  const mine = you.claims.includes(request);
  const answer = (/** @type {boolean} */ allow) => () =>
    tell({ type: mine ? "yield_seat" : "give_seat", request: request.number, allow });
  const wanted = mine
    ? html`<b>your</b> seat and your cards. Is it yours?`
    : html`<b>${request.name}</b>'s seat.${request.present && ` ${request.name}'s own phone is still here.`}`;
  return html`
    <div class="banner question paper" key=${request.number}>
      <p>A phone showing number <b>${request.number}</b> asks for ${wanted}</p>
      <button type="button" class="button small" onClick=${answer(false)}>No</button>
      <button type="button" class="button small primary" onClick=${answer(true)}>${mine ? "Move" : "Give it"}</button>
    </div>
  `;
}
