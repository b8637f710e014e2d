/** The shared cards, lying in the shape that the game gives them. */

import { Card, marksOf } from "./card.js";
import { html } from "./ui.js";

/**
 * @param {object} props
 * @param {readonly (readonly number[])[]} props.layout Rows of place numbers from 1, with 0 for a gap.
 * @param {readonly (string | null)[]} [props.cards] The card at each place, place 1 first.
 * @param {boolean} [props.laid] Places with no card hold a face-down one; otherwise they are outlines.
 * @param {boolean} [props.numbered] Outlines show their place's number.
 * @param {readonly string[]} [props.wild]
 * @param {readonly string[]} [props.lit] If there are any, the other cards are dimmed.
 * @param {(place: number, drawn: import("./ui.js").Children) => import("./ui.js").Children} [props.wrap]
 *   Puts each place inside something else, such as a button.
 */
export function Board({ layout, cards = [], laid = false, numbered = false, wild = [], lit = [], wrap }) {
  const columns = Math.max(1, ...layout.map((row) => row.length));
  const draw = (/** @type {number} */ place) => {
    const card = cards[place - 1] ?? null;
    if (card || laid) return html`<${Card} key=${card} ...${marksOf(card, wild, lit)} />`;
    return html`<span class="card outline">${numbered && place}</span>`;
  };
  const places = layout.flatMap((row, y) => row.map((place, x) => ({ place, x, y }))).filter(({ place }) => place > 0);
  return html`
    <div class="board" role="group" aria-label="The board" style=${{ "--columns": columns, "--rows": layout.length }}>
      ${places.map(
        ({ place, x, y }) => html`
          <span key=${place} class="place" data-place=${place} style=${{ gridRow: `${y + 1}`, gridColumn: `${x + 1}` }}>
            ${wrap ? wrap(place, draw(place)) : draw(place)}
          </span>
        `,
      )}
    </div>
  `;
}
