import { RecapPicture } from "../recap/recap.js";
import { api, apiText, messageOf, useApi } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { Icon } from "../shared/icons.js";
import { LedgerView } from "../shared/ledger.js";
import { Confirm, Sheet } from "../shared/sheet.js";
import { toast } from "../shared/toast.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { formatDay } from "../shared/words.js";
import { Settling } from "./settling.js";

/**
 * One past night's ledger and recap.
 * @param {{night: import("../generated/wire.js").NightSummary, owner: boolean, onClose: () => void, onChange: () => void}} props
 */
export function NightSheet({ night, owner, onClose, onChange }) {
  const url = `/api/nights/${night.night}`;
  const { data: ledger, error } = useApi(url);
  const recap = useApi(night.ended ? `${url}/recap` : null);
  const [asking, setAsking] = useState(false);
  const [[text, csv], setForms] = useState(/** @type {string[]} */ ([]));
  useEffect(() => {
    const forms = ["txt", "csv"].map((form) => apiText(`${url}/ledger.${form}`));
    Promise.all(forms).then(setForms, (refusal) => toast(messageOf(refusal), "error"));
  }, [url]);
  const visit = () =>
    api(`${url}/table`).then(
      (table) => location.assign(table.url),
      (refusal) => toast(messageOf(refusal), "error"),
    );
  const forget = () =>
    api(url, { method: "DELETE" }).then(
      () => {
        onClose();
        onChange();
      },
      (refusal) => toast(messageOf(refusal), "error"),
    );
  return html`
    <${Sheet} title="${night.title}, ${formatDay(night.day, true)}" onClose=${onClose}>
      <div class="stack">
        ${night.ended && html`<${Settling} night=${night.night} owner=${owner} onChange=${onChange} />`}
        ${ledger
          ? html`<${LedgerView} ledger=${ledger} text=${text} csv=${csv} />`
          : html`<${Pending} error=${error} />`}
        ${owner &&
        night.kind === "table" &&
        html`<button type="button" class="button quiet" onClick=${visit}><${Icon} name="pencil" />Correct it at its table</button>`}
        ${owner &&
        night.kind === "chips" &&
        html`<button type="button" class="button quiet" onClick=${() => setAsking(true)}><${Icon} name="trash" />Delete this night</button>`}
        ${night.ended && html`<${RecapPicture} ...${recap} />`}
      </div>
    <//>
    ${asking && html`<${Confirm} title="Delete this night?" yes="Delete" onYes=${forget} onClose=${() => setAsking(false)}>It leaves the standings and the tab for good. Any payment that was ticked for it is then owed back, until that is undone.<//>`}
  `;
}
