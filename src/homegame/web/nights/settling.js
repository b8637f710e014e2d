/** Whether one past night is on the tab. */

import { Switch } from "../shared/controls.js";
import { html } from "../shared/ui.js";
import { useChange } from "./change.js";
import { useTab } from "./tab.js";

/** @param {{night: number, owner: boolean, onChange: () => void}} props */
export function Settling({ night, owner, onChange }) {
  const [statement, look] = useTab(night);
  const { change, busy, problem } = useChange(() => {
    look();
    onChange();
  });
  if (!statement) return null;
  const settled = statement.settled.includes(night);
  const hint = settled ? "This night was paid outside the tab." : "This night is on the tab, which says what is still owed.";
  if (!owner) return html`<p class="muted">${hint}</p>`;
  return html`
    <${Switch} label="On the tab" hint="${hint}${settled ? "" : " Turn it off only if it was paid and never ticked."}" checked=${!settled} disabled=${busy}
      onChange=${() => change(`/api/nights/${night}/settled`, { body: { settled: !settled } })} />
    ${problem}
  `;
}
