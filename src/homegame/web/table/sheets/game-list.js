/** The picker's games: the few that a dealer most likely wants, and the rest by family. */

import { Filters, filtered, useSearch } from "../../shared/finder.js";
import { Icon } from "../../shared/icons.js";
import { byFamily, classics } from "../../shared/search.js";
import { html, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { crowding } from "../sitters.js";
/** @import { Listing, Picker } from "../../generated/wire.js" */

const TONIGHTS = 3;

/** @typedef {[heading: string, games: Listing[]]} Group */

/** @param {{picker: Picker, text: string, onChoose: (game: Listing) => void}} props */
export function GameList({ picker, text, onChoose }) {
  const { table } = useTable();
  const [chosen, setChosen] = useState(/** @type {Record<string, string>} */ ({}));
  const { found, remark } = useSearch(picker.games, text);
  const draw = (/** @type {Listing} */ game) =>
    game.refusal
      ? html`<p class="item" data-game=${game.id}>
          <span class="muted"><b>${game.name}</b> <small class="loss">${game.refusal}</small></span>
        </p>`
      : html`<button type="button" class="item" data-game=${game.id} onClick=${() => onChoose(game)}>
          <span class="grow"><b>${game.name}</b> <small>${game.about} <b>${crowding(game.seats, table)}</b></small></span>
          <${Icon} name="next" />
        </button>`;
  const open = (/** @type {Group} */ [heading, games]) =>
    games.length > 0 &&
    html`<section class="games" key=${heading}><h3 class="eyebrow">${heading}</h3>${games.map(draw)}</section>`;
  const folded = (/** @type {Group} */ [heading, games]) =>
    games.length > 0 &&
    html`<details class="family" key=${heading}>
      <summary>${heading} <span class="muted">${games.length}</span></summary>${games.map(draw)}
    </details>`;
  if (text.trim()) return [remark && html`<p class="loading" role="status">${remark}</p>`, open(["Found", found])];

  const callable = filtered(picker.games, chosen).filter(({ refusal }) => !refusal);
  const refused = picker.games.filter(({ refusal }) => refusal);
  const choose = (/** @type {string} */ name, /** @type {string} */ value) => setChosen({ ...chosen, [name]: value });
  return html`
    <${Filters} names=${["length", "wild", "split"]} chosen=${chosen} onChange=${choose} />
    ${callable.length === 0 && html`<p class="loading" role="status">No game is all of that.</p>`}
    ${likeliest(picker, callable).map(open)}
    ${callable.length > 0 && html`<h3 class="eyebrow families">Every game</h3>`}
    ${byFamily(callable).map(folded)}
    ${folded(["Not at this table", refused])}
  `;
}

/**
 * A game stands under the first of these headings that has it.
 * @param {Picker} picker
 * @param {Listing[]} games
 * @returns {Group[]}
 */
function likeliest({ favourites, recent }, games) {
  const among = (/** @type {string[]} */ ids) => ids.flatMap((id) => games.filter((game) => game.id === id));
  const tonights = recent.filter((id) => !favourites.includes(id)).slice(0, TONIGHTS);
  const others = games.filter(({ id }) => !favourites.includes(id) && !tonights.includes(id));
  return [["Our favourites", among(favourites)], ["Played tonight", among(tonights)], classics(others)];
}
