/** Showing cards after a hand. None is picked at first, so no tap that was meant for something else can show one. */

import { Card } from "../../shared/card.js";
import { Icon } from "../../shared/icons.js";
import { Sheet } from "../../shared/sheet.js";
import { html, useEffect, useState } from "../../shared/ui.js";
import { counted } from "../../shared/words.js";
import { useTable } from "../context.js";

/** @param {{subject: number, onClose: () => void}} props The subject is the hand's number. */
export function ShowCards({ subject: hand, onClose }) {
  const { table, you, waiting, tell } = useTable();
  const [picked, setPicked] = useState(/** @type {readonly string[]} */ ([]));
  const tooLate = table.hand !== hand || you.showable.length === 0;
  useEffect(() => {
    if (tooLate) onClose();
    else void tell({ type: "linger", hand });
  }, [tooLate]);

  const cards = you.showable.filter((card) => picked.includes(card));
  const toggle = (/** @type {string} */ card) => () =>
    setPicked(cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card]);
  const show = async () => (await tell({ type: "show", hand, cards })) && onClose();
  const footer = html`
    <button type="button" class="button" onClick=${() => setPicked(you.showable)}>Pick all</button>
    <button type="button" class="button primary" disabled=${cards.length === 0 || waiting.some(({ type }) => type === "show")}
      onClick=${show}>${cards.length > 0 ? `Show ${counted(cards.length, "card")}` : "Show"}</button>
  `;
  return html`
    <${Sheet} title="Show your cards?" onClose=${onClose} footer=${footer}>
      <p class="muted">Tap those that everyone may see.${you.take_back !== null && " Your last move can then no longer be taken back."}</p>
      <div class="to-show">
        ${you.showable.map(
          (card) => html`
            <button key=${card} type="button" class="pickable" aria-pressed=${cards.includes(card)} onClick=${toggle(card)}>
              <${Card} card=${card} />${cards.includes(card) && html`<span class="order"><${Icon} name="check" /></span>`}
            </button>
          `,
        )}
      </div>
    <//>
  `;
}
