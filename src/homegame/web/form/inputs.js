/** Inputs for single values: words, numbers, and one of several. */

import { Segmented, Stepper, Switch } from "../shared/controls.js";
import { html, typed, useId, useRef, useState } from "../shared/ui.js";
import { Caption, Fields, Group, same, useForm } from "./fields.js";
/** @import { Choices, Form, Input, Props, Spec } from "./fields.js" */

const LETTERS_SIDE_BY_SIDE = 28;

/**
 * A value as text. What was typed stays as it was typed for as long as it is the value: "1 or" on its way to "1 or 11".
 * @param {any} value
 * @param {(value: any) => string} show
 * @param {(text: string) => unknown} read
 * @param {(value: unknown) => void} onChange
 * @returns {[string, (text: string) => void]}
 */
export function useTyping(value, show, read, onChange) {
  const [text, setText] = useState(/** @type {string | null} */ (null));
  const type = (/** @type {string} */ next) => {
    setText(next);
    onChange(read(next));
  };
  return [text !== null && same(read(text), value) ? text : show(value), type];
}

/** @satisfies {Record<string, Input>} */
export const INPUTS = {
  text: { Control: Text },
  lines: { Control: Text, hint: "One to a line.", rows: 2, read: readLines, show: (each) => each.join("\n") },
  number: { Control: Text, short: true, keys: "numeric", read: readNumber },
  decimal: { Control: Text, short: true, keys: "decimal", read: readDecimal },
  flag: { Control: Flag },
  count: { Control: Count },
  choice: { Control: Choice },
  several: { Control: Several },
  optional: { Control: Optional, nests: true },
  "one of": { Control: OneOf, nests: true },
};

/** @param {string} all */
function readLines(all) {
  return all.split("\n").flatMap((line) => line.trim() || []);
}

/** What is not a whole number goes to the server as it is, to be told so. @param {string} digits */
function readNumber(digits) {
  return /^\s*\d{1,9}\s*$/.test(digits) ? Number(digits) : digits.trim() || undefined;
}

/** It may be written "5.5", "5,5" or "5½". @param {string} digits */
function readDecimal(digits) {
  const plain = digits.trim().replace(/\s*½$/, ".5").replace(",", ".");
  return /^\d{0,9}\.\d$/.test(plain) ? Number(plain) : readNumber(digits);
}

/** With `rows` it is a box of several lines. With `show` and `read`, the value is not the text. @param {Props} props */
function Text({ spec, value, onChange, aria }) {
  const read = spec.read ?? ((/** @type {string} */ text) => text || (spec.optional ? undefined : ""));
  const [shown, type] = useTyping(value, spec.show ?? ((text) => text ?? ""), read, onChange);
  const input = {
    ...aria,
    value: shown,
    placeholder: spec.placeholder,
    onInput: (/** @type {Event} */ event) => type(typed(event)),
  };
  return html`
    <label class=${spec.short ? "setting short" : "field"}>
      <${Caption} spec=${spec} />
      ${spec.rows ? html`<textarea rows=${spec.rows} ...${input} />` : html`<input autocomplete="off" inputmode=${spec.keys} ...${input} />`}
    </label>
  `;
}

/** With `on`, that is the value while the switch is on. @param {Props} props */
function Flag({ spec, value, onChange }) {
  const change = (/** @type {boolean} */ on) => onChange(spec.on ? (on ? spec.on : undefined) : on);
  return html`<${Switch} label=${spec.label} hint=${spec.hint} checked=${Boolean(value)} onChange=${change} />`;
}

/** @param {Props} props */
function Count({ spec: { label, least, most }, value, onChange }) {
  return html`<${Stepper}
    label=${label}
    value=${value ?? least - 1}
    least=${least}
    most=${most}
    onChange=${onChange}
  />`;
}

/**
 * The schema's choices, with any `more` that this file or house gives, ahead of the numbers.
 * @param {Spec} spec
 * @param {Form} form
 * @returns {Choices}
 */
export function choicesOf({ choices = [], more }, form) {
  const numbers = choices.filter(([value]) => typeof value === "number");
  return [...choices.filter((each) => !numbers.includes(each)), ...(more?.(form) ?? []), ...numbers];
}

/** `plain` gives the choice that a value is another spelling of. @param {Props} props */
function Choice({ spec, value, onChange, aria }) {
  const choices = choicesOf(spec, useForm());
  const chosen = value === undefined ? value : (spec.plain?.(value) ?? value);
  const few =
    choices.length > 1 &&
    choices.length <= 4 &&
    choices.map(([, words]) => words).join("").length <= LETTERS_SIDE_BY_SIDE;
  if (few && !spec.more) {
    return html`<div class="field">
      <${Caption} spec=${spec} /><${Segmented}
        label=${spec.label}
        options=${choices}
        value=${chosen}
        onChange=${onChange}
      />
    </div>`;
  }
  return html`<${Select} spec=${spec} choices=${choices} value=${chosen} onChange=${onChange} aria=${aria} />`;
}

/**
 * A value that is none of the choices is shown all the same, since the file holds it.
 * @param {{spec: Spec, choices: Choices, value: unknown, onChange: (value: any) => void, aria?: object}} props
 */
export function Select({ spec, choices, value, onChange, aria }) {
  const id = useId();
  const all = choices.some(([each]) => each === value) ? choices : [[value, String(value ?? "Choose…")], ...choices];
  return html`
    <div class="field">
      <label for=${id}><${Caption} spec=${spec} /></label>
      <select
        id=${id}
        ...${aria}
        onChange=${(/** @type {Event} */ event) => onChange(all[Number(typed(event))]?.[0])}
        value=${all.findIndex(([each]) => each === value)}
      >
        ${all.map(([, words], index) => html`<option value=${index}>${words}</option>`)}
      </select>
    </div>
  `;
}

/** A table that a switch adds or takes away. Switched off and on again, it is as it was. @param {Props} props */
function Optional({ spec, value, path, onChange }) {
  const last = useRef(spec.start);
  last.current = value || last.current;
  return html`
    <${Switch}
      label=${spec.label}
      hint=${spec.hint}
      checked=${Boolean(value)}
      onChange=${() => onChange(value ? undefined : last.current)}
    />
    ${value && html`<${Fields} fields=${spec.fields} value=${value} path=${path} onChange=${onChange} />`}
  `;
}

/** A table of one of several kinds, which its key `by` names. @param {Props} props */
function OneOf({ spec, value, path, onChange }) {
  const form = useForm();
  const choices = [...Object.entries(spec.kinds).map(([by, { name }]) => [by, name]), [undefined, spec.none]];
  const choose = (/** @type {string | undefined} */ by) =>
    by === value?.by || onChange(by && { by, ...spec.kinds[by].start(form) });
  return html`
    <${Select} spec=${spec} choices=${choices} value=${value?.by} onChange=${choose} />
    ${value && html`<div class="within"><${Fields} key=${value.by} fields=${spec.kinds[value.by]?.fields ?? {}} value=${value} path=${path} onChange=${onChange} /></div>`}
  `;
}

/** Any of a few `words`, as buttons that stay down. @param {Props} props */
function Several({ spec, value, onChange, aria }) {
  /** @type {string[]} */
  const chosen = value.map(spec.plain ?? String);
  const toggle = (/** @type {string} */ word) =>
    onChange(spec.words.filter((/** @type {string} */ each) => chosen.includes(each) !== (each === word)));
  return html`
    <${Group} spec=${spec} aria=${aria}>
      <div class="options">
        <div class="ranks">
          ${spec.words.map((/** @type {string} */ word) => html`<button type="button" class="button small" aria-pressed=${chosen.includes(word)} onClick=${() => toggle(word)}>${word}</button>`)}
        </div>
      </div>
    <//>
  `;
}
