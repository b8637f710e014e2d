/** Under the top bar: the level and its clock at a glance, and the way to all the rest. */

import { Icon } from "../../shared/icons.js";
import { html } from "../../shared/ui.js";
import { useLevelChime } from "../../tournament/chime.js";
import { timeLeft } from "../../tournament/scoreboard.js";
import { blinds, briefCount } from "../../tournament/words.js";
import { useTable } from "../context.js";
import { playersHere } from "../shared-phone.js";
import { isBreakDue, useLevelTime } from "./clock.js";
import { bargain, offerTo, waresOf } from "./entrants.js";
/** @import { TableTournament, TournamentPlan } from "../../generated/wire.js" */

export function LevelBar() {
  const { table: { tournament, next_tournament }, open } = useTable();
  const plan = tournament?.plan ?? next_tournament;
  return html`
    <button type="button" class="level-bar" onClick=${() => open("tournament")}>
      <span class="grow">
        ${tournament?.board.begun ? html`<${Running} tournament=${tournament} />` : html`<${Coming} plan=${plan} />`}
      </span>
      <${Icon} name="next" />
    </button>
  `;
}

/** @param {{plan: TournamentPlan}} props */
function Coming({ plan }) {
  const { table } = useTable();
  return html`
    <span><b>${table.tournament ? "A tournament is next" : "A tournament follows this hand"}</b></span>
    <small>${bargain(waresOf(plan).entry, table.currency)}</small>
  `;
}

/** @param {{tournament: TableTournament}} props */
function Running({ tournament }) {
  const context = useTable();
  const { table, you, money, preferences } = context;
  const { board } = tournament;
  const now = useLevelTime(context, board);
  useLevelChime(board, preferences);
  const addOn = playersHere(you).some((player) => offerTo(tournament, player)?.command.type === "add_on");
  const news = table.paused ? "Paused" : tournament.talks ? "Talk of a deal" : addOn && "Add-on open";
  const facts = [
    `Next ${blinds({ ...board.next, ante: 0 }, briefCount)}`,
    `${board.left} left`,
    `Average ${briefCount(board.average_stack)}`,
    `1st ${money(board.prizes[0] ?? 0)}`,
  ];
  return html`
    <span>
      <b>${board.on_break ? "Break" : `Level ${board.level.number}`}</b>${" "}
      ${isBreakDue(table) ? html`<span>after this hand</span>` : html`<span class="countdown" role="timer">${timeLeft(board, now)}</span>`}${" "}
      ${!board.on_break && html`<span>${blinds(board.level, briefCount)}</span>`}
    </span>
    <small>${news && html`<mark>${news}</mark> `}${facts.join(" · ")}</small>
  `;
}
