/** How a tournament stands: its level and clock, who is left, and the prizes. */

import { formatTime } from "../clock/timer.js";
import { formatMoney } from "../shared/money.js";
import { classes, html } from "../shared/ui.js";
import { counted } from "../shared/words.js";
import { blinds, chipCount, ordinal } from "./words.js";
/** @import { Entrant, Scoreboard as Board } from "../generated/wire.js" */

/** @typedef {Record<number, number>} Stacks Chips, by player. */

/**
 * @param {object} props
 * @param {Board} props.board
 * @param {number} props.now On the clock of `board.ends_at`. The caller draws it again as that moves.
 * @param {string} props.currency
 * @param {boolean} [props.paused]
 * @param {Stacks} [props.stacks] Where they are known.
 * @param {"phone" | "tv"} [props.size] For a TV it fills a wide screen, and is sized in rem.
 */
export function Scoreboard({ board, now, currency, paused = false, stacks, size = "phone" }) {
  return html`
    <div class=${classes("scoreboard", size === "tv" && "large")}>
      <div class="stack">
        <${LevelClock} board=${board} now=${now} paused=${paused} />
        <${OtherStakes} board=${board} />
        <${Figures} board=${board} currency=${currency} />
      </div>
      <div class="stack">
        <${Prizes} board=${board} currency=${currency} />
        <${Entrants} board=${board} currency=${currency} stacks=${stacks} />
      </div>
    </div>
  `;
}

/**
 * What is left of the level or the break, as `14:05`. Before the start it is all of the first level.
 * @param {Board} board
 * @param {number} now
 */
export function timeLeft(board, now) {
  return formatTime(1000 * Math.max(0, board.ends_at - now));
}

/** @param {{board: Board, now: number, paused: boolean}} props */
export function LevelClock({ board, now, paused }) {
  const { level, next, on_break, break_minutes, begun } = board;
  const title = on_break ? "Break" : `Level ${level.number}`;
  const pause = !on_break && break_minutes > 0 ? `a break of ${counted(break_minutes, "minute")}, then ` : "";
  return html`
    <section class=${classes("level-clock", on_break && "on-break")} aria-label="The level">
      <p class="eyebrow">${title}${paused ? " · paused" : !begun && " · not begun"}</p>
      <p class="time" role="timer">${timeLeft(board, now)}</p>
      ${!on_break && html`<p class="stakes" style=${{ "--letters": blinds(level).length }}><small>Blinds</small> ${blinds(level)}</p>`}
      <p class="muted">Next: ${pause}<b>${blinds(next)}</b></p>
    </section>
  `;
}

/** @param {{board: Board}} props */
export function OtherStakes({ board }) {
  const { big_blind, big_bet, stud_ante, bring_in, plain_ante } = board.on_break ? board.next : board.level;
  return html`
    <p class="other-stakes muted">
      <span>Limit: bets of ${chipCount(big_blind)} and ${chipCount(big_bet)}</span>
      <span>Stud: ante ${chipCount(stud_ante)}, bring-in ${chipCount(bring_in)}</span>
      <span>No blinds or bring-in: ante ${chipCount(plain_ante)}</span>
    </p>
  `;
}

/** @param {{board: Board, currency: string}} props */
export function Figures({ board, currency }) {
  const open = [board.offers_rebuy && "Rebuys", board.offers_add_on && "Add-on", board.begun && board.takes_entries && "Late entry"];
  return html`
    <dl class="figures">
      <div><dt>Left</dt><dd>${board.left} of ${board.entrants.length}</dd></div>
      <div><dt>Average stack</dt><dd>${chipCount(board.average_stack)}</dd></div>
      <div><dt>Prize pool</dt><dd>${formatMoney(board.pool, currency)}</dd></div>
    </dl>
    ${open.some(Boolean) && html`<p class="row on-offer">${open.map((name) => name && html`<span class="tag">${name} open</span>`)}</p>`}
  `;
}

/** @param {{board: Board, currency: string}} props */
export function Prizes({ board, currency }) {
  return html`
    <ul class="prizes plain" aria-label="Prizes">
      ${board.prizes.map((cents, index) => html`<li><small>${ordinal(index + 1)}</small> <b>${formatMoney(cents, currency)}</b></li>`)}
      ${board.bounty > 0 && html`<li><small>Bounty</small> <b>${formatMoney(board.bounty, currency)}</b></li>`}
    </ul>
  `;
}

/** @param {{board: Board, currency: string, stacks?: Stacks}} props */
export function Entrants({ board, currency, stacks = {} }) {
  const chipsOf = (/** @type {Entrant} */ { player, place }) => (place === null ? (stacks[player] ?? 0) : -place);
  const row = (/** @type {Entrant} */ entrant) => {
    const { player, name, place } = entrant;
    const stack = stacks[player];
    return html`
      <li key=${player} class=${classes(place !== null && "muted")}>
        <span class="grow"><b>${name}</b> <small class="muted">${storyOf(entrant, currency)}</small></span>
        <span class="number">${place === null ? stack !== undefined && chipCount(stack) : `Out, ${ordinal(place)}`}</span>
      </li>
    `;
  };
  return html`<ul class="entrants plain" aria-label="Players">${[...board.entrants].sort((a, b) => chipsOf(b) - chipsOf(a)).map(row)}</ul>`;
}

/**
 * What he has bought and won so far.
 * @param {Entrant} entrant
 * @param {string} currency
 */
export function storyOf({ rebuys, add_ons, bounties }, currency) {
  const parts = [rebuys && counted(rebuys, "rebuy"), add_ons && counted(add_ons, "add-on"), bounties && `${formatMoney(bounties, currency)} in bounties`];
  return parts.filter(Boolean).join(", ");
}
