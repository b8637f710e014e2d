/** What every list of games shares: a search that forgives spelling, and the filters. */

import { useApi } from "./api.js";
import { searchGames } from "./search.js";
import { classes, html, typed } from "./ui.js";
/** @import { Facts, Guesses, Listing } from "../generated/wire.js" */

const MOST_LETTERS = 60;

/**
 * @typedef {object} Filter
 * @property {string} label
 * @property {[value: string, text: string][]} choices
 * @property {(facts: Facts, value: string) => boolean} passes
 */

/** @type {Filter["choices"]} */
const YES_OR_NO = [["yes", "Yes"], ["no", "No"]];

/** @type {Record<string, Filter>} */
const FILTERS = {
  players: {
    label: "Players",
    choices: [2, 3, 4, 5, 6, 7, 8, 9, 10].map((count) => [String(count), String(count)]),
    passes: ({ seats }, value) => seats >= Number(value),
  },
  wild: { label: "Wild cards", choices: YES_OR_NO, passes: ({ wild }, value) => wild === (value === "yes") },
  split: { label: "Split pot", choices: YES_OR_NO, passes: ({ split }, value) => split === (value === "yes") },
  length: {
    label: "Length",
    choices: [["short", "Short"], ["medium", "Medium"], ["long", "Long"]],
    passes: ({ length }, value) => length === value,
  },
};

/** @param {{names: string[], chosen: Record<string, string>, onChange: (name: string, value: string) => void}} props */
export function Filters({ names, chosen, onChange }) {
  const filter = (/** @type {string} */ name) => html`
    <label class=${classes("filter", chosen[name] && "chosen")}>
      <span>${FILTERS[name].label}</span>
      <select value=${chosen[name] ?? ""} onChange=${(/** @type {Event} */ event) => onChange(name, typed(event))}>
        <option value="">Any</option>
        ${FILTERS[name].choices.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
      </select>
    </label>
  `;
  return html`<div class="filters">${names.map(filter)}</div>`;
}

/**
 * @param {readonly Listing[]} games
 * @param {Record<string, string>} chosen
 */
export function filtered(games, chosen) {
  return games.filter(({ facts }) =>
    Object.entries(FILTERS).every(([name, { passes }]) => !chosen[name] || (facts && passes(facts, chosen[name]))),
  );
}

/**
 * The games that a search finds. Where no name holds what was typed, the server is asked what it may have meant.
 * @param {readonly Listing[]} games
 * @param {string} words
 * @returns {{found: Listing[], remark: string}} The remark names a ban, or says that nothing was found.
 */
export function useSearch(games, words) {
  const text = words.trim();
  const { named, described } = searchGames(games, text);
  const asks = games.length > 0 && named.length === 0;
  const { data, error } = useApi(asks ? `/api/guesses?text=${encodeURIComponent(text.slice(0, MOST_LETTERS))}` : null);
  const guesses = /** @type {Guesses | null} */ (data);
  const guessed = (guesses?.games ?? []).flatMap((id) => games.filter((game) => game.id === id));
  const found = [...new Set([...named, ...described, ...guessed])];
  const nothing = found.length === 0 && (guesses || error) ? `No game matches “${text}”.` : "";
  return { found, remark: guesses?.ban ?? nothing };
}
