/** The host's two requests of the live players: to wind the hand back, and to call a misdeal. */

import { Confirm } from "../../shared/sheet.js";
import { html } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { Item } from "./item.js";

const VOTE = "It happens if more than half of the people still in the hand agree. If you are one, this is your yes.";

/** Rows for the menu. */
export function Motions() {
  const { table, open } = useTable();
  const moves = table.undoable === 1 ? "the move" : `the ${table.undoable} moves`;
  return html`
    ${table.motions.includes("wind back") &&
      html`<${Item} icon="undo" label="Wind the hand back" hint="Undo ${moves} since the last card"
        onClick=${() => open("windBack", table.hand)} />`}
    ${table.motions.includes("misdeal") &&
      html`<${Item} icon="ban" label="Call a misdeal" hint="Every cent goes back"
        onClick=${() => open("misdeal", table.hand)} />`}
  `;
}

/** @param {{subject: number, onClose: () => void}} props */
export function WindBack({ subject, onClose }) {
  const { tell } = useTable();
  return html`
    <${Confirm} title="Wind the hand back?" yes="Ask the table" onClose=${onClose}
      onYes=${() => tell({ type: "wind_back", hand: subject })}>
      Every bet and fold since the last card is undone, and the cards stay as they are. ${VOTE}
    <//>
  `;
}

/** @param {{subject: number, onClose: () => void}} props */
export function Misdeal({ subject, onClose }) {
  const { tell } = useTable();
  return html`
    <${Confirm} title="Call a misdeal?" yes="Ask the table" onClose=${onClose}
      onYes=${() => tell({ type: "misdeal", hand: subject })}>
      The hand is thrown in unseen, every cent goes back, and the same player deals again. ${VOTE}
    <//>
  `;
}
