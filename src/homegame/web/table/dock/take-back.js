/** The way to undo a move. It stands in the status line, where no button that makes a move ever is. */

import { Icon } from "../../shared/icons.js";
import { useSteady } from "../../shared/taps.js";
import { html } from "../../shared/ui.js";
import { useTable } from "../context.js";

export function TakeBack() {
  const { table, you, waiting, tell } = useTable();
  const decision = you.take_back;
  const steady = useSteady(`${table.hand} ${decision}`);
  if (decision === null) return null;
  return html`
    <button type="button" class="button take-back" aria-keyshortcuts="Z" onClickCapture=${steady}
      disabled=${waiting.some(({ type }) => type === "take_back")}
      onClick=${() => tell({ type: "take_back", hand: table.hand, decision })}><${Icon} name="undo" />Take back</button>
  `;
}
