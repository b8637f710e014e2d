/** Drawing a board, and picking its places by tapping them. */

import { Group, useForm } from "../form/fields.js";
import { MOST_COLUMNS, MOST_PLACES, MOST_ROWS } from "../generated/game-form.js";
import { Board } from "../shared/board.js";
import { Icon, IconButton } from "../shared/icons.js";
import { html, useRef } from "../shared/ui.js";
import { listed } from "../shared/words.js";
import { allSteps, boxOf, pictureOf, rowsOf, spotsOf, withoutPlace } from "./layout.js";
/** @import { Form, Props } from "../form/fields.js" */

const ACROSS = { usual: 7, most: MOST_COLUMNS };
const DOWN = { usual: 3, most: MOST_ROWS };

/** @type {import("../form/specs.js").Inputs} */
export const BOARD_INPUTS = {
  layout: { Control: Layout },
  place: { Control: Places, single: true },
  places: {
    Control: Places,
    first: nextUnturned,
    says: (places) => `${places.length > 1 ? "cards" : "card"} ${listed(places)}`,
    picture: (places, { file }) => file.board && html`<${Thumbnail} layout=${file.board.layout} lit=${places} />`,
  },
  "lines of places": { Control: Lines },
};

/** @param {Form} form */
function nextUnturned({ file }) {
  const turned = allSteps(file.steps).flatMap((step) => step.turn ?? []);
  const unturned = spotsOf(file.board?.layout).flatMap(({ place }) => (turned.includes(place) ? [] : place));
  return unturned.length > 0 ? [Math.min(...unturned)] : [];
}

/** @param {Props} props */
function Layout({ spec, value, onChange, aria }) {
  const form = useForm();
  const drawn = spotsOf(value);
  const box = boxOf(drawn);
  // The file holds the board without its margins. Where it lies on the cloth is kept here, so that it stays still.
  const corner = useRef({ x: Math.floor((ACROSS.usual - box.width) / 2), y: 1 });
  const [left, columns] = room(corner.current.x, box.width, ACROSS);
  const [top, rows] = room(corner.current.y, box.height, DOWN);
  const spots = drawn.map(({ place, x, y }) => ({ place, x: x - box.x + left, y: y - box.y + top }));
  const cell = (/** @type {number} */ x, /** @type {number} */ y) => {
    const spot = spots.find((each) => each.x === x && each.y === y);
    const after = spot ? spots.filter((each) => each !== spot) : [...spots, { place: spots.length + 1, x, y }];
    const tap = () => {
      corner.current = boxOf(after);
      if (spot) form.onChange(withoutPlace(form.file, spot.place));
      else onChange(pictureOf(after));
    };
    return html`
      <button
        type="button"
        class=${spot ? "laid" : ""}
        aria-label="Row ${y + 1}, column ${x + 1}: ${spot ? `card ${spot.place}` : "empty"}"
        disabled=${after.length < 1 || after.length > Math.max(MOST_PLACES, spots.length)}
        onClick=${tap}
      >
        ${spot?.place}
      </button>
    `;
  };
  return html`
    <${Group} spec=${spec} aria=${aria}>
      <div class="cloth felt" style=${{ "--columns": columns }}>
        ${Array.from({ length: rows * columns }, (_, index) => cell(index % columns, Math.floor(index / columns)))}
      </div>
    <//>
  `;
}

/**
 * Where a board starts along one side of the cloth, and how long that side is, with a spare space at each end if one fits.
 * @param {number} wanted
 * @param {number} length
 * @param {{usual: number, most: number}} side
 * @returns {[start: number, size: number]}
 */
function room(wanted, length, { usual, most }) {
  const start = Math.max(0, Math.min(Math.max(1, wanted), most - length));
  return [start, Math.min(most, Math.max(usual, start + length + 1))];
}

/** @param {{chosen: number[], onChange: (places: number[]) => void}} props */
function Picker({ chosen, onChange }) {
  const spots = spotsOf(useForm().file.board?.layout);
  if (spots.length === 0) {
    return html`
      <small class="muted">This game has no board. Draw one under “The board”.</small>
      ${chosen.length > 0 && html`<button type="button" class="button small" onClick=${() => onChange([])}>Clear this</button>`}
    `;
  }
  const there = chosen.filter((place) => spots.some((spot) => spot.place === place));
  const button = (/** @type {number} */ place) => html`
    <button
      type="button"
      aria-label="Card ${place}"
      aria-pressed=${chosen.includes(place)}
      onClick=${() => onChange(chosen.includes(place) ? there.filter((each) => each !== place) : [...there, place])}
    >
      ${place}
    </button>
  `;
  return html`<div class="picker felt" style=${{ "--across": boxOf(spots).width }}>
    <${Board} layout=${rowsOf(spots)} wrap=${button} />
  </div>`;
}

/** @param {Props} props */
function Places({ spec, value, onChange, aria }) {
  const change = (/** @type {number[]} */ chosen) => onChange(spec.single ? chosen.at(-1) : chosen);
  return html`<${Group} spec=${spec} aria=${aria}><${Picker} chosen=${[value ?? []].flat()} onChange=${change} /><//>`;
}

/** @param {Props} props */
function Lines({ spec, value, onChange, aria }) {
  /** @type {number[][]} */
  const lines = value;
  const line = (/** @type {number[]} */ chosen, /** @type {number} */ index) => html`
    <div class="line" role="group" aria-label="Line ${index + 1}">
      <div class="row">
        <span class="grow">Line ${index + 1}</span>
        <${IconButton}
          icon="trash"
          label="Remove line ${index + 1}"
          onClick=${() => onChange(lines.filter((_, at) => at !== index))}
        />
      </div>
      <${Picker}
        chosen=${chosen}
        onChange=${(/** @type {number[]} */ next) => onChange(lines.map((each, at) => (at === index ? next : each)))}
      />
    </div>
  `;
  return html`
    <${Group} spec=${spec} aria=${aria}>
      <div class="lines" style=${{ "--across": boxOf(spotsOf(useForm().file.board?.layout)).width }}>
        ${lines.map(line)}
      </div>
      <button type="button" class="button small add" onClick=${() => onChange([...lines, []])}>
        <${Icon} name="plus" />Add a line
      </button>
    <//>
  `;
}

/**
 * A tiny board with some places lit.
 * @param {{layout?: string, lit: number[]}} props
 */
function Thumbnail({ layout, lit }) {
  const dot = (/** @type {number} */ place) => html`<i class=${lit.includes(place) ? "dot on" : "dot"}></i>`;
  return html`<span class="board-lines" aria-hidden="true"
    ><${Board} layout=${rowsOf(spotsOf(layout))} wrap=${dot}
  /></span>`;
}
