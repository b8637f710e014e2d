/** The workbench: the form, the file's text and the rules card of one draft. */

import { Desk, Preview, useLatest } from "../form/desk.js";
import { FileForm } from "../form/folds.js";
import { Whereabouts } from "../kitchen/whereabouts.js";
import { useApi } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { IconButton } from "../shared/icons.js";
import { RulesCard } from "../shared/rules-card.js";
import { download } from "../shared/sharing.js";
import { Page } from "../shared/shell.js";
import { html, useMemo, useState } from "../shared/ui.js";
import { nameOf, useEditing } from "./draft.js";
import { FileText, inFilesWords } from "./file-text.js";
import { SECTIONS } from "./game-form.js";
import { PlaySheet } from "./playing.js";
import { PlaytestSheet, usePlaytest } from "./playtest.js";
/** @import { WorkshopSetting as Setting } from "../generated/wire.js" */
/** @import { Draft } from "./draft.js" */

/** @param {{draft: Draft, onChange: (draft: Draft) => void, onLeave: () => void}} props */
export function Bench({ draft, onChange, onLeave }) {
  const editing = useEditing(draft, onChange);
  const { review, error, current } = editing;
  const [sheet, setSheet] = useState("");
  const asked = useApi("/api/workshop", `${sheet} ${error}`);
  const setting = useLatest(/** @type {Setting | null} */ (asked.data));
  const card = useLatest(review?.card);
  const rules = useMemo(() => card && html`<${RulesCard} card=${card} />`, [card]);
  const playtest = usePlaytest();
  const problems = review?.problems ?? [];
  const playable = current && Boolean(review?.card) && !review?.ban;
  const saved = current && Boolean(review?.saved);
  const close = () => setSheet("");

  const preview = html`<${Preview} name=${card?.name} stale=${problems.length > 0}>${rules}<//>`;
  const text = html`<${FileText}
    text=${editing.text}
    problems=${problems}
    locked=${editing.textLocked}
    onChange=${editing.editText}
  />`;
  const form = setting && html`<${GameForm} editing=${editing} setting=${setting} leads=${Boolean(draft.table)} />`;
  return html`
    <div class="at-desk">
      <${Page} title=${nameOf(draft)} wide>
        <div class="desk-back"><${IconButton} icon="back" label="Drafts and other games" onClick=${onLeave} /></div>
        <div class="desk-tools">
          <${IconButton}
            icon="download"
            label="Export as a file"
            disabled=${editing.textLocked}
            onClick=${() => download(`${review?.id ?? "new-game"}.toml`, editing.text, "application/toml")}
          />
        </div>
        <${Whereabouts} saved=${saved}>${!saved && setting && `“Play it” can ${setting.owner ? "save" : "propose"} it.`}<//>
        ${error && html`<p class="notice error" role="alert">${error} <button type="button" class="button small" onClick=${editing.askAgain}>Try again</button></p>`}
        ${
          review && setting
            ? html`
                <${Desk}
                  panes=${[
                    ["Form", form],
                    ["File", text],
                    ["Rules card", preview],
                  ]}
                  problems=${problems.length}
                  status=${error ? "Not checked" : review.ban ? "Banned" : "Ready to play"}
                >
                  <${IconButton} icon="undo" label="Undo" disabled=${!editing.undo} onClick=${editing.undo} />
                  <button type="button" class="button" disabled=${!playable} onClick=${() => setSheet("playtest")}>
                    Playtest
                  </button>
                  <button type="button" class="button primary" disabled=${!playable} onClick=${() => setSheet("play")}>
                    Play it
                  </button>
                <//>
                ${sheet === "playtest" && html`<${PlaytestSheet} review=${review} playtest=${playtest} onClose=${close} />`}
                ${sheet === "play" && html`<${PlaySheet} review=${review} setting=${setting} onSaved=${editing.askAgain} onClose=${close} />`}
              `
            : !error && html`<${Pending} error=${asked.error} />`
        }
      <//>
    </div>
  `;
}

/** @param {{editing: ReturnType<typeof useEditing>, setting: Setting, leads: boolean}} props */
function GameForm({ editing: { review, table, formLocked, editTable }, setting, leads }) {
  const problems = review?.problems ?? [];
  const behind = !leads && !review?.table;
  const form = {
    file: table,
    onChange: editTable,
    problems: behind ? [] : problems,
    currency: setting.currency,
    setting,
  };
  const { ban, namesake } = review ?? {};
  const taken =
    namesake &&
    !(setting.owner && namesake.version) &&
    `There is already a game called ${namesake.name}. Give this one a name of its own before you propose it.`;
  const waiting = html`
    <div class="problem" tabindex="-1">
      <p>The form cannot show this as a game until it is put right under File.</p>
      ${problems.map((problem) => html`<p>${inFilesWords(problem)}</p>`)}
    </div>
  `;
  return html`
    ${behind && waiting}
    ${(ban || taken) && html`<p class="notice">${ban || taken}</p>`}
    ${table && html`<div class=${behind ? "behind" : ""}><${FileForm} sections=${SECTIONS} form=${form} disabled=${formLocked} /></div>`}
  `;
}
