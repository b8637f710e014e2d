/** What hangs over the top of the felt: a lost connection, announcements, and questions for the host. */

import { html } from "../shared/ui.js";
import { useTable } from "./context.js";
import { useFresh } from "./news.js";

const ANNOUNCEMENT_SECONDS = 4;

export function Banners() {
  const { table, you, online, tell, open } = useTable();
  const announcement = useFresh(table.announcements, ANNOUNCEMENT_SECONDS).at(-1);
  const [request] = you.host ? you.requests : [];
  const [proposal] = you.host && table.phase !== "playing" ? table.proposals : [];
  return html`
    <div class="banners" aria-live="polite">
      ${!online && html`<p class="banner offline">Reconnecting… Your seat and cards are safe.</p>`}
      ${announcement && html`<p class="banner announcement" key=${announcement.number}>${announcement.text}</p>`}
      ${
        request &&
        html`
        <div class="banner question paper">
          <p>A phone showing number <b>${request.number}</b> asks for <b>${request.name}</b>'s seat.</p>
          <button type="button" class="button small"
            onClick=${() => tell({ type: "give_seat", request: request.number, allow: false })}>No</button>
          <button type="button" class="button small primary"
            onClick=${() => tell({ type: "give_seat", request: request.number })}>Give it</button>
        </div>
      `
      }
      ${
        proposal &&
        html`
        <div class="banner question paper">
          <p><b>${proposal.by}</b> proposes a new game, <b>${proposal.name}</b>.</p>
          <button type="button" class="button small primary"
            onClick=${() => open("proposal", proposal.number)}>Read it</button>
        </div>
      `
      }
    </div>
  `;
}
