/** The dealer's options for a game. */

import { Segmented, Stepper, Switch } from "./controls.js";
import { isBlank, MoneyField } from "./money-field.js";
import { formatMoney, parseMoney, plainMoney } from "./money.js";
import { html, useState } from "./ui.js";
import { capital } from "./words.js";
/** @import { GameOption, OptionValue } from "../generated/wire.js" */

/**
 * @param {object} props
 * @param {readonly GameOption[]} props.options
 * @param {Record<string, OptionValue>} props.values Only those that differ from their defaults.
 * @param {string} props.currency
 * @param {(values: Record<string, OptionValue>) => void} props.onChange
 */
export function OptionsForm({ options, values, currency, onChange }) {
  return html`
    <div class="options">
      ${options.map((option) =>
        html`<${Option} key=${option.name} option=${option} value=${values[option.name] ?? option.default}
          currency=${currency}
          onChange=${(/** @type {OptionValue} */ value) => onChange(withOption(options, values, option, value))} />`)}
    </div>
  `;
}

/**
 * The values that differ from their defaults, once an option is set. A switch that goes on turns its rival off.
 * @param {readonly GameOption[]} options
 * @param {Record<string, OptionValue>} values
 * @param {GameOption} option
 * @param {OptionValue} value
 * @returns {Record<string, OptionValue>}
 */
export function withOption(options, values, option, value) {
  const { [option.name]: _old, ...others } = values;
  const next = value === option.default ? others : { ...others, [option.name]: value };
  const rival = value === true && options.find(({ name }) => name === option.excludes);
  return rival ? withOption(options, next, rival, false) : next;
}

/** @typedef {{option: GameOption, value: OptionValue, currency: string, onChange: (value: OptionValue) => void}} Props */

/** @param {Props} props */
export function Option(props) {
  const { option: { kind, label, values }, value, onChange } = props;
  if (kind === "switch") return html`<${Switch} label=${label} checked=${value} onChange=${onChange} />`;
  if (kind === "amount") return html`<${Amount} ...${props} />`;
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

/**
 * The amount is said back, since 25 is easily typed for 25c. What cannot be read goes to the server, to be told so.
 * @param {Props} props
 */
function Amount({ option: { label }, value, currency, onChange }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const read = (/** @type {string} */ text) => {
    const amount = parseMoney(text, currency);
    return isBlank(text) ? "" : amount === null ? text : formatMoney(amount, currency);
  };
  const type = (/** @type {string} */ text) => {
    setTyped(text);
    onChange(read(text));
  };
  const cents = typeof value === "number" ? value : parseMoney(String(value), currency);
  const shown = typed !== null && read(typed) === value ? typed : cents === null ? value : plainMoney(cents);
  return html`
    <label class="setting">
      <span>${label}${cents !== null && html`<small>${formatMoney(cents, currency)} each</small>`}</span>
      <${MoneyField} label=${label} value=${shown} currency=${currency} placeholder="usual" onChange=${type} />
    </label>
  `;
}
