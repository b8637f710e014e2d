/** The catalogue as a list, for the referee and the rules pages. */

import { Icon } from "../shared/icons.js";
import { html, typed } from "../shared/ui.js";
/** @import { Listing } from "../generated/wire.js" */

/** @param {{value: string, label: string, onChange: (text: string) => void}} props */
export function SearchField({ value, label, onChange }) {
  return html`
    <label class="search">
      <${Icon} name="search" />
      <input type="search" aria-label=${label} placeholder=${label} autocomplete="off" autocapitalize="off" spellcheck=${false}
        value=${value} onInput=${(/** @type {Event} */ event) => onChange(typed(event))} />
    </label>
  `;
}

/**
 * Games under headings. A heading with no games is left out.
 * @param {{groups: [heading: string, games: Listing[]][], draw: (game: Listing) => import("../shared/ui.js").Children}} props
 */
export function GameGroups({ groups, draw }) {
  return groups.map(
    ([heading, games]) =>
      games.length > 0 &&
      html`
        <section key=${heading} class="games">
          <h2 class="eyebrow">${heading}</h2>
          <ul class="plain">${games.map((game) => html`<li key=${game.id}>${draw(game)}</li>`)}</ul>
        </section>
      `,
  );
}

/**
 * The address of a game's data under the dealer's options.
 * @param {string} game
 * @param {object} options
 * @param {string} [part]
 * @param {Record<string, number>} [numbers]
 */
export function gameUrl(game, options, part = "", numbers = {}) {
  const query = new URLSearchParams({ options: JSON.stringify(options) });
  for (const [name, number] of Object.entries(numbers)) query.set(name, String(number));
  return `/api/catalogue/${encodeURIComponent(game)}${part && `/${part}`}?${query}`;
}
