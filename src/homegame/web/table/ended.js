/** The page once the night is over: who pays whom. */

import { Page } from "../shared/shell.js";
import { html } from "../shared/ui.js";
import { useTable } from "./context.js";
import { Cover, CoverButton } from "./cover.js";
import { NextTable } from "./next-table.js";
import { Tonight } from "./tonight.js";
import { YourTab } from "./your-tab.js";

export function Ended() {
  const { table, you, open } = useTable();
  return html`
    <${Page} title="That's the night" lead=${table.settings.title}>
      <${NextTable} />
      ${!table.settings.practice && html`<${YourTab} />`}
      <${Cover} /><${CoverButton} />
      <div class="panel paper"><${Tonight} /></div>
      <div class="row">
        <button type="button" class="button grow" onClick=${() => open("hands")}>Past hands</button>
        ${you.host && html`<button type="button" class="button grow" onClick=${() => open("correction")}>Correct</button>`}
        <a class="button grow" href="/nights">Standings</a>
      </div>
    <//>
  `;
}
