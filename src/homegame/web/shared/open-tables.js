/** The club's open tables as this browser may know them, and the way to open another. */

import { api, messageOf, useApi } from "./api.js";
import { toast } from "./toast.js";
import { html, useEffect, useState } from "./ui.js";
/** @import { Links, TableListing, Tonight } from "../generated/wire.js" */

const ASK_EVERY_MS = 5000;

/** @param {Links} links */
export const tablePage = ({ key }) => `/table#t=${key}`;

/**
 * It is asked for again and again, since a table may open or the address change while somebody looks.
 * @param {unknown} [version] When it changes the server is asked at once.
 * @returns {{tonight: Tonight | null, error: string}}
 */
export function useTonight(version) {
  const [asked, setAsked] = useState(0);
  const { data, error } = useApi("/api/club", `${asked} ${version}`);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(asked + 1), ASK_EVERY_MS);
    return () => clearTimeout(timer);
  }, [asked]);
  return { tonight: data, error };
}

/** @param {{tables: readonly TableListing[]}} props */
export function OpenTables({ tables }) {
  return tables.map(
    ({ name, players, links }) => html`
      <a class="open-table felt" href=${tablePage(links)}>
        <span class="grow"><b>${name}</b> <small>${players.join(", ") || "Nobody has sat down yet"}</small></span>
        <span class="button primary small">Open</span>
      </a>
    `,
  );
}

/** For the owner. If a table has been opened meanwhile, he goes to that. */
export function NewNight() {
  const [opening, setOpening] = useState(false);
  const open = async () => {
    setOpening(true);
    try {
      /** @type {{tables: TableListing[]}} */
      const { tables } = await api("/api/server");
      location.assign(tablePage(tables.at(-1)?.links ?? (await api("/api/tables", { body: {} }))));
    } catch (error) {
      toast(messageOf(error), "error");
      setOpening(false);
    }
  };
  return html`<button type="button" class="button primary" disabled=${opening} onClick=${open}>Start a new night</button>`;
}
