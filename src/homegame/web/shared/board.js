/** The shared cards, lying in the shape that the game gives them. */

import { Card, marksOf } from "./card.js";
import { classes, html } from "./ui.js";
import { capital } from "./words.js";
/** @import { NamedBoard } from "../generated/wire.js" */

/** @typedef {readonly (readonly number[])[]} Layout Rows of place numbers from 1, with 0 for a gap. */

/** @param {Layout} layout */
function placesOf(layout) {
  return layout.flatMap((row, y) => row.map((place, x) => ({ place, x, y }))).filter(({ place }) => place > 0);
}

/**
 * The rectangle round each named board. Boards that run into each other get none, for no frame could tell them apart.
 * @param {Layout} layout
 * @param {readonly NamedBoard[]} boards
 */
export function matsOf(layout, boards) {
  const all = placesOf(layout);
  const mats = boards.map(({ name, places }) => {
    const own = all.filter(({ place }) => places.includes(place));
    const [xs, ys] = [own.map(({ x }) => x), own.map(({ y }) => y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const within = all.filter(({ x, y }) => x >= left && x <= right && y >= top && y <= bottom);
    return { name, left, right, top, bottom, held: within.map(({ place }) => place), clean: within.length === own.length };
  });
  const held = mats.flatMap((mat) => mat.held);
  return mats.every(({ clean }) => clean) && new Set(held).size === held.length ? mats : [];
}

/**
 * The rows of the layout that have a board's name above them.
 * @param {Layout} layout
 * @param {readonly NamedBoard[]} boards
 */
export function headedRows(layout, boards) {
  return [...new Set(matsOf(layout, boards).map(({ top }) => top))];
}

/**
 * @param {object} props
 * @param {string} [props.name]
 * @param {Layout} props.layout
 * @param {readonly NamedBoard[]} [props.boards] Each lies on a mat under its name.
 * @param {readonly (string | null)[]} [props.cards] The card at each place, place 1 first.
 * @param {boolean} [props.laid] Places with no card hold a face-down one; otherwise they are outlines.
 * @param {boolean} [props.numbered] Outlines show their place's number.
 * @param {readonly string[]} [props.wild]
 * @param {readonly string[]} [props.lit] If there are any, the other cards are dimmed.
 * @param {(place: number, drawn: import("./ui.js").Children) => import("./ui.js").Children} [props.wrap]
 *   Puts each place inside something else, such as a button.
 */
export function Board({
  name = "The board",
  layout,
  boards = [],
  cards = [],
  laid = false,
  numbered = false,
  wild = [],
  lit = [],
  wrap,
}) {
  const columns = Math.max(1, ...layout.map((row) => row.length));
  const draw = (/** @type {number} */ place) => {
    const card = cards[place - 1] ?? null;
    if (card || laid) return html`<${Card} key=${card} ...${marksOf(card, wild, lit)} />`;
    return html`<span class="card outline">${numbered && place}</span>`;
  };
  const headed = headedRows(layout, boards);
  const line = (/** @type {number} */ y) => y + 1 + headed.filter((row) => row <= y).length;
  const tracks = layout.map((_, y) => `${headed.includes(y) ? "auto " : ""}var(--row)`).join(" ");
  return html`
    <div class="board" role="group" aria-label=${name} style=${{ "--columns": columns, "--tracks": tracks }}>
      ${matsOf(layout, boards).map(({ name, left, right, top, bottom }) => {
        const gridColumn = `${left + 1} / ${right + 2}`;
        return html`
          <i class="mat" style=${{ gridColumn, gridRow: `${line(top) - 1} / ${line(bottom) + 1}` }}></i>
          <b class=${classes("mat-name", left === right && "narrow")}
            style=${{ gridColumn, gridRow: `${line(top) - 1}` }}>${capital(name)}</b>
        `;
      })}
      ${placesOf(layout).map(
        ({ place, x, y }) => html`
          <span key=${place} class="place" data-place=${place} style=${{ gridRow: `${line(y)}`, gridColumn: `${x + 1}` }}>
            ${wrap ? wrap(place, draw(place)) : draw(place)}
          </span>
        `,
      )}
    </div>
  `;
}
