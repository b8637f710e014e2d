/** Values under names that the author chooses: prices, points, sets of stakes, options. */

import { MOST_KEY_LETTERS } from "../generated/constants.js";
import { Icon, IconButton } from "../shared/icons.js";
import { classes, html, submitting, typed, useRef, useState } from "../shared/ui.js";
import { capital } from "../shared/words.js";
import { Caption, Field, Problems, problemsAt, useForm, withKey } from "./fields.js";
import { Fold } from "./folds.js";
import { Select } from "./inputs.js";
/** @import { Choices, Form, Input, Props } from "./fields.js" */

/**
 * @typedef {object} Naming
 * @property {string} adding The words on the control that adds one.
 * @property {(name: string) => unknown} [start] Else a new entry starts as its spec says.
 * @property {(form: Form) => Choices} [names] To choose from; without them a name is typed.
 * @property {(name: string) => string} [keyFor] The key for a typed name.
 * @property {(key: string, value: any, form: Form) => string} [title]
 * @property {(value: any, form: Form) => string} [folded] With it, each entry folds down to this line.
 * @property {(key: string, form: Form) => boolean} [stays] It cannot be removed.
 */

/**
 * @param {Naming & Partial<Input>} naming
 * @returns {Input}
 */
export function entries(naming) {
  return { Control: Entries, nests: true, otherwise: {}, ...naming };
}

/** @param {Props} props */
function Entries({ spec, value, path, onChange }) {
  const form = useForm();
  const [open, setOpen] = useState("");
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const keys = Object.keys(value);
  const add = (/** @type {string} */ name) => {
    const key = spec.keyFor?.(name) ?? name;
    if (!keys.includes(key)) onChange(withKey(value, key, spec.start?.(name) ?? spec.entry.start));
    setOpen(key);
  };
  const row = (/** @type {string} */ key) => {
    const title = spec.title?.(key, value[key], form) ?? capital(key);
    const change = (/** @type {unknown} */ next) => onChange(withKey(value, key, next ?? spec.entry.otherwise));
    const remove = () => {
      onChange(withKey(value, key, undefined));
      /** @type {HTMLElement | null | undefined} */ (root.current?.querySelector(":scope > .adder > button"))?.focus();
    };
    const removable = !spec.stays?.(key, form);
    const field = html`<${Field}
      spec=${{ ...spec.entry, label: title }}
      value=${value[key]}
      path=${[...path, key]}
      onChange=${change}
    />`;
    if (!spec.folded)
      return html`<li key=${key} class="entry">
        ${field}${removable && html`<${IconButton} icon="trash" label="Remove ${title}" onClick=${remove} />`}
      </li>`;
    return html`
      <li key=${key} class=${classes(key === open && "open")}>
        <${Fold}
          open=${key === open}
          onToggle=${() => setOpen(key === open ? "" : key)}
          problems=${problemsAt(form.problems, [...path, key])}
          title=${title}
          note=${spec.folded(value[key], form)}
        >
          ${field}
          ${removable && html`<button type="button" class="button quiet small more" onClick=${remove}><${Icon} name="trash" />Remove</button>`}
        <//>
      </li>
    `;
  };
  const unused = spec.names?.(form).filter((/** @type {[string]} */ [key]) => !keys.includes(key));
  return html`
    <div class="list" ref=${root}>
      ${spec.label && html`<${Caption} spec=${spec} />`}
      <${Problems} problems=${problemsAt(form.problems, path, keys)} />
      ${
        keys.length > 0 &&
        html`<ul class=${classes("plain", spec.folded && "rows")}>
          ${keys.map(row)}
        </ul>`
      }
      <${Adder} label=${spec.adding} names=${unused} onAdd=${add} />
    </div>
  `;
}

/**
 * A name, chosen or typed, and the button that adds it. Choosing alone adds nothing, since arrow keys choose as they go.
 * @param {{label: string, names?: Choices, onAdd: (name: string) => void}} props
 */
export function Adder({ label, names, onAdd }) {
  const [name, setName] = useState("");
  const add = () => {
    if (name.trim()) onAdd(name.trim());
    setName("");
  };
  const typing = html`
    <label class="field">
      <span class="caption">${label}</span>
      <input
        autocomplete="off"
        maxlength=${MOST_KEY_LETTERS}
        value=${name}
        onInput=${(/** @type {Event} */ event) => setName(typed(event))}
      />
    </label>
  `;
  return html`
    <form class="adder" onSubmit=${submitting(add)}>
      ${names ? html`<${Select} spec=${{ label }} choices=${[["", "Choose…"], ...names]} value=${name} onChange=${setName} />` : typing}
      <button class="button" aria-label="Add: ${label}">Add</button>
    </form>
  `;
}
