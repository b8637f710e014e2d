/** What hangs over the top of the felt: a lost connection, announcements, and questions for the host. */

import { useSilenced } from "../shared/alerts.js";
import { Prose } from "../shared/prose.js";
import { html } from "../shared/ui.js";
import { useTable } from "./context.js";
import { Reconnecting } from "./doorway.js";
import { useFresh } from "./news.js";
import { Warnings } from "./warnings.js";
import { SeatRequest } from "./seat-request.js";

const ANNOUNCEMENT_SECONDS = 4;

export function Banners() {
  const { table, you, me, online, preferences, open } = useTable();
  const silenced = useSilenced() && me && (preferences.sound || (preferences.buzz && "vibrate" in navigator));
  const announcement = useFresh(table.announcements, ANNOUNCEMENT_SECONDS).at(-1);
  const [proposal] = you.host && table.phase !== "playing" ? table.proposals : [];
  return html`
    <div class="banners" aria-live="polite">
      ${!online && html`<p class="banner offline"><${Reconnecting} seated /></p>`}
      ${announcement && html`<p class="banner announcement" key=${announcement.number}><${Prose} text=${announcement.text} /></p>`}
      <${SeatRequest} />
      <${Warnings} />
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
      ${silenced && html`<p class="banner announcement">Tap anywhere to be alerted on your turn.</p>`}
    </div>
  `;
}
