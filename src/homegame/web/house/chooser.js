/** Which house or rotation is being edited, and the way to a new one. */

import { Icon } from "../shared/icons.js";
import { Sheet } from "../shared/sheet.js";
import { html, typed, useState } from "../shared/ui.js";
import { FORMS, KINDS, begin, draftKey, draftOf, filesOf, savedOf } from "./files.js";
/** @import { Houses as Setting } from "../generated/wire.js" */
/** @import { File, Kind } from "./files.js" */

const NO_GAMES = { format: 1, name: "", games: [], hands: 4, seats: 6 };
const ABOUT = { house: "Stakes, prices and bans.", rotation: "Games that are dealt in order, in place of dealer's choice." };

/** @param {{file: File, setting: Setting, onChoose: (file: File) => void}} props */
export function Chooser({ file, setting, onChoose }) {
  const [making, setMaking] = useState(false);
  const files = filesOf(setting);
  const option = (/** @type {(typeof files)[number]} */ one) =>
    html`<option value=${draftKey(one)}>${one.name}${one.unsaved ? " (not saved)" : one === files[0] ? " (ours)" : ""}</option>`;
  const choose = (/** @type {Event} */ event) => onChoose(files.find((one) => draftKey(one) === typed(event)) ?? file);
  return html`
    <div class="adder">
      <label class="field">
        <span class="caption">House or rotation</span>
        <select value=${draftKey(file)} onChange=${choose}>
          ${KINDS.map((kind) => html`<optgroup label=${FORMS[kind].plural}>${files.filter((one) => one.kind === kind).map(option)}</optgroup>`)}
        </select>
      </label>
      <button type="button" class="button" onClick=${() => setMaking(true)}><${Icon} name="plus" />New</button>
    </div>
    ${making && html`<${Beginnings} setting=${setting} onChoose=${onChoose} onClose=${() => setMaking(false)} />`}
  `;
}

/**
 * There is one new draft of each kind at a time, and beginning again never overwrites it.
 * @param {{setting: Setting, onChoose: (file: File) => void, onClose: () => void}} props
 */
function Beginnings({ setting, onChoose, onClose }) {
  const item = (/** @type {string} */ words, /** @type {() => File} */ open) => {
    const choose = () => {
      onClose();
      onChoose(open());
    };
    return html`<button type="button" class="item" onClick=${choose}><b class="grow">${words}</b><${Icon} name="next" /></button>`;
  };
  const items = (/** @type {Kind} */ kind) => {
    const begun = draftOf({ kind, id: "" });
    if (begun) return item(`First save or discard ${begun.table.name || "the one that you began"}`, () => ({ kind, id: "" }));
    const copies = savedOf(setting, kind).map(({ table }) =>
      item(`A copy of ${table.name}`, () => begin(kind, { ...table, name: `My ${table.name}` })),
    );
    return [kind === "rotation" && item("Pick the games yourself", () => begin(kind, NO_GAMES)), ...copies];
  };
  return html`
    <${Sheet} title="Make your own" onClose=${onClose}>
      ${KINDS.map((kind) => html`<div class="kinds"><h3 class="eyebrow">A new ${kind}</h3><p class="muted">${ABOUT[kind]}</p>${items(kind)}</div>`)}
    <//>
  `;
}
