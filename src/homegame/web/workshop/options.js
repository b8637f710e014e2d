/** A game's own options for the dealer, and the keys by which its parts depend on them. */

import { entries } from "../form/entries.js";
import { Group } from "../form/fields.js";
import { INPUTS } from "../form/inputs.js";
import { GAME } from "../generated/game-form.js";
import { Segmented, Stepper } from "../shared/controls.js";
import { html } from "../shared/ui.js";
/** @import { Choices, Form, Props, Table } from "../form/fields.js" */

const { least, most } = GAME.options.entry.fields.most;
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
    ${numeric && html`<${Stepper} label="Usually" value=${value} least=${least} most=${most} onChange=${onChange} />`}
  `;
}

/** @type {import("../form/specs.js").Inputs} */
export const OPTION_INPUTS = {
  "usual answer": { Control: Usually },
  bound: { ...INPUTS.number, when: isNumber },
  times: { ...INPUTS.choice, more: (form) => optionsOf(form, true).map(([name, about]) => [name, `As the dealer says: ${about}`]) },
  "only with": dependence("only with"),
  "only without": dependence("only without"),
  options: entries({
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
    folded: (option) => `Usually ${isNumber(option) ? option.default : option.default ? "yes" : "no"}`,
  }),
};

/** @type {(only: string) => import("../form/fields.js").Input} */
function dependence(only) {
  return {
    ...INPUTS.choice,
    choices: [[undefined, "It does not depend on that"]],
    more: (form) => optionsOf(form, false),
    when: (_part, form) => optionsOf(form, false).length > 0,
    note: (name, { file }) => `${only} “${file.options?.[name]?.about ?? name}”`,
  };
}
