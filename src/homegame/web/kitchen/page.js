/** The frame of the three pages that lie beside a game with real cards. */

import { Icon } from "../shared/icons.js";
import { Page } from "../shared/shell.js";
import { html } from "../shared/ui.js";

/** @type {{href: string, name: string, icon: import("../shared/icons.js").IconName}[]} */
const TOOLS = [
  { href: "/referee", name: "Referee", icon: "scales" },
  { href: "/ledger", name: "Ledger", icon: "chips" },
  { href: "/clock", name: "Clock", icon: "clock" },
];

/** @param {{title: string, wide?: boolean, children: import("../shared/ui.js").Children}} props */
export function KitchenPage({ title, wide = false, children }) {
  return html`
    <div class="kitchen">
      <${Page} title=${title} wide=${wide}>
        <nav class="tabs" aria-label="For real cards">
          ${TOOLS.map(
            ({ href, name, icon }) => html`
              <a href=${href} aria-current=${location.pathname.toLowerCase().startsWith(href) ? "page" : undefined}><${Icon} name=${icon} />${name}</a>
            `,
          )}
        </nav>
        ${children}
      <//>
    </div>
  `;
}
