/** The page once the night is over: its recap, and who pays whom. */

import { RecapPicture } from "../recap/recap.js";
import { useApi } from "../shared/api.js";
import { Icon } from "../shared/icons.js";
import { Page } from "../shared/shell.js";
import { html, useRef } from "../shared/ui.js";
import { useTable } from "./context.js";
import { Cover, CoverButton } from "./cover.js";
import { NextTable } from "./next-table.js";
import { Tonight } from "./tonight.js";
import { YourTab } from "./your-tab.js";

export function Ended() {
  const { table, you, version, open } = useTable();
  const recap = useApi("/api/table/recap", version);
  const ledger = useRef(/** @type {HTMLElement | null} */ (null));
  return html`
    <${Page} title="That's the night" lead=${table.settings.title}>
      <${NextTable} />
      <${Cover} /><${CoverButton} />
      <button type="button" class="button" onClick=${() => ledger.current?.scrollIntoView()}><${Icon} name="down" />Settle up</button>
      <${RecapPicture} ...${recap} />
      <div class="stack" ref=${ledger}>
        ${!table.settings.practice && html`<${YourTab} />`}
        <div class="panel paper"><${Tonight} /></div>
      </div>
      <div class="row">
        <button type="button" class="button grow" onClick=${() => open("hands")}>Past hands</button>
        ${you.host && html`<button type="button" class="button grow" onClick=${() => open("correction")}>Correct</button>`}
        <a class="button grow" href="/nights">Standings</a>
      </div>
    <//>
  `;
}
