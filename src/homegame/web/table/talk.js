/**
 * Beside the felt: the hand so far or, between hands, the announcements; and the chat.
 * On a phone it is out of sight, and speaks to screen readers only.
 */

import { Prose } from "../shared/prose.js";
import { html, useRef } from "../shared/ui.js";
import { useTable } from "./context.js";

/** @param {{fresh: readonly import("../generated/wire.js").Message[]}} props What was said in the chat just now. */
export function Talk({ fresh }) {
  const { table, lines } = useTable();
  const numbered = useNumbered(lines);
  return html`
    <div class="talk" role="log" aria-label="What has happened">
      ${lines.length === 0 && table.announcements.map(({ number, text }) =>
        html`<p key="news ${number}" aria-hidden="true">${text}</p>`)}
      ${numbered.map(({ number, line }) => html`<p key=${number}><${Prose} text=${line} /></p>`)}
      ${fresh.map(({ number, name, text }) => html`<p key="said ${number}" class="said"><b>${name}:</b> ${text}</p>`)}
    </div>
  `;
}

/**
 * A snapshot holds only the latest lines. Numbering them keeps each in its element, so that it is read out once.
 * @param {readonly string[]} lines
 */
function useNumbered(lines) {
  const before = useRef({ first: 0, lines });
  const old = before.current;
  let dropped = 0;
  while (!old.lines.slice(dropped).every((line, index) => line === lines[index])) dropped++;
  before.current = { first: old.first + dropped, lines };
  return lines.map((line, index) => ({ number: old.first + dropped + index, line }));
}
