/** The way on from a night that is over, for whoever opens its link on another evening. */

import { api, messageOf, useApi } from "../shared/api.js";
import { toast } from "../shared/toast.js";
import { html, useState } from "../shared/ui.js";
import { useTable } from "./context.js";
/** @import { Links } from "../generated/wire.js" */

export function NextTable() {
  const { table, online } = useTable();
  const { data: server } = useApi("/api/server", String(online));
  const [opening, setOpening] = useState(false);
  if (!server || table.settings.practice) return null;
  if (!server.owner) {
    return html`
      <div class="stack">
        <a class="button" href="/">Join a new night</a>
        <small class="muted">Each night has its own code, on the host's screen.</small>
      </div>
    `;
  }
  const open = async () => {
    setOpening(true);
    try {
      /** @type {{tables: {links: Links}[]}} */
      const { tables } = await api("/api/server");
      const links = tables.at(-1)?.links ?? (await api("/api/tables", { body: { name: table.settings.title } }));
      location.assign(`/table#t=${links.key}`);
    } catch (error) {
      toast(messageOf(error), "error");
      setOpening(false);
    }
  };
  return html`
    <button type="button" class="button primary" disabled=${opening} onClick=${open}>
      ${server.tables.length ? "Go to tonight's table" : "Start a new night"}
    </button>
  `;
}
