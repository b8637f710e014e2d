/** Where a game begins: as another game, a file, or a draft that was put aside. */

import { GameGroups, SearchField } from "../kitchen/games.js";
import { Whereabouts } from "../kitchen/whereabouts.js";
import { api, messageOf, useApi } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { useSearch } from "../shared/finder.js";
import { Icon, IconButton } from "../shared/icons.js";
import { byFamily } from "../shared/search.js";
import { Confirm } from "../shared/sheet.js";
import { Page } from "../shared/shell.js";
import { toast } from "../shared/toast.js";
import { html, submitting, useState } from "../shared/ui.js";
import { contentOf, Upload } from "../shared/upload.js";
import { nameOf } from "./draft.js";
/** @import { Listing } from "../generated/wire.js" */
/** @import { Draft } from "./draft.js" */

/** More than a game file may hold, so that the server can say that it is too large. */
const BYTES_SENT = 2 ** 16 + 1;

/** @param {{shelf: Draft[], onOpen: (draft: Draft) => void, onDiscard: (draft: Draft) => void}} props */
export function Start({ shelf, onOpen, onDiscard }) {
  const { data: games, error } = useApi("/api/catalogue");
  const [search, setSearch] = useState("");
  const [unreadable, setUnreadable] = useState("");
  const { found, remark } = useSearch(games ?? [], search);
  const searching = search.trim() !== "";
  const copy = (/** @type {Listing | undefined} */ game) =>
    game &&
    api(`/api/workshop/games/${encodeURIComponent(game.id)}`).then(onOpen, (refusal) =>
      toast(messageOf(refusal), "error"),
    );
  const upload = async (/** @type {File[]} */ [file]) =>
    file && importFile(file).then(onOpen, (refusal) => setUnreadable(messageOf(refusal)));
  const draw = (/** @type {Listing} */ game) => html`
    <button type="button" class="item" data-game=${game.id} onClick=${() => copy(game)}>
      <span class="grow"><b>${game.name}</b><small>${game.about}</small></span
      ><${Icon} name="next" />
    </button>
  `;
  return html`
    <${Page} title="Workshop" lead="Invent a game. Start from one that is close to your idea, and change it." wide>
      <div class="row">
        <${Upload} label="Import a file" small onFiles=${upload} />
        <a class="button small" href="/house"><${Icon} name="sliders" />House rules</a>
      </div>
      ${unreadable && html`<${Pending} error=${unreadable} />`}
      ${shelf.length > 0 && html`<${Shelf} shelf=${shelf} onOpen=${onOpen} onDiscard=${onDiscard} />`}
      <form role="search" onSubmit=${submitting(() => searching && copy(found[0]))}>
        <${SearchField} label="Which game is closest?" value=${search} onChange=${setSearch} />
      </form>
      ${!games && html`<${Pending} error=${error} />`}
      <p role="status" class=${remark ? "muted" : "visually-hidden"}>${remark}</p>
      <${GameGroups} groups=${searching ? [["Found", found]] : byFamily(found)} draw=${draw} />
    <//>
  `;
}

/**
 * The server reads the bytes, since it knows every way in which an editor may have saved them.
 * @param {File} file
 * @returns {Promise<Draft>}
 */
async function importFile(file) {
  const content = await contentOf(file, BYTES_SENT);
  return api("/api/workshop/import", { body: { name: file.name.slice(0, 100), content } });
}

/** @param {{shelf: Draft[], onOpen: (draft: Draft) => void, onDiscard: (draft: Draft) => void}} props */
function Shelf({ shelf, onOpen, onDiscard }) {
  const [doomed, setDoomed] = useState(/** @type {Draft | null} */ (null));
  const item = (/** @type {Draft} */ draft) => html`
    <li class="row">
      <button type="button" class="item grow" onClick=${() => onOpen(draft)}>
        <${Icon} name="pencil" /><b class="grow">${nameOf(draft)}</b>
      </button>
      <${IconButton} icon="trash" label="Throw away ${nameOf(draft)}" onClick=${() => setDoomed(draft)} />
    </li>
  `;
  return html`
    <section class="games">
      <h2 class="eyebrow">Your drafts</h2>
      <${Whereabouts} saved=${false}>No other device has these, and no backup. The games below are on the host's computer.<//>
      <ul class="plain">
        ${shelf.map(item)}
      </ul>
    </section>
    ${
      doomed &&
      html`
        <${Confirm}
          title="Throw it away?"
          yes="Throw away"
          onYes=${() => onDiscard(doomed)}
          onClose=${() => setDoomed(null)}
        >
          This browser will forget your draft of ${nameOf(doomed)}.
        <//>
      `
    }
  `;
}
