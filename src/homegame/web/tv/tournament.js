/** A tournament on the TV: a strip above the felt, and between hands the whole screen. */

import { formatMoney } from "../shared/money.js";
import { html } from "../shared/ui.js";
import { isBreakDue, useLevelTime } from "../table/tournament/clock.js";
import { stacksOf } from "../table/tournament/entrants.js";
import { Finish } from "../table/tournament/finish.js";
import { DealTerms } from "../table/tournament/terms.js";
import { useLevelChime } from "../tournament/chime.js";
import { OtherStakes, Prizes, Scoreboard, timeLeft } from "../tournament/scoreboard.js";
import { blinds, briefCount, chipCount } from "../tournament/words.js";
/** @import { Snapshot, TableTournament } from "../generated/wire.js" */

/** @param {{snapshot: Snapshot & {receivedAt: number}, tournament: TableTournament, whole: boolean, online: boolean}} props */
export function Tournament({ snapshot, tournament, whole, online }) {
  const { table } = snapshot;
  const { currency } = table;
  const { board, talks } = tournament;
  const now = useLevelTime(snapshot, board);
  useLevelChime(board, { sound: true, buzz: false });
  if (!whole) return html`<${Strip} table=${table} board=${board} now=${now} />`;
  let content = html`<${Scoreboard} board=${board} now=${now} currency=${currency} paused=${Boolean(table.paused)} stacks=${stacksOf(tournament)} size="tv" />`;
  if (board.over) content = html`<${Finish} table=${table} tournament=${tournament} online=${online} size="tv" />`;
  else if (talks?.players.length) content = html`<div class="panel paper"><${DealTerms} tournament=${tournament} talks=${talks} currency=${currency} /></div>`;
  return html`<div class="tv-tournament" style=${{ "--rows": board.entrants.length }}>${content}</div>`;
}

/** @param {{table: Snapshot["table"], board: TableTournament["board"], now: number}} props */
function Strip({ table, board, now }) {
  const { level, next, on_break, break_minutes } = board;
  const figure = (/** @type {string} */ name, /** @type {import("../shared/ui.js").Children} */ value) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
  return html`
    <section class="tv-level" aria-label="The tournament">
      <dl class="figures">
        ${figure(`${on_break ? "Break" : `Level ${level.number}`}${table.paused ? " · paused" : ""}`,
          isBreakDue(table) ? "After this hand" : html`<span class="time" role="timer">${timeLeft(board, now)}</span>`)}
        ${figure("Blinds", blinds(level, briefCount))}
        ${figure(!on_break && break_minutes > 0 ? "After the break" : "Next", blinds(next, briefCount))}
        ${figure("Left", `${board.left} of ${board.entrants.length}`)}
        ${figure("Average stack", chipCount(board.average_stack))}
        ${figure("Prize pool", formatMoney(board.pool, table.currency))}
      </dl>
      <${OtherStakes} board=${board} /><${Prizes} board=${board} currency=${table.currency} />
    </section>
  `;
}
