/** A tournament with real chips, on the TV. It follows from one tournament to the next. */

import { Pending } from "../../shared/controls.js";
import { Wordmark } from "../../shared/shell.js";
import { html, useLayoutEffect } from "../../shared/ui.js";
import { useDesk } from "./desk.js";
import { Board, Chime, Ending, Trouble } from "./watching.js";

export function TournamentTv() {
  const { desk, trouble } = useDesk();
  useLayoutEffect(() => document.documentElement.classList.add("from-the-sofa"), []);
  if (trouble?.code === "forbidden") {
    return html`<main class="desk-tv"><p class="waiting">Type the tournament's code on <a href="/">the front page</a>, and choose “Show on this TV”.</p></main>`;
  }
  if (!desk) return html`<${Pending} error=${trouble?.message} />`;
  const { tournament, news } = desk.view;
  return html`
    <main class="desk-tv">
      ${tournament
        ? html`<${tournament.board.over ? Ending : Board} desk=${desk} tournament=${tournament} size="tv" />`
        : html`<p class="waiting">The next tournament shows here once the host has set it up.</p>`}
      <footer>
        <${Wordmark} />
        ${trouble ? html`<${Trouble} desk=${desk} />` : html`<p class="news" role="status">${tournament && news}</p>`}
        ${tournament && html`<${Chime} tournament=${tournament}><button type="button" class="button small">Turn the chime on</button><//>`}
      </footer>
    </main>
  `;
}
