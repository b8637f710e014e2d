/** Choosing and typing a regular's name. */

import { NAME_LENGTH } from "../generated/constants.js";
import { html, typed, useState } from "../shared/ui.js";
/** @import { Regular } from "../generated/wire.js" */

const AT_FIRST = 9;

/**
 * A button for each. In a large club those who come most often are shown first.
 * @param {{label: string, regulars: readonly Regular[], onPick: (regular: Regular) => void}} props
 */
export function Pick({ label, regulars, onPick }) {
  const [all, setAll] = useState(false);
  if (regulars.length === 0) return null;
  const shown = regulars.slice(0, all || regulars.length <= AT_FIRST + 1 ? undefined : AT_FIRST);
  shown.sort((one, other) => one.name.localeCompare(other.name));
  return html`
    <div class="regulars" role="group" aria-label=${label}>
      <p aria-hidden="true">${label}</p>
      ${shown.map((regular) => html`<button type="button" class="button" key=${regular.person} onClick=${() => onPick(regular)}>${regular.name}</button>`)}
      ${shown.length < regulars.length && html`<button type="button" class="button quiet" onClick=${() => setAll(true)}>More…</button>`}
    </div>
  `;
}

/** @param {{label: string, value: string, onChange: (name: string) => void}} props */
export function NameField({ label, value, onChange }) {
  return html`
    <label class="field">
      ${label}
      <input value=${value} onInput=${(/** @type {Event} */ event) => onChange(typed(event))} required maxlength=${NAME_LENGTH}
        autocomplete="nickname" autocapitalize="words" enterkeyhint="go" />
    </label>
  `;
}

/**
 * The regulars whose names are not among these, in any letter case.
 * @param {readonly Regular[]} regulars
 * @param {readonly string[]} names
 */
export function apartFrom(regulars, names) {
  const taken = new Set(names.map((name) => name.trim().toLowerCase()));
  return regulars.filter(({ name }) => !taken.has(name.toLowerCase()));
}
