/** Tonight's finished hands, and stepping through one of them. */

import { Replay } from "../../felt/replay.js";
import { CHIPS } from "../../generated/constants.js";
import { api, apiText, messageOf, useApi } from "../../shared/api.js";
import { CardRow } from "../../shared/card.js";
import { Net } from "../../shared/chips.js";
import { Pending } from "../../shared/controls.js";
import { Icon } from "../../shared/icons.js";
import { formatMoney } from "../../shared/money.js";
import { download } from "../../shared/sharing.js";
import { Sheet } from "../../shared/sheet.js";
import { toast } from "../../shared/toast.js";
import { html, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";
/** @import { PastHand as Summary } from "../../generated/wire.js" */

/** @param {unknown} error */
const complain = (error) => toast(messageOf(error), "error");

/** @param {{onClose: () => void}} props */
export function PastHands({ onClose }) {
  const { table, you, open, runningOut } = useTable();
  const { data, error } = useApi("/api/table/hands", runningOut);
  const [earlier, setEarlier] = useState(/** @type {Summary[]} */ ([]));
  /** @type {Summary[]} */
  const hands = [...(data ?? []), ...earlier].filter(({ number }) => !runningOut || number < table.hand);
  const oldest = hands.at(-1)?.number ?? 1;
  const more = () =>
    api(`/api/table/hands?before=${oldest}`).then((older) => setEarlier([...earlier, ...older]), complain);
  return html`
    <${Sheet} title="Past hands" onClose=${onClose} tall>
      ${!data && html`<${Pending} error=${error} />`}
      ${data && hands.length === 0 && html`<p class="muted">No hand has finished yet.</p>`}
      ${hands.map(({ number, game, pot, results, rewinds, misdeal, winners, shown, in_chips }) => {
        const unit = in_chips ? CHIPS : table.currency;
        const mine = results.find(([name]) => name === you.name);
        return html`
          <button type="button" class="item" key=${number} onClick=${() => open("replay", number)}>
            <span class="hand-number">${number}</span>
            <span class="grow"><b>${game}</b> <small>${misdeal ? "Misdeal" : `${formatMoney(pot, unit)} pot`}${winners.length > 0 && ` · ${winners.join(", ")}`}${rewinds > 0 && " · moves undone"}</small>
              ${shown.map(([name, cards]) => html`<small class="shown">${name} showed <${CardRow} cards=${cards} /></small>`)}</span>
            ${mine && html`<${Net} cents=${mine[1]} currency=${unit} />`}<${Icon} name="next" />
          </button>
        `;
      })}
      ${oldest > 1 && html`<button type="button" class="button quiet" onClick=${more}>Earlier hands</button>`}
    <//>
  `;
}

/** @param {{subject: number, onClose: () => void}} props */
export function PastHand({ subject, onClose }) {
  const { open } = useTable();
  const { data, error } = useApi(`/api/table/hands/${subject}`);
  const chances = useApi(data && `/api/table/hands/${subject}/chances`);
  const save = () =>
    apiText(`/api/table/hands/${subject}/phh`).then((text) => download(`hand-${subject}.phh`, text), complain);
  const footer =
    typeof data?.steps[0]?.view.seat === "number" &&
    html`<button type="button" class="button" onClick=${() => open("review", subject)}><${Icon} name="bulb" />Review my play</button>`;
  return html`
    <${Sheet} title="Hand ${subject}${data ? `: ${data.game}` : ""}" onClose=${onClose}
      onBack=${() => open("hands")} footer=${footer} tall>
      ${
        data
          ? html`
            <${Replay} replay=${data} currency=${data.currency} chances=${chances.data} />
            ${!chances.data &&
              html`<p class="muted chances-note"
                role="status">${chances.error || "Working out everyone's chances…"}</p>`}
            ${data.phh &&
              html`<button type="button" class="button quiet" onClick=${save}><${Icon}
                name="download" />Save as a PHH file</button>`}
          `
          : html`<${Pending} error=${error} />`
      }
    <//>
  `;
}
