import { SeatName } from "../../nights/seat-name.js";
import { html } from "../../shared/ui.js";
import { useTable } from "../context.js";

/**
 * Mending a player's name: his own, or for the host anybody's.
 * @param {{subject: number, onClose: () => void}} props
 */
export function Name({ subject: player, onClose }) {
  const { table } = useTable();
  const everyone = [...table.seats, ...table.departed];
  const seat = { night: table.night, player, name: everyone.find((each) => each.player === player)?.name ?? "" };
  return html`<${SeatName} title="Mend the name" seat=${seat} company=${everyone.map(({ name }) => name)} onClose=${onClose} />`;
}
