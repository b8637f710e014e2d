import { Prose } from "../../shared/prose.js";
import { html } from "../../shared/ui.js";
import { useTable } from "../context.js";

/** The last thing that happened, for when the dock has room to spare. Screen readers have had it from the log. */
export function Latest() {
  const { table, lines } = useTable();
  const text = table.phase === "reading" ? table.game?.about : lines.at(-1);
  return html`<p class="hint" aria-hidden="true"><${Prose} text=${text ?? ""} /></p>`;
}
