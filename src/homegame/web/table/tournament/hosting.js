/** What only the host does to a tournament: its clock, its set-up, calling it off, and the cash game after it. */

import { Confirm, Sheet } from "../../shared/sheet.js";
import { html, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { Item } from "../sheets/item.js";
/** @import { MoveClock, Scoreboard, TableTournament } from "../../generated/wire.js" */

/**
 * @param {Scoreboard} board
 * @returns {MoveClock}
 */
export function moveClock({ level, on_break }, back = false) {
  return { type: "move_clock", level: level.number, on_break, back };
}

export function Hosting() {
  const { table: { tournament }, tell, open } = useTable();
  const [asking, setAsking] = useState(false);
  const begun = tournament?.board.begun;
  return html`
    ${begun && html`<${ClockControls} tournament=${tournament} />`}
    <${Item} icon="pencil" label=${begun ? "Change the levels" : "Change the set-up"} onClick=${() => open("setUp")} />
    <${Item} icon="ban" label="Call it off" hint=${begun && "Everyone gets his money back"} onClick=${() => setAsking(true)} />
    ${asking && html`<${Confirm} title="Call off the tournament?" yes="Call it off" onYes=${() => tell({ type: "call_off" })}
      onClose=${() => setAsking(false)}>${begun
        ? "Any hand in play is thrown in, nobody wins a prize or a bounty, and everyone gets back what he paid. This cannot be undone."
        : "Nobody has paid anything, and the table is a cash game's again."}<//>`}
  `;
}

/** Each names where it leads, so that the second half of a double tap finds another button. @param {{tournament: TableTournament}} props */
function ClockControls({ tournament: { plan, board } }) {
  const { table, tell } = useTable();
  const { level: { number }, on_break, break_minutes } = board;
  const onward = !on_break && break_minutes > 0 ? "Start the break now" : `Start level ${number + 1} now`;
  const afterBreak = !on_break && plan.levels[number - 2]?.break_minutes;
  const back = afterBreak ? "Go back to the break" : `Start level ${on_break ? number : Math.max(1, number - 1)} again`;
  return html`
    <${Item} icon=${table.paused ? "play" : "pause"} label=${table.paused ? "Play on" : "Pause"} hint="The table and the level's clock"
      onClick=${() => tell({ type: "pause", paused: !table.paused })} />
    <${Item} icon="next" label=${onward} onClick=${() => tell(moveClock(board))} />
    <${Item} icon="back" label=${back} onClick=${() => tell(moveClock(board, true))} />
  `;
}

/** @param {{onClose: () => void}} props */
export function CashGame({ onClose }) {
  const { table, money, tell } = useTable();
  const start = async () => (await tell({ type: "start" })) && onClose();
  const footer = html`
    <button type="button" class="button" onClick=${onClose}>Not now</button>
    <button type="button" class="button primary" disabled=${!table.tournament?.board.over} onClick=${start}>Play for cash</button>
  `;
  return html`
    <${Sheet} title="Play on for cash?" onClose=${onClose} footer=${footer}>
      <p>Everyone at the table has the chips that he had before the tournament, or else buys in for ${money(table.settings.buy_in)}. It
        all goes in tonight's ledger, with the prizes.</p>
    <//>
  `;
}
