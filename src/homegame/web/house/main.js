/** The host's form for the house rules. Anyone may look and try changes; only the host can save them. */

import { Desk, Preview, useLatest } from "../form/desk.js";
import { same } from "../form/fields.js";
import { FileForm } from "../form/folds.js";
import { Select } from "../form/inputs.js";
import { useKept } from "../kitchen/kept.js";
import { usePosted } from "../kitchen/posted.js";
import { api, messageOf, useApi } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { Rulings, Sections } from "../shared/rules-card.js";
import { Confirm } from "../shared/sheet.js";
import { Page } from "../shared/shell.js";
import { toast } from "../shared/toast.js";
import { html, mount, useState } from "../shared/ui.js";
import { SECTIONS } from "./house-form.js";
/** @import { Table } from "../form/fields.js" */
/** @import { Houses as Setting, SavedHouse as Saved } from "../generated/wire.js" */

function HousePage() {
  const [reloaded, setReloaded] = useState(null);
  const [chosen, choose] = useState("");
  const { data, error } = useApi("/api/houses");
  const reload = () => api("/api/houses").then(setReloaded);
  const setting = /** @type {Setting | null} */ (reloaded ?? data);
  const saved = setting?.houses.find(({ id }) => id === chosen) ?? setting?.houses[0];
  return html`
    <div class="at-desk">
      <${Page} title="House rules" wide>
        ${
          saved
            ? html`<${Editor} key=${saved.id} saved=${saved} setting=${setting} onChoose=${choose} reload=${reload} />`
            : html`<${Pending} error=${error} />`
        }
      <//>
    </div>
  `;
}

/** @param {{saved: Saved, setting: Setting, onChoose: (id: string) => void, reload: () => Promise<void>}} props */
function Editor({ saved, setting, onChoose, reload }) {
  // A draft remembers which version of the file it began from, so that it never overwrites a later one.
  const [draft, setDraft] = useKept(
    `house.${saved.id}.1`,
    /** @type {{table: Table, version: string} | null} */ (null),
  );
  const [doing, setDoing] = useState("");
  const { table, version } = draft ?? saved;
  const { data: review, error, fresh } = usePosted("/api/houses/draft", { table, house: saved.id });
  const card = useLatest(review?.card);
  const problems = review?.problems ?? [];
  const strayBans = review?.stray_bans ?? [];
  const overtaken = version !== saved.version && doing !== "saving";

  const edit = (/** @type {Table} */ next) => setDraft(same(next, saved.table) ? null : { table: next, version });
  const save = async () => {
    setDoing("saving");
    try {
      const { tables } = await api(`/api/houses/${encodeURIComponent(saved.id)}`, {
        method: "PUT",
        body: draft,
      }).finally(reload);
      setDraft(null);
      toast(tables.length > 0 ? "Saved. The table has been told, and it starts with the next hand." : "Saved.");
    } catch (refusal) {
      toast(messageOf(refusal), "error");
    }
    setDoing("");
  };

  const houses = setting.houses.map((house, index) => [house.id, house.table.name + (index === 0 ? " (ours)" : "")]);
  const form = html`
    ${!setting.owner && html`<p class="notice">You can try changes here, but only the host can save them.</p>`}
    ${overtaken && html`<p class="notice error" role="alert">The house's file has changed since you began. Discard your changes to see it as it is now.</p>`}
    <${FileForm}
      sections=${SECTIONS}
      form=${{ file: table, onChange: edit, problems, currency: table.currency, setting: { ...setting, strayBans } }}
      disabled=${doing === "saving"}
    />
    <${Select}
      spec=${{ label: "The house that you are editing", hint: "Each table's host picks its house in the table's settings." }}
      choices=${houses}
      value=${saved.id}
      onChange=${onChoose}
    />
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
      html`<${Confirm}
        title="Discard your changes?"
        yes="Discard"
        onYes=${() => setDraft(null)}
        onClose=${() => setDoing("")}
        >The form goes back to the rules as they are saved.<//
      >`
    }
  `;
}

mount(html`<${HousePage} />`);
