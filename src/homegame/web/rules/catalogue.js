/** Every game, with search and filters. */

import { GameGroups, SearchField } from "../kitchen/games.js";
import { useApi } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { Filters, filtered, useSearch } from "../shared/finder.js";
import { Icon } from "../shared/icons.js";
import { byFamily, classics } from "../shared/search.js";
import { Page } from "../shared/shell.js";
import { html } from "../shared/ui.js";
import { counted } from "../shared/words.js";
import { useQuery } from "./query.js";
/** @import { Listing, Facts } from "../generated/wire.js" */

export function Catalogue() {
  const { data: games, error } = useApi("/api/catalogue");
  const [query, set] = useQuery();
  return html`
    <${Page} title="Rules" wide>
      <a class="button small house-link" href="/rules/house/print"><${Icon} name="print" />House rules</a>
      <div class="finder" role="search">
        <${SearchField} label="Search the games" value=${query.get("q") ?? ""} onChange=${(/** @type {string} */ text) => set("q", text)} />
        <${Filters} names=${["players", "wild", "split", "length"]} chosen=${Object.fromEntries(query)} onChange=${set} />
      </div>
      ${games ? html`<${Found} games=${games} query=${query} />` : html`<${Pending} error=${error} />`}
    <//>
  `;
}

/** @param {{games: Listing[], query: URLSearchParams}} props */
function Found({ games, query }) {
  const [text, players] = [query.get("q")?.trim() ?? "", query.get("players")];
  const { found: matches, remark } = useSearch(games, text);
  const found = filtered(matches, Object.fromEntries(query));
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
    ${remark && html`<p class="muted">${remark}</p>`}
    <${GameGroups} groups=${text ? [["Found", found]] : [...(narrowed ? [] : [classics(found)]), ...byFamily(found)]} draw=${draw} />
  `;
}

/** @param {Facts} facts */
function traits({ seats, wild, split, length }) {
  return [`2–${seats}`, length, wild && "wild cards", split && "split pot"].filter(Boolean);
}
