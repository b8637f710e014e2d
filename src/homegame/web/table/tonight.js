/** Tonight's ledger, fetched again whenever money has moved. */

import { apiText, useApi } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { LedgerView } from "../shared/ledger.js";
import { html } from "../shared/ui.js";
import { useTable } from "./context.js";

export function Tonight() {
  const { table, online, runningOut } = useTable();
  const moved = JSON.stringify([
    online,
    table.announcements.at(-1)?.number,
    table.seats.map(({ chips, bought_in }) => [chips, bought_in]),
  ]);
  const ledger = useApi("/api/table/ledger", moved);
  const text = useApi("/api/table/ledger.txt", moved, apiText);
  const csv = useApi("/api/table/ledger.csv", moved, apiText);
  if (runningOut) return html`<p class="muted" role="status">All in. The money is counted when the cards are out.</p>`;
  if (!ledger.data) return html`<${Pending} error=${ledger.error} />`;
  return html`<${LedgerView} ledger=${ledger.data} text=${text.data} csv=${csv.data} />`;
}
