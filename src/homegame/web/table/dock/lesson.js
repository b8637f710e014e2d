/** The way to a hint on a turn at a practice table, and to the review of the hand that has just ended. */

import { TAUGHT_TOPICS } from "../../generated/constants.js";
import { Icon } from "../../shared/icons.js";
import { onDemand } from "../../shared/on-demand.js";
import { html, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";

const Hint = onDemand(async () => (await import("../../lessons/hint.js")).Hint, { styles: ["lessons/lessons.css"] });

/**
 * It must be drawn anew for each decision, so that no hint outlives its own.
 * @param {{decision: import("../../generated/wire.js").Decision | null | undefined}} props
 */
export function Lesson({ decision }) {
  const { table, view, open } = useTable();
  const [asked, setAsked] = useState(false);
  if (table.phase === "showdown" && typeof view?.seat === "number") {
    return html`<button type="button" class="button lesson" onClick=${() => open("review", table.hand)}><${Icon}
      name="bulb" /><span>Review</span></button>`;
  }
  if (!decision || !table.settings.practice || !TAUGHT_TOPICS.includes(decision.topic)) return null;
  return html`
    <button type="button" class="button lesson" aria-expanded=${asked} aria-keyshortcuts="H"
      onClick=${() => setAsked(!asked)}><${Icon} name="bulb" /><span>Hint</span></button>
    ${asked && html`<div class="hint-note paper"><${Hint} decision=${decision.number} onClose=${() => setAsked(false)} /></div>`}
  `;
}
