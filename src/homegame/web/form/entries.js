/** Values under names that the author chooses: prices, points, sets of stakes, options. */

import { Icon, IconButton } from "../shared/icons.js";
import { classes, html, typed, useRef, useState } from "../shared/ui.js";
import { Caption, Field, Problems, capital, problemsAt, useForm, withKey } from "./fields.js";
import { Fold } from "./folds.js";
import { Select } from "./inputs.js";

/** @typedef {import("./fields.js").Form} Form */

/**
 * @typedef {object} Naming
 * @property {string} adding The words on the control that adds one.
 * @property {(name: string) => unknown} start
 * @property {(form: Form) => import("./fields.js").Choices} [names] To choose from; without them a name is typed.
 * @property {(name: string) => string} [keyFor] The key for a typed name.
 * @property {(key: string, value: any, form: Form) => string} [title]
 * @property {(value: any, form: Form) => string} [says] With it, each entry folds down to this line.
 * @property {(key: string, form: Form) => boolean} [stays] It cannot be removed.
 */

/**
 * @param {string} label
 * @param {import("./fields.js").Spec} entry
 * @param {Naming & import("./fields.js").Common} naming
 * @returns {import("./fields.js").Spec}
 */
export function entries(label, entry, naming) {
  return { Control: Entries, label, nests: true, entry, otherwise: {}, ...naming };
}

/** @param {import("./fields.js").Props} props */
function Entries({ spec, value, path, onChange }) {
  const form = useForm();
  const [open, setOpen] = useState("");
  const adder = useRef(/** @type {HTMLElement | null} */ (null));
  const keys = Object.keys(value);
  const add = (/** @type {string} */ name) => {
    const key = spec.keyFor?.(name) ?? name;
    if (!keys.includes(key)) onChange(withKey(value, key, spec.start(name)));
    setOpen(key);
  };
  const row = (/** @type {string} */ key) => {
    const title = spec.title?.(key, value[key], form) ?? capital(key);
    const change = (/** @type {unknown} */ next) => onChange(withKey(value, key, next ?? spec.entry.otherwise));
    const remove = () => {
      onChange(withKey(value, key, undefined));
      /** @type {HTMLElement | null | undefined} */ (adder.current?.querySelector("button, select"))?.focus();
    };
    const removable = !spec.stays?.(key, form);
    const field = html`<${Field} spec=${{ ...spec.entry, label: title }} value=${value[key]} path=${[...path, key]} onChange=${change} />`;
    if (!spec.says) return html`<li key=${key} class="entry">${field}${removable && html`<${IconButton} icon="trash" label="Remove ${title}" onClick=${remove} />`}</li>`;
    return html`
      <li key=${key} class=${classes(key === open && "open")}>
        <${Fold} open=${key === open} onToggle=${() => setOpen(key === open ? "" : key)} problems=${problemsAt(form.problems, [...path, key])} title=${title} note=${spec.says(value[key], form)}>
          ${field}
          ${removable && html`<button type="button" class="button quiet small more" onClick=${remove}><${Icon} name="trash" />Remove</button>`}
        <//>
      </li>
    `;
  };
  const unused = spec.names?.(form).filter((/** @type {[string]} */ [key]) => !keys.includes(key));
  return html`
    <div class="list">
      ${spec.label && html`<${Caption} spec=${spec} />`}
      <${Problems} problems=${problemsAt(form.problems, path, keys)} />
      ${keys.length > 0 && html`<ul class=${classes("plain", spec.says && "rows")}>${keys.map(row)}</ul>`}
      <div ref=${adder} class="adder">
        ${unused ? html`<${Select} spec=${{ label: spec.adding }} choices=${unused} onChange=${add} />` : html`<${NewName} label=${spec.adding} onAdd=${add} />`}
      </div>
    </div>
  `;
}

/** @param {{label: string, onAdd: (name: string) => void}} props */
function NewName({ label, onAdd }) {
  const [name, setName] = useState("");
  const add = () => {
    if (name.trim()) onAdd(name.trim());
    setName("");
  };
  return html`
    <label class="field grow">
      <span class="caption">${label}</span>
      <input autocomplete="off" maxlength="60" value=${name} onInput=${(/** @type {Event} */ event) => setName(typed(event))}
        onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && add()} />
    </label>
    <button type="button" class="button" onClick=${add}>Add</button>
  `;
}
