/** Says whether work is safely on the server, or in this browser alone. */

import { Icon } from "../shared/icons.js";
import { classes, html } from "../shared/ui.js";

/** @param {{saved: boolean, children?: import("../shared/ui.js").Children}} props */
export function Whereabouts({ saved, children }) {
  return html`
    <p class=${classes("whereabouts", saved && "saved")}>
      <${Icon} name=${saved ? "check" : "info"} />
      <span><b>${saved ? "Saved on the host's computer." : "Only in this browser."}</b> ${children}</span>
    </p>
  `;
}
