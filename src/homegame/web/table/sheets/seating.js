/** The host puts the seats in the order of the real table, or draws for them. */

import { Icon } from "../../shared/icons.js";
import { Confirm, Sheet } from "../../shared/sheet.js";
import { html, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";

/** @param {{onClose: () => void}} props */
export function Seating({ onClose }) {
  const { table, tell, open } = useTable();
  const [tapped, setTapped] = useState(/** @type {number[]} */ ([]));
  const [drawing, setDrawing] = useState(false);
  const seated = table.seats.filter(({ standing }) => standing === "in" || standing === "out");
  const ids = seated.map(({ player }) => player);
  const order = tapped.filter((player) => ids.includes(player));
  const rest = ids.filter((player) => !order.includes(player));
  const toggle = (/** @type {number} */ player) =>
    setTapped(order.includes(player) ? order.filter((each) => each !== player) : [...order, player]);
  const arrange = async () => (await tell({ type: "arrange", players: [...order, ...rest] })) && onClose();
  const draw = async () => (await tell({ type: "draw_seats" })) && onClose();
  if (drawing) {
    return html`
      <${Confirm} title="Draw for seats?" yes="Draw" onYes=${draw} onClose=${() => setDrawing(false)}>
        Everybody gets a seat at random. The felt then shows who sits where.
      <//>
    `;
  }
  const coming = table.seating.flatMap((id) => seated.find(({ player }) => player === id)?.name ?? []);
  const footer = html`
    <button type="button" class="button" onClick=${() => setDrawing(true)}><${Icon} name="dice" />Draw</button>
    <button type="button" class="button primary" disabled=${rest.length > 1} onClick=${arrange}>Sit like this</button>
  `;
  return html`
    <${Sheet} title="Seats" onClose=${onClose} onBack=${() => open("players")} footer=${footer}>
      <div class="stack">
        <p class="muted">Tap anybody, then the player on his left, and so on round the table.</p>
        ${coming.length > 0 && html`<p class="notice">From the next hand: ${coming.join(", ")}.</p>`}
        <div class="seating">
          ${seated.map(
            ({ player, name }) => html`
              <button type="button" class="button" key=${player} aria-label=${name} aria-pressed=${order.includes(player)}
                onClick=${() => toggle(player)}><b>${order.indexOf(player) + 1 || ""}</b><span>${name}</span></button>
            `,
          )}
        </div>
      </div>
    <//>
  `;
}
