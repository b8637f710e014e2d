import { GameGroups, SearchField } from "../kitchen/games.js";
import { useSearch } from "../shared/finder.js";
import { Icon } from "../shared/icons.js";
import { byFamily, classics } from "../shared/search.js";
import { recall, remember } from "../shared/storage.js";
import { html, submitting, useLayoutEffect, useRef, useState } from "../shared/ui.js";
/** @import { Listing } from "../generated/wire.js" */

const RECENT = "referee.recent.1";
const RECENT_KEPT = 4;

/** @param {{games: Listing[], onChoose: (game: string) => void}} props */
export function Chooser({ games, onChoose }) {
  const [text, setText] = useState("");
  const search = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    scrollTo(0, 0);
    // On a phone, focus in the field would bring up a keyboard over the list.
    (matchMedia("(pointer: fine)").matches ? search.current?.querySelector("input") : search.current)?.focus();
  }, []);
  const recent = recall(RECENT, /** @type {string[]} */ ([]));
  const { found, remark } = useSearch(games, text);
  const choose = (/** @type {Listing | undefined} */ game) => {
    if (!game) return;
    remember(RECENT, [...new Set([game.id, ...recent])].slice(0, RECENT_KEPT));
    onChoose(game.id);
  };
  const draw = (/** @type {Listing} */ game) => html`
    <button type="button" class="item" data-game=${game.id} disabled=${Boolean(whyNot(game))} onClick=${() => choose(game)}>
      <span class="grow"><b>${game.name}</b><small>${whyNot(game) || game.about}</small></span>
      ${!whyNot(game) && html`<${Icon} name="next" />`}
    </button>
  `;
  const searching = text.trim() !== "";
  const lately = recent.flatMap((id) => games.filter((game) => game.id === id));
  const groups = searching ? [["Found", found]] : [["Recent", lately], classics(games), ...byFamily(games)];
  return html`
    <form role="search" tabindex="-1" ref=${search} onSubmit=${submitting(() => searching && choose(found.find((game) => !whyNot(game))))}>
      <${SearchField} label="Which game was it?" value=${text} onChange=${setText} />
    </form>
    <p role="status" class=${remark ? "muted" : "visually-hidden"}>${remark}</p>
    <${GameGroups} groups=${groups} draw=${draw} />
  `;
}

/** @param {Listing} game */
function whyNot({ refusal, showdown }) {
  return refusal ?? (showdown ? "" : "It has no showdown to settle.");
}
