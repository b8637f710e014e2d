/** One house or rotation on the desk: its form, how it reads, and saving or removing it. */

import { Desk, Preview, useLatest } from "../form/desk.js";
import { same } from "../form/fields.js";
import { FileForm } from "../form/folds.js";
import { useKept } from "../kitchen/kept.js";
import { usePosted } from "../kitchen/posted.js";
import { api, messageOf } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { Icon } from "../shared/icons.js";
import { Rulings, Sections } from "../shared/rules-card.js";
import { Confirm } from "../shared/sheet.js";
import { toast } from "../shared/toast.js";
import { html, useState } from "../shared/ui.js";
import { Chooser } from "./chooser.js";
import { FORMS, draftKey, savedOf } from "./files.js";
/** @import { Table } from "../form/fields.js" */
/** @import { Houses as Setting, SavedHouse as Saved } from "../generated/wire.js" */
/** @import { Draft, File } from "./files.js" */

/** @param {{file: File, setting: Setting, onChoose: (file: File) => void, reload: () => Promise<void>}} props */
export function Editor({ file, setting, onChoose, reload }) {
  const { kind, id } = file;
  const { url, sections } = FORMS[kind];
  const saved = savedOf(setting, kind).find((one) => one.id === id);
  const [draft, setDraft] = useKept(draftKey(file), /** @type {Draft | null} */ (null));
  const [doing, setDoing] = useState("");
  const { table, version } = /** @type {Draft} */ (useLatest(draft ?? saved));
  const { data: review, error, fresh } = usePosted(`${url}/draft`, { table, [kind]: saved?.id, new: !saved }, saved?.version);
  const card = useLatest(review?.card);
  const problems = doing === "sending" ? [] : (review?.problems ?? []);
  const strayBans = review?.stray_bans ?? [];
  const overtaken = saved && version !== saved.version && doing !== "sending";

  const edit = (/** @type {Table} */ next) => setDraft(same(next, saved?.table) ? null : { table: next, version });
  const discard = () => {
    setDraft(null);
    onChoose({ kind, id });
  };
  /** @type {(method: string, body: unknown, done: string) => Promise<void>} */
  const send = async (method, body, done) => {
    setDoing("sending");
    try {
      const answer = await api(saved ? `${url}/${encodeURIComponent(id)}` : url, { method, body }).finally(reload);
      setDraft(null);
      onChoose({ kind, id: answer.id ?? id });
      toast(answer.tables?.length > 0 ? `${done} The table follows it from the next hand.` : done);
    } catch (refusal) {
      toast(messageOf(refusal), "error");
    }
    setDoing("");
  };
  const save = () => (saved ? send("PUT", draft, "Saved.") : send("POST", { table }, "Saved. The table's host can now choose it in the table's settings."));

  const form = html`
    <${Chooser} file=${file} setting=${setting} onChoose=${onChoose} />
    ${!setting.owner && html`<p class="notice">You can try changes here, but only the host can save them.</p>`}
    ${overtaken && html`<p class="notice error" role="alert">The ${kind}'s file has changed since you began. Discard your changes to see it as it is now.</p>`}
    <${FileForm}
      sections=${sections}
      opened=${kind === "rotation" ? sections.length : saved ? 0 : 1}
      form=${{ file: table, onChange: edit, problems, currency: table.currency, setting: { ...setting, strayBans } }}
      disabled=${doing === "sending"}
    />
    ${setting.owner && saved && saved.origin !== "shipped" && html`<${Removal} saved=${saved} onRemove=${(/** @type {string} */ done) => send("DELETE", { version: saved.version }, done)} />`}
  `;
  const preview = html`
    <${Preview} name=${card?.name} stale=${problems.length > 0}>
      ${
        card &&
        html`<div class="rules-card">
          <p class="about">${card.about}</p>
          <${Sections} sections=${card.sections} /><${Rulings} rulings=${card.rulings} />
        </div>`
      }
    <//>
  `;
  const savable = setting.owner && draft && fresh && review?.card && !overtaken && !doing;
  return html`
    ${error && html`<${Pending} error=${error} />`}
    <${Desk}
      panes=${[
        ["Form", form],
        ["As it reads", preview],
      ]}
      problems=${problems.length}
      status=${(draft ? "Not saved yet" : "No changes") + (strayBans.length > 0 ? ". Check the bans" : "")}
    >
      <button type="button" class="button" disabled=${!draft} onClick=${() => setDoing("discarding")}>Discard</button>
      <button type="button" class="button primary" disabled=${!savable} onClick=${save}>Save</button>
    <//>
    ${
      doing === "discarding" &&
      html`<${Confirm} title="Discard your changes?" yes="Discard" onYes=${discard} onClose=${() => setDoing("")}>
        ${saved ? "The form goes back to the rules as they are saved." : `This new ${kind} has not been saved, and will be gone.`}
      <//>`
    }
  `;
}

/** @param {{saved: Saved, onRemove: (done: string) => void}} props */
function Removal({ saved: { table, origin }, onRemove }) {
  const [asking, setAsking] = useState(false);
  const [offer, yes, outcome, done] =
    origin === "own"
      ? [`Remove ${table.name}`, "Remove", "Tables will no longer offer it.", `${table.name} is removed.`]
      : ["Go back to the original", "Go back", "It will be as it came with homegame.", "It is as it came again."];
  return html`
    <button type="button" class="button quiet" onClick=${() => setAsking(true)}><${Icon} name=${origin === "own" ? "trash" : "undo"} />${offer}</button>
    ${
      asking &&
      html`<${Confirm} title="${offer}?" yes=${yes} onYes=${() => onRemove(done)} onClose=${() => setAsking(false)}>
        ${outcome} Your file is kept on the host's computer, in a folder called “previous”.
      <//>`
    }
  `;
}
