/** At the end of a night: the viewer's part of the running tab, or all of it for the host. */

import { Tab, useTab } from "../nights/tab.js";
import { useApi } from "../shared/api.js";
import { html } from "../shared/ui.js";
import { useTable } from "./context.js";
/** @import { Account, Payment } from "../generated/wire.js" */

export function YourTab() {
  const { table, online } = useTable();
  const moved = `${online} ${table.announcements.at(-1)?.number}`;
  const [statement, look] = useTab(moved);
  /** @type {Payment[] | undefined} */
  const tonight = useApi("/api/table/ledger", moved).data?.payments;
  if (!statement || !tonight || (statement.you === null && !statement.keeper)) return null;
  const isTonight = (/** @type {Account} */ { debts }) =>
    debts.length === tonight.length &&
    debts.every((debt) => tonight.some(({ payer, payee, amount }) => payer === debt.payer.name && payee === debt.payee.name && amount === debt.amount));
  return statement.accounts.filter(({ currency, debts }) => currency === table.currency || debts.length > 0).map(
    (account) => html`
      <${Tab} key=${account.currency} statement=${statement} account=${account} own=${!statement.keeper} onChange=${look}>
        ${account.currency === table.currency && !isTonight(account) &&
        html`<small class="muted">This counts every night and every payment, so go by it. The list below is this night alone.</small>`}
      <//>
    `,
  );
}
