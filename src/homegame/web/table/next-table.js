/** The way on from a night that is over, for whoever opens its link on another evening. */

import { NewNight, tablePage, useTonight } from "../shared/open-tables.js";
import { html } from "../shared/ui.js";
import { useTable } from "./context.js";

export function NextTable() {
  const { table, online } = useTable();
  const { tonight } = useTonight(online);
  if (!tonight || table.settings.practice) return null;
  const [first, second] = tonight.tables;
  if (first) return html`<a class="button primary" href=${second ? "/club" : tablePage(first.links)}>Go to tonight's table</a>`;
  if (tonight.owner) return html`<${NewNight} />`;
  if (tonight.member) return html`<small class="muted">When the next table opens, this link will lead to it.</small>`;
  return html`
    <div class="stack">
      <a class="button" href="/">Join a new night</a>
      <small class="muted">This link leads no further. Ask the host for the new one, or for the code on his screen.</small>
    </div>
  `;
}
