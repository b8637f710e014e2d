/**
 * Forms for game and house files. A form is a tree of specs in the shape of the file: each key has a `Spec`,
 * whose `Control` draws its value. A key that the form does not touch stays as it is.
 */

import { classes, createContext, html, useContext, useId, useRef, useState } from "../shared/ui.js";
import { sentence } from "../shared/words.js";
/** @import { Flaw as Problem } from "../generated/wire.js" */

/** @typedef {Record<string, any>} Table A file, or a part of one, as plain data. */
/** @typedef {(string | number)[]} Path */
/** @typedef {[value: any, text: string][]} Choices */

/**
 * What every control can ask about.
 * @typedef {object} Form
 * @property {Table} file
 * @property {(file: Table) => void} onChange
 * @property {Problem[]} problems
 * @property {string} currency
 * @property {any} setting What the server says that the file may refer to.
 */

/**
 * @typedef {object} Common
 * @property {(props: Props) => unknown} Control
 * @property {string} [hint]
 * @property {unknown} [otherwise] What the key means when it is left out, as it is for this value.
 * @property {(part: Table, form: Form) => unknown} [when] Whether the key makes sense beside its neighbours.
 * @property {boolean} [rare] It is put away under "More choices" while it has no value.
 * @property {Choices} [choices]
 * @property {(form: Form) => Choices} [more]
 * @property {(value: any) => string} [show]
 * @property {(value: any, form: Form) => string} [says] The value in a summary line; `note` and `picture` go beside it.
 * @property {(value: any, form: Form, spec: Spec) => string} [note]
 * @property {(value: any, form: Form) => import("../shared/ui.js").Children} [picture]
 */

/** @typedef {Common & Record<string, any>} Input What the client adds to Python's words for a key, to make its spec. */
/** @typedef {Input & {label: string}} Spec */
/** @typedef {Record<string, Spec>} Specs */

/**
 * @typedef {object} Props
 * @property {Spec} spec One that `nests` shows its own problems; any other is given `aria` for its input.
 * @property {any} value
 * @property {Path} path
 * @property {(value: any) => void} onChange With undefined, the key is left out.
 * @property {object} [aria]
 */

export const FormContext = createContext(/** @type {Form} */ ({}));

const NeighboursContext = createContext(/** @type {Specs} */ ({}));

export function useForm() {
  return useContext(FormContext);
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * A copy with one key changed in its place, or left out if `value` is undefined.
 * @param {Table} table
 * @param {string} key
 * @param {unknown} value
 * @returns {Table}
 */
export function withKey(table, key, value) {
  return Object.fromEntries(Object.entries({ ...table, [key]: value }).filter(([, each]) => each !== undefined));
}

/**
 * The problems at `path` or inside it, but for those under the keys that are `shown` by controls of their own.
 * @param {Problem[]} problems
 * @param {Path} path
 * @param {readonly unknown[]} [shown]
 */
export function problemsAt(problems, path, shown = []) {
  return problems.filter(
    (one) => path.every((key, depth) => one.path[depth] === key) && !shown.includes(one.path[path.length]),
  );
}

/**
 * Keys go by their labels, and advice on what to type is left to the file's text.
 * @param {Problem} problem
 * @param {Specs} fields
 */
export function inFormsWords({ cause, in_form: template }, fields) {
  return sentence(template.replace(/\{(\w+)\}/g, (_, key) => `“${fields[key]?.label || key}”`) || cause);
}

/** @param {{problems: Problem[], id?: string}} props */
export function Problems({ problems, id }) {
  const fields = useContext(NeighboursContext);
  if (problems.length === 0) return null;
  const told = problems.map((problem) => inFormsWords(problem, fields));
  return html`<div class="problem" id=${id} tabindex="-1">
    ${[...new Set(told)].map((text) => html`<p>${text}</p>`)}
  </div>`;
}

/** @param {Props} props */
export function Field({ spec, value, path, onChange }) {
  const id = useId();
  const { problems } = useForm();
  const own = spec.nests ? [] : problemsAt(problems, path);
  const change = (/** @type {unknown} */ next) => onChange(same(next, spec.otherwise) ? undefined : next);
  const aria = own.length > 0 ? { "aria-invalid": true, "aria-describedby": id } : {};
  return html`
    <div class=${classes("form-field", own.length > 0 && "wrong")} data-path=${path.join(".")}>
      <${spec.Control} spec=${spec} value=${value ?? spec.otherwise} path=${path} onChange=${change} aria=${aria} />
      <${Problems} id=${id} problems=${own} />
    </div>
  `;
}

/**
 * The keys of one table. A key that stops making sense is taken out, and is put back if it makes sense again.
 * @param {object} props
 * @param {Specs} props.fields
 * @param {Table} props.value
 * @param {Path} props.path
 * @param {(value: Table) => void} props.onChange
 * @param {boolean} [props.partial] Other keys of the table, and their problems, are shown elsewhere.
 */
export function Fields({ fields, value, path, onChange, partial = false }) {
  const form = useForm();
  const [all, setAll] = useState(false);
  const putAside = useRef(/** @type {Table} */ ({}));
  const specs = Object.entries(fields);
  const applies = (/** @type {Spec} */ spec, /** @type {Table} */ part) =>
    Boolean(spec.when?.(part, form) ?? !spec.when);
  const change = (/** @type {string} */ changed) => (/** @type {unknown} */ item) => {
    let next = withKey(value, changed, item);
    if (fields[changed]?.rare) setAll(true);
    for (const [key, spec] of specs) {
      if (applies(spec, value) === applies(spec, next)) continue;
      if (applies(spec, value)) putAside.current[key] = value[key];
      next = withKey(next, key, applies(spec, next) ? (next[key] ?? putAside.current[key]) : undefined);
    }
    onChange(next);
  };
  const isWrong = (/** @type {string} */ key) => problemsAt(form.problems, [...path, key]).length > 0;
  const offered = specs.filter(([key, spec]) => key in value || applies(spec, value));
  const shown = offered.filter(([key, spec]) => all || !spec.rare || key in value || isWrong(key));
  return html`
    <div class="fields">
      <${NeighboursContext.Provider} value=${fields}>
        ${
          !partial &&
          html`<${Problems}
            problems=${problemsAt(
              form.problems,
              path,
              shown.map(([key]) => key),
            )}
          />`
        }
        ${shown.map(([key, spec]) => html`<${Field} key=${key} spec=${spec} value=${value[key]} path=${[...path, key]} onChange=${change(key)} />`)}
        ${
          (all || shown.length < offered.length) &&
          html`<button type="button" class="button quiet small more" aria-expanded=${all} onClick=${() => setAll(!all)}>
            ${all ? "Fewer" : "More"} choices
          </button>`
        }
      <//>
    </div>
  `;
}

/** A table within the file, which is left out while it is empty. @param {Props} props */
export function Part({ spec, value, path, onChange }) {
  return html`<${Fields} fields=${spec.fields} value=${value} path=${path} onChange=${onChange} />`;
}

/**
 * A control made of several buttons or inputs, under one name.
 * @param {{spec: Spec, aria?: any, children: import("../shared/ui.js").Children}} props
 */
export function Group({ spec, aria, children }) {
  return html`
    <div class="field" role="group" aria-label=${spec.label} aria-describedby=${aria?.["aria-describedby"]}>
      <${Caption} spec=${spec} />${children}
    </div>
  `;
}

/** @param {{spec: Spec}} props */
export function Caption({ spec: { label, hint } }) {
  return html`<span class="caption">${label}${hint && html` <small>${hint}</small>`}</span>`;
}
