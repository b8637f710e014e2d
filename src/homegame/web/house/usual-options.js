/** A house's usual values of the dealer's options, for all games or for one, set with the dealer's own controls. */

import { Adder } from "../form/entries.js";
import { Caption, Field, Problems, problemsAt, useForm, withKey } from "../form/fields.js";
import { IconButton } from "../shared/icons.js";
import { Option } from "../shared/options.js";
import { html } from "../shared/ui.js";
/** @import { Props } from "../form/fields.js" */
/** @import { GameOption, OptionValue } from "../generated/wire.js" */

/** @param {Props} props */
export function UsualOptions({ spec, value, path, onChange }) {
  const { file, problems, setting } = useForm();
  const game = path[0] === "games" && path[1];
  /** @type {GameOption[]} */
  const options = (game && setting.options_by_game[game]) || setting.options;
  /** @type {Record<string, OptionValue>} */
  const inherited = (game && file.options) || {};
  const named = (/** @type {string} */ name) => options.find((option) => option.name === name);
  const set = (/** @type {string} */ name, /** @type {unknown} */ next) => {
    const rival = next === true && named(name)?.excludes;
    onChange({ ...value, ...(rival && (value[rival] ?? inherited[rival]) && { [rival]: false }), [name]: next });
  };
  // A switch is added in order to be thrown.
  const add = (/** @type {string} */ name) => {
    const usual = inherited[name] ?? named(name)?.default;
    set(name, named(name)?.kind === "switch" ? !(game && usual) : usual);
  };
  const row = (/** @type {string} */ name) => {
    const option = named(name);
    const label = option?.label ?? name;
    return html`
      <li key=${name} class="entry">
        <${Field} spec=${option ? { Control: Usual, option } : { ...spec.entry, label }} value=${value[name]}
          path=${[...path, name]} onChange=${(/** @type {unknown} */ next) => set(name, next)} />
        <${IconButton} icon="trash" label="Remove ${label}" onClick=${() => onChange(withKey(value, name, undefined))} />
      </li>
    `;
  };
  const names = Object.keys(value);
  const unused = options.filter(({ name }) => !names.includes(name)).map(({ name, label }) => [name, label]);
  return html`
    <div class="list">
      <${Caption} spec=${spec} />
      <${Problems} problems=${problemsAt(problems, path, names)} />
      ${names.length > 0 && html`<ul class="plain">${names.map(row)}</ul>`}
      ${unused.length > 0 && html`<${Adder} label="Set an option" names=${unused} onAdd=${add} />`}
    </div>
  `;
}

/** @param {Props} props */
function Usual({ spec, value, onChange }) {
  const { currency } = useForm();
  return html`<div class="options"><${Option} option=${spec.option} value=${value} currency=${currency} onChange=${onChange} /></div>`;
}
