/** A game's own options for the dealer, and the keys by which its parts depend on them. */

import { entries } from "../form/entries.js";
import { Group, part } from "../form/fields.js";
import { choice, number, text } from "../form/inputs.js";
import { Segmented, Stepper } from "../shared/controls.js";
import { html } from "../shared/ui.js";
/** @import { Choices, Form, Props, Table } from "../form/fields.js" */

const MOST = 100;
const KEY_LETTERS = 40;

const isNumber = (/** @type {Table} */ option) => typeof option.default === "number";

/**
 * @param {Form} form
 * @param {boolean} numeric
 * @returns {Choices}
 */
function optionsOf({ file }, numeric) {
  return Object.entries(file.options ?? {})
    .filter(([, option]) => isNumber(option) === numeric)
    .map(([name, option]) => [name, option.about || name]);
}

export const numberOptions = (/** @type {Form} */ form) => optionsOf(form, true);

/** @param {string} label */
function dependence(label) {
  return choice(label, (form) => [[undefined, "It does not depend on that"], ...optionsOf(form, false)], {
    when: (_part, form) => optionsOf(form, false).length > 0,
    rare: true,
  });
}

export const SWITCHES = {
  with: dependence("Only if the dealer says yes to"),
  without: dependence("Only if the dealer says no to"),
};

/**
 * @param {Table} item
 * @param {Form} form
 */
export function switchNote(item, { file }) {
  const about = (/** @type {string} */ name) => `“${file.options?.[name]?.about ?? name}”`;
  return [item.with && `only with ${about(item.with)}`, item.without && `only without ${about(item.without)}`]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Props} props */
function Usually({ spec, value, onChange, aria }) {
  const numeric = typeof value === "number";
  const choose = (/** @type {boolean | null} */ answer) => onChange(answer ?? (numeric ? value : 2));
  return html`
    <${Group} spec=${spec} aria=${aria}>
      <${Segmented}
        label="The usual answer"
        options=${[
          [false, "No"],
          [true, "Yes"],
          [null, "A number"],
        ]}
        value=${numeric ? null : value}
        onChange=${choose}
      />
    <//>
    ${numeric && html`<${Stepper} label="Usually" value=${value} least=${1} most=${MOST} onChange=${onChange} />`}
  `;
}

export const OPTIONS = entries(
  "Choices that the dealer makes",
  part({
    about: text("What the dealer reads"),
    default: { Control: Usually, label: "Unless the dealer changes it", otherwise: false },
    least: number("At least", 1, MOST, { placeholder: "1", when: isNumber }),
    most: number("At most", 1, MOST, { placeholder: "10", when: isNumber }),
  }),
  {
    hint: "After adding one, open a step and tie it to the option under “More choices”. A repeat can use a number.",
    adding: "A new option, as the dealer will read it",
    keyFor: (words) =>
      words
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("_")
        .slice(0, KEY_LETTERS) ?? "option",
    start: (about) => ({ about }),
    title: (name, option) => option.about || name,
    says: (option) => `Usually ${isNumber(option) ? option.default : option.default ? "yes" : "no"}`,
  },
);
