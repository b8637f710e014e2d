/** What the bot would do now. It lies between the player's cards and his buttons. */

import { IconButton } from "../shared/icons.js";
import { Prose } from "../shared/prose.js";
import { html } from "../shared/ui.js";
import { useTable } from "../table/context.js";
import { Awaited, useAnswer } from "./answer.js";

/** @param {{decision: number, onClose: () => void}} props */
export function Hint({ decision, onClose }) {
  const { table } = useTable();
  const answer = useAnswer(`/api/table/hint?hand=${table.hand}&decision=${decision}`);
  /** @type {import("../generated/wire.js").Hint | null} */
  const hint = answer.data;
  return html`
    <${IconButton} icon="close" label="Close the hint" onClick=${onClose} />
    <div aria-live="polite">
      ${hint ? html`<p><b><${Prose} text=${hint.advice} /></b> <${Prose} text=${hint.why} /></p>` : html`<${Awaited} ...${answer} />`}
    </div>
  `;
}
