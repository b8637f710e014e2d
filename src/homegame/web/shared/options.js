/** The dealer's options for a game. */

import { Segmented, Stepper, Switch } from "./controls.js";
import { html } from "./ui.js";
import { capital } from "./words.js";
/** @import { GameOption, OptionValue } from "../generated/wire.js" */

/**
 * @param {object} props
 * @param {readonly GameOption[]} props.options
 * @param {Record<string, OptionValue>} props.values Only those that differ from their defaults.
 * @param {(values: Record<string, OptionValue>) => void} props.onChange
 */
export function OptionsForm({ options, values, onChange }) {
  const change = (/** @type {GameOption} */ option) => (/** @type {OptionValue} */ value) => {
    const { [option.name]: _old, ...others } = values;
    onChange(value === option.default ? others : { ...others, [option.name]: value });
  };
  return html`
    <div class="options">
      ${options.map((option) =>
        html`<${Option} key=${option.name} option=${option} value=${values[option.name] ?? option.default}
          onChange=${change(option)} />`)}
    </div>
  `;
}

/** @param {{option: GameOption, value: OptionValue, onChange: (value: OptionValue) => void}} props */
function Option({ option: { kind, label, values }, value, onChange }) {
  if (kind === "switch") return html`<${Switch} label=${label} checked=${value} onChange=${onChange} />`;
  if (kind === "number")
    return html`<${Stepper} label=${label} value=${value} least=${values[0]} most=${values.at(-1)}
      onChange=${onChange} />`;
  const words = values.map(String);
  if (kind === "choice") {
    const named = words.map((word) => [word, capital(word)]);
    return html`<div class="option"><span>${label}</span><${Segmented} label=${label} options=${named} value=${value}
      onChange=${onChange} /></div>`;
  }
  const chosen = String(value).split(" ");
  const toggle = (/** @type {string} */ rank) =>
    onChange(words.filter((each) => chosen.includes(each) !== (each === rank)).join(" "));
  return html`
    <div class="option" role="group" aria-label=${label}>
      <span>${label}</span>
      <div class="ranks">
        ${words.map((rank) =>
          html`<button type="button" class="button small" aria-pressed=${chosen.includes(rank)}
            onClick=${() => toggle(rank)}>${rank}</button>`)}
      </div>
    </div>
  `;
}
