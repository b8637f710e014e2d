/** Asking once before an amount that may be a slip. */

import { Confirm } from "../../shared/sheet.js";
import { html, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { isHugeSum } from "../slips.js";

/**
 * @typedef {object} Deed
 * @property {string} name As a button has it: "Buy $50".
 * @property {number} cents
 * @property {string[]} [warnings] Reasons to ask, besides the amount's size.
 * @property {() => unknown} carryOut
 */

/**
 * `attempt` carries a deed out, unless there is reason to ask. Then `question` is the sheet that does.
 * @returns {{question: import("../../shared/ui.js").Children, attempt: (deed: Deed) => unknown}}
 */
export function useDoubts() {
  const { table, money } = useTable();
  const [asked, setAsked] = useState(/** @type {(Deed & {doubts: string[]}) | null} */ (null));
  const usual = table.settings.buy_in;
  const attempt = (/** @type {Deed} */ deed) => {
    const size = `${money(deed.cents)} is far more than the usual buy-in of ${money(usual)}.`;
    const doubts = [...(isHugeSum(deed.cents, usual) ? [size] : []), ...(deed.warnings ?? [])];
    return doubts.length > 0 ? setAsked({ ...deed, doubts }) : deed.carryOut();
  };
  const question =
    asked &&
    html`<${Confirm} title="${asked.name}?" yes=${asked.name} onYes=${asked.carryOut}
      onClose=${() => setAsked(null)}>${asked.doubts.join(" ")}<//>`;
  return { question, attempt };
}
