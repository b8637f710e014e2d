import { Icon } from "../../shared/icons.js";
import { html } from "../../shared/ui.js";

/**
 * A row of a menu.
 * @param {{icon: import("../../shared/icons.js").IconName, label: string, hint?: string, onClick: () => void}} props
 */
export function Item({ icon, label, hint, onClick }) {
  return html`
    <button type="button" class="item" onClick=${onClick}>
      <${Icon} name=${icon} /><span class="grow">${label}${hint && html` <small>${hint}</small>`}</span>
    </button>
  `;
}
