/** Form controls sized for a thumb. */

import { IconButton } from "./icons.js";
import { html, useId } from "./ui.js";

/** @param {{label: string, hint?: string, checked: boolean, disabled?: boolean, onChange: (checked: boolean) => void}} props */
export function Switch({ label, hint, checked, disabled = false, onChange }) {
  return html`
    <label class="setting">
      <span>${label}${hint && html`<small>${hint}</small>`}</span>
      <input type="checkbox" role="switch" checked=${checked} disabled=${disabled}
        onChange=${() => onChange(!checked)} />
    </label>
  `;
}

/**
 * One of a few, side by side.
 * @template T
 * @param {{label: string, options: [value: T, text: string][], value: T, onChange: (value: T) => void}} props
 */
export function Segmented({ label, options, value, onChange }) {
  const name = useId();
  return html`
    <div class="segmented" role="radiogroup" aria-label=${label}>
      ${options.map(
        ([option, text]) => html`
          <label>
            <input type="radio" name=${name} checked=${option === value} onChange=${() => onChange(option)} />
            <span>${text}</span>
          </label>
        `,
      )}
    </div>
  `;
}

/** @param {{label: string, value: number, least: number, most: number, onChange: (value: number) => void}} props */
export function Stepper({ label, value, least, most, onChange }) {
  return html`
    <div class="setting" role="group" aria-label=${label}>
      <span>${label}</span>
      <span class="stepper">
        <${IconButton} icon="minus" label="Fewer" disabled=${value <= least} onClick=${() => onChange(value - 1)} />
        <output>${value}</output>
        <${IconButton} icon="plus" label="More" disabled=${value >= most} onClick=${() => onChange(value + 1)} />
      </span>
    </div>
  `;
}

/**
 * What stands in for content that is loading, or that could not be loaded.
 * @param {{error?: string}} props
 */
export function Pending({ error }) {
  return error
    ? html`<p class="notice error" role="alert">${error}</p>`
    : html`<p class="loading" role="status">Loading…</p>`;
}
