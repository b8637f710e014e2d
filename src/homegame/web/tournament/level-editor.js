/** The levels in the set-up form: as they were suggested, until the host changes one. */

import { html, useState } from "../shared/ui.js";
import { counted } from "../shared/words.js";
import { levelDraftOf } from "./draft.js";
import { CountInput, Flaws, Fold } from "./fields.js";
import { blinds, duration } from "./words.js";
/** @import { Appraisal, Level } from "../generated/wire.js" */
/** @import { LevelDraft } from "./draft.js" */

/** @type {[keyof Level, heading: string, name: string][]} */
const COLUMNS = [
  ["small_blind", "Small", "small blind"],
  ["big_blind", "Big", "big blind"],
  ["ante", "Ante", "ante"],
  ["minutes", "Min", "minutes"],
  ["break_minutes", "Break", "minutes of break"],
];

/**
 * @param {object} props
 * @param {LevelDraft[] | null} props.own
 * @param {Appraisal | null} props.appraisal
 * @param {boolean} props.open
 * @param {(levels: LevelDraft[]) => void} props.onChange
 */
export function LevelEditor({ own, appraisal, open, onChange }) {
  const [chosen, choose] = useState(-1);
  const levels = appraisal?.plan?.levels ?? [];
  const rows = own ?? levels.map(levelDraftOf);
  const put = (/** @type {number} */ index, /** @type {LevelDraft[]} */ ...instead) => {
    choose(-1);
    onChange([...rows.slice(0, index), ...instead, ...rows.slice(index + 1)]);
  };
  const row = (/** @type {LevelDraft} */ level, /** @type {number} */ index) => {
    const name = `Level ${index + 1}`;
    const next = index === rows.length - 1 && appraisal?.next_level;
    return html`
      <button type="button" class="button small" aria-label=${name} aria-expanded=${chosen === index}
        onClick=${() => choose(chosen === index ? -1 : index)}>${index + 1}</button>
      ${COLUMNS.map(([key, , words]) => html`
        <${CountInput} field="levels.${index}.${key}" label="${name}'s ${words}" value=${level[key]}
          onChange=${(/** @type {string} */ text) => put(index, { ...level, [key]: text })} />
      `)}
      <div class="row">
        <${Flaws} field="levels.${index}" />
        ${chosen === index && html`
          <button type="button" class="button small grow"
            onClick=${() => put(index, level, next ? levelDraftOf(next) : { ...level, break_minutes: "" })}>Add one after it</button>
          <button type="button" class="button small grow" disabled=${rows.length === 1} onClick=${() => put(index)}>Remove it</button>
        `}
      </div>
    `;
  };
  return html`
    <${Fold} title="Levels" gist=${gistOf(levels)} fields=${["levels"]} open=${open}>
      <div class="level-grid">
        <span></span>${COLUMNS.map(([, heading]) => html`<span aria-hidden="true">${heading}</span>`)}
        ${rows.map(row)}
      </div>
      <${Flaws} field="levels" exactly />
      <small class="muted">
        Tap a level's number to remove it or add another. A break follows its level. Limits, bring-ins and the antes of
        games without blinds follow from the blinds, which go on rising after the last level.
      </small>
    <//>
  `;
}

/** @param {readonly Level[]} levels */
function gistOf(levels) {
  const [first] = levels;
  if (!first) return "";
  const each = levels.every(({ minutes }) => minutes === first.minutes) ? ` of ${first.minutes} min` : "";
  const breaks = levels.filter((level) => level.break_minutes).length;
  const length = levels.reduce((sum, level) => sum + level.minutes + (level.break_minutes ?? 0), 0);
  return `${levels.length}${each} from ${blinds(first)}, ${breaks ? counted(breaks, "break") : "no break"}: ${duration(length)}`;
}
