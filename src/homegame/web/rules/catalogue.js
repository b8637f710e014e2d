/** Every game, with search and filters. */

import { GameGroups, SearchField, byFamily } from "../kitchen/games.js";
import { useApi } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { Icon } from "../shared/icons.js";
import { searchGames } from "../shared/search.js";
import { Page } from "../shared/shell.js";
import { classes, html, typed } from "../shared/ui.js";
import { counted } from "../shared/words.js";
import { useQuery } from "./query.js";
/** @import { Listing, Facts } from "../generated/wire.js" */

/** @type {{name: string, label: string, choices: [value: string, text: string][], passes: (facts: Facts, value: string) => boolean}[]} */
const FILTERS = [
  {
    name: "players",
    label: "Players",
    choices: [2, 3, 4, 5, 6, 7, 8, 9, 10].map((count) => [String(count), String(count)]),
    passes: ({ seats }, value) => seats >= Number(value),
  },
  { name: "wild", label: "Wild cards", choices: [["yes", "Yes"], ["no", "No"]], passes: ({ wild }, value) => wild === (value === "yes") },
  { name: "split", label: "Split pot", choices: [["yes", "Yes"], ["no", "No"]], passes: ({ split }, value) => split === (value === "yes") },
  {
    name: "length",
    label: "Length",
    choices: [["short", "Short"], ["medium", "Medium"], ["long", "Long"]],
    passes: ({ length }, value) => length === value,
  },
];

export function Catalogue() {
  const { data: games, error } = useApi("/api/catalogue");
  const [query, set] = useQuery();
  const filter = (/** @type {typeof FILTERS[number]} */ { name, label, choices }) => html`
    <label class=${classes("filter", query.has(name) && "chosen")}>
      <span>${label}</span>
      <select value=${query.get(name) ?? ""} onChange=${(/** @type {Event} */ event) => set(name, typed(event))}>
        <option value="">Any</option>
        ${choices.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
      </select>
    </label>
  `;
  return html`
    <${Page} title="Rules" wide>
      <a class="button small house-link" href="/rules/house/print"><${Icon} name="print" />House rules</a>
      <div class="finder" role="search">
        <${SearchField} label="Search the games" value=${query.get("q") ?? ""} onChange=${(/** @type {string} */ text) => set("q", text)} />
        <div class="filters">${FILTERS.map(filter)}</div>
      </div>
      ${games ? html`<${Found} games=${games} query=${query} />` : html`<${Pending} error=${error} />`}
    <//>
  `;
}

/** @param {{games: Listing[], query: URLSearchParams}} props */
function Found({ games, query }) {
  const [text, players] = [query.get("q")?.trim() ?? "", query.get("players")];
  const found = searchGames(games, text).filter(({ facts }) =>
    FILTERS.every(({ name, passes }) => !query.has(name) || (facts && passes(facts, query.get(name) ?? ""))),
  );
  const draw = (/** @type {Listing} */ { id, name, about, facts, refusal }) => {
    const words = html`
      <span class="grow">
        <b>${name}</b><small>${refusal ?? about}</small>
        ${facts && !refusal && html`<span class="traits">${traits(facts).map((trait) => html`<span class="tag">${trait}</span>`)}</span>`}
      </span>
    `;
    if (refusal) return html`<div class="item refused">${words}</div>`;
    return html`<a class="item" href="/rules/${encodeURIComponent(id)}${players ? `?players=${players}` : ""}">${words}<${Icon} name="next" /></a>`;
  };
  const narrowed = found.length < games.length;
  return html`
    <p class="muted hint">
      <span role="status">${narrowed ? `${found.length || "None"} of the ${games.length} games` : counted(games.length, "game")}</span>
      ${narrowed && html` · <a href="/rules">Show all</a>`}
    </p>
    <${GameGroups} groups=${text ? [["Found", found]] : byFamily(found)} draw=${draw} />
  `;
}

/** @param {Facts} facts */
function traits({ seats, wild, split, length }) {
  return [`2–${seats}`, length, wild && "wild cards", split && "split pot"].filter(Boolean);
}
