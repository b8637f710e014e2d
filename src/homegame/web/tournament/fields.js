/** The set-up form's fields. Each is known by its path in the sketch, and shows the flaws that are found there. */

import { MoneyField } from "../shared/money-field.js";
import { createContext, html, typed, useContext, useEffect, useRef } from "../shared/ui.js";
import { sentence } from "../shared/words.js";
/** @import { SketchFlaw } from "../generated/wire.js" */
/** @import { Children } from "../shared/ui.js" */

export const FlawsContext = createContext(/** @type {readonly SketchFlaw[]} */ ([]));

/** @typedef {{field: string, label: string, value: string, placeholder?: string, onChange: (text: string) => void}} Props */

/**
 * Those of a field, and of all that lies within it.
 * @param {string[]} fields
 */
function useFlaws(...fields) {
  return useContext(FlawsContext).filter((flaw) => fields.some((field) => `${flaw.field}.`.startsWith(`${field}.`)));
}

/** @param {{field: string, exactly?: boolean}} props `exactly` leaves out what lies within it. */
export function Flaws({ field, exactly = false }) {
  const causes = useFlaws(field).flatMap((flaw) => (exactly && flaw.field !== field ? [] : flaw.cause));
  return [...new Set(causes)].map((cause) => html`<small class="flaw" role="alert" key=${cause}>${sentence(cause)}</small>`);
}

/** A whole number, with its label for screen readers alone. @param {Props} props */
export function CountInput({ field, label, value, placeholder, onChange }) {
  return html`<input inputmode="numeric" autocomplete="off" aria-label=${label} value=${value} placeholder=${placeholder}
    aria-invalid=${useFlaws(field).length > 0} onInput=${(/** @type {Event} */ event) => onChange(typed(event))} />`;
}

/** @param {Props & {currency?: string}} props Without a `currency` it takes a whole number. */
export function Field({ currency, ...props }) {
  const refused = useFlaws(props.field).length > 0;
  const input = currency ? html`<${MoneyField} ...${props} currency=${currency} refused=${refused} />` : html`<${CountInput} ...${props} />`;
  return html`<div class="stack entry"><label class="field">${props.label}${input}</label><${Flaws} field=${props.field} /></div>`;
}

/**
 * A part of the form that is folded away. It opens by itself when one of its `fields` has a flaw.
 * @param {{title: string, gist: string, fields?: string[], open?: boolean, children: Children}} props
 */
export function Fold({ title, gist, fields = [], open = false, children }) {
  const fold = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  const flawed = useFlaws(...fields).length > 0;
  useEffect(() => {
    if (fold.current && (flawed || open)) fold.current.open = true;
  }, [flawed]);
  return html`
    <details class="part" ref=${fold}>
      <summary>${title} <small class=${flawed ? "loss" : "muted"}>${flawed ? "Something here needs mending" : gist}</small></summary>
      <div class="stack">${children}</div>
    </details>
  `;
}
