/** A tournament with real chips, on a phone: the host runs it, and anyone else follows it. */

import { KitchenPage } from "../../kitchen/page.js";
import { Pending } from "../../shared/controls.js";
import { html } from "../../shared/ui.js";
import { useDesk } from "./desk.js";
import { Hosting } from "./hosting.js";
import { Board, Chime, Ending, Trouble } from "./watching.js";
/** @import { Desk } from "./desk.js" */

export function TournamentPage() {
  const { desk, trouble } = useDesk();
  const tournament = desk?.view.tournament;
  const stranger = html`
    <p class="notice">To follow a tournament, type its code on <a href="/">the front page</a>.</p>
    <${ForTheHost} />
  `;
  const meanwhile = trouble?.code === "forbidden" ? stranger : html`<${Pending} error=${trouble?.message} />`;
  return html`
    <${KitchenPage} title="Tournament">
      <div class="stack at-desk">
        ${desk ? html`<${Trouble} desk=${desk} /><${desk.owner ? Hosting : Following} desk=${desk} />` : meanwhile}
        ${tournament && html`<${Chime} tournament=${tournament}><p class="notice hint unheard">Tap anywhere, or the levels cannot chime.</p><//>`}
      </div>
    <//>
  `;
}

/** @param {{desk: Desk}} props */
function Following({ desk }) {
  const { tournament, news } = desk.view;
  if (!tournament) return html`<p class="notice">No tournament has been set up.</p><${ForTheHost} />`;
  return html`
    <p class="news" role="status">${news}</p>
    <${tournament.board.over ? Ending : Board} desk=${desk} tournament=${tournament} />
  `;
}

function ForTheHost() {
  return html`
    <p class="muted hint">
      Are you the host? Open this page in the browser that homegame opened when it started, and choose “Run it from your phone”.
    </p>
  `;
}
