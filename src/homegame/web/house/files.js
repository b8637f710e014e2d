/** The two kinds of file that this page edits, and the drafts of them that this browser keeps. */

import { recall, remember } from "../shared/storage.js";
import { SECTIONS as HOUSE_SECTIONS } from "./house-form.js";
import { SECTIONS as ROTATION_SECTIONS } from "./rotation-form.js";
/** @import { Table } from "../form/fields.js" */
/** @import { Houses as Setting, SavedHouse as Saved } from "../generated/wire.js" */

/** @typedef {"house" | "rotation"} Kind */
/** @typedef {{kind: Kind, id: string}} File A new one has no id until it is saved. */
/** @typedef {{table: Table, version: string}} Draft It knows which version it began from, so as never to overwrite a later one. */

/** @type {Kind[]} */
export const KINDS = ["house", "rotation"];

export const FORMS = {
  house: { title: "House rules", plural: "Houses", url: "/api/houses", sections: HOUSE_SECTIONS },
  rotation: { title: "Rotation", plural: "Rotations", url: "/api/rotations", sections: ROTATION_SECTIONS },
};

/** @type {(setting: Setting, kind: Kind) => Saved[]} */
export const savedOf = (setting, kind) => (kind === "house" ? setting.houses : setting.rotations);

export const draftKey = (/** @type {File} */ { kind, id }) => `${kind}.${id}.1`;

export const draftOf = (/** @type {File} */ file) => recall(draftKey(file), /** @type {Draft | null} */ (null));

/** @type {(kind: Kind, table: Table) => File} */
export function begin(kind, table) {
  const file = { kind, id: "" };
  remember(draftKey(file), { table, version: "" });
  return file;
}

/**
 * All that can be opened, with the server's own house first.
 * @param {Setting} setting
 * @returns {(File & {name: string, unsaved: boolean})[]}
 */
export function filesOf(setting) {
  return KINDS.flatMap((kind) => {
    const fresh = draftOf({ kind, id: "" });
    const all = [...savedOf(setting, kind), ...(fresh ? [{ id: "", table: fresh.table }] : [])];
    return all.map(({ id, table }) => ({ kind, id, name: table.name || `A new ${kind}`, unsaved: Boolean(draftOf({ kind, id })) }));
  });
}
