/** Parts of a form that fold down to a line, so that a whole file fits a phone. */

import { Icon } from "../shared/icons.js";
import { classes, html, useState } from "../shared/ui.js";
import { Fields, FormContext, Problems, problemsAt, useForm } from "./fields.js";
/** @import { Children } from "../shared/ui.js" */
/** @import { Form, Specs, Table } from "./fields.js" */

/**
 * Some of the keys at the top of a file.
 * @typedef {object} Section
 * @property {string} title
 * @property {import("../shared/icons.js").IconName} icon
 * @property {(file: Table, form: Form) => string} says What they now come to.
 * @property {Specs} fields
 * @property {() => unknown} [Warnings] Of what is allowed but looks wrong. They show whether it is folded or open.
 */

/**
 * @param {object} props
 * @param {Section[]} props.sections
 * @param {Form} props.form
 * @param {boolean} props.disabled
 * @param {number} [props.opened] How many sections begin open.
 */
export function FileForm({ sections, form, disabled, opened = 0 }) {
  const keys = sections.flatMap(({ fields }) => Object.keys(fields));
  return html`
    <${FormContext.Provider} value=${form}>
      <fieldset class="file-form" disabled=${disabled}>
        <${Problems} problems=${problemsAt(form.problems, [], keys)} />
        ${sections.map((section, index) => html`<${SectionFold} key=${section.title} section=${section} opened=${index < opened} />`)}
      </fieldset>
    <//>
  `;
}

/** @param {{section: Section, opened: boolean}} props */
function SectionFold({ section: { title, icon, says, fields, Warnings }, opened }) {
  const form = useForm();
  const [open, setOpen] = useState(opened);
  const problems = Object.keys(fields).flatMap((key) => problemsAt(form.problems, [key]));
  return html`
    <section class=${classes("form-section", open && "paper")} aria-label=${title}>
      <${Fold}
        heading
        open=${open}
        onToggle=${() => setOpen(!open)}
        problems=${problems}
        lead=${html`<${Icon} name=${icon} />`}
        title=${title}
        note=${says(form.file, form)}
      >
        <${Fields} partial fields=${fields} value=${form.file} path=${[]} onChange=${form.onChange} />
      <//>
      ${Warnings && html`<${Warnings} />`}
    </section>
  `;
}

/**
 * @param {object} props
 * @param {Children} props.title
 * @param {Children} [props.lead]
 * @param {string} [props.note]
 * @param {Children} [props.trail]
 * @param {boolean} [props.heading]
 * @param {boolean} props.open
 * @param {() => void} props.onToggle
 * @param {import("../generated/wire.js").Flaw[]} props.problems Shown while it is folded; open, its fields show them.
 * @param {Children} props.children
 */
export function Fold({ title, lead, note, trail, heading = false, open, onToggle, problems, children }) {
  const head = html`
    <button
      type="button"
      class=${classes("fold-head", problems.length > 0 && "wrong")}
      aria-expanded=${open}
      onClick=${onToggle}
    >
      ${lead}<span class="grow"><b>${title}</b>${note && html` <small>${note}</small>`}</span>${trail}<${Icon}
        name=${open ? "up" : "down"}
      />
    </button>
  `;
  return html`${heading ? html`<h2>${head}</h2>` : head}${open ? html`<div class="fold-body">${children}</div>` : html`<${Problems} problems=${problems} />`}`;
}
