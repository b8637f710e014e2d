/** The dock while a tournament deals no hand, or wants an answer of this player. */

import { Icon } from "../../shared/icons.js";
import { html } from "../../shared/ui.js";
import { listed } from "../../shared/words.js";
import { Figures, LevelClock, Prizes } from "../../tournament/scoreboard.js";
import { useTable } from "../context.js";
import { action } from "../dock/action.js";
import { Invitation } from "../invitation.js";
import { useLevelTime } from "./clock.js";
import { entrantOf, offerTo } from "./entrants.js";
import { moveClock } from "./hosting.js";
import { SPLITS } from "./terms.js";
/** @import { DealTalks, TableTournament } from "../../generated/wire.js" */

/** @param {{tournament: TableTournament}} props */
export function TournamentAid({ tournament }) {
  const context = useTable();
  const { table, you } = context;
  const { board, talks } = tournament;
  const now = useLevelTime(context, board);
  if (!board.begun) return html`<${Invitation} />`;
  if (board.over) return html`<p class="hint">${you.host ? "What comes next?" : "The host chooses what comes next."}</p>`;
  if (talks?.players.length) return html`<${Gist} tournament=${tournament} talks=${talks} />`;
  if (board.on_break) return html`<${LevelClock} board=${board} now=${now} paused=${Boolean(table.paused)} />`;
  return html`<div class="stack"><${Figures} board=${board} currency=${table.currency} /><${Prizes} board=${board} currency=${table.currency} /></div>`;
}

/** @param {{tournament: TableTournament, talks: DealTalks}} props */
function Gist({ tournament, talks: { players, prizes, offer } }) {
  const { you, money } = useTable();
  if (!offer) return html`<p class="deal-gist"><b>${money(prizes)} to share</b> Nobody has made an offer yet.</p>`;
  const mine = offer.amounts[players.indexOf(you.player ?? -1)];
  const awaited = players.filter((player) => !offer.agreed.includes(player));
  const names = awaited.map((player) => (player === you.player ? "you" : entrantOf(tournament, player)?.name));
  return html`
    <p class="deal-gist">
      <b>${mine === undefined ? `${money(prizes)} to share` : `You would get ${money(mine)}`}</b>
      The offer shares the prizes ${SPLITS[offer.split]}. Waiting for ${listed(names)}.
    </p>
  `;
}

/** @param {{tournament: TableTournament}} props */
export function TournamentButtons({ tournament }) {
  const { table, you, tell, open } = useTable();
  const { board, deciding, talks } = tournament;
  if (deciding.includes(you.player ?? -1)) {
    return html`${action("Stay out", () => tell({ type: "stay_out" }), false)}<${OfferButton} main />`;
  }
  if (talks?.players.length) {
    const hasVoice = you.host || talks.players.includes(you.player ?? -1);
    return [
      hasVoice && action("Play on", () => tell({ type: "answer_deal", talks: talks.number, agree: false }), false),
      action(talks.offer ? "See the offer" : hasVoice ? "Make an offer" : "See the figures", () => open("deal"), hasVoice),
    ];
  }
  const offer = you.standing === "in" && html`<${OfferButton} main />`;
  if (!you.host) return offer;
  if (board.over) {
    return [
      action("Cash game", () => open("cashGame"), false),
      action("Another tournament", () => open("setUp"), false),
      action("End the night", () => open("end")),
    ];
  }
  if (board.begun) return [board.on_break && action("End the break", () => tell(moveClock(board)), false), offer];
  return html`
    <button type="button" class="button" onClick=${() => tell({ type: "add_bot" })}><${Icon} name="bot" />Add a bot</button>
    <button type="button" class="button primary" disabled=${table.seats.length < 2}
      onClick=${() => tell({ type: "start" })}>Start the tournament</button>
  `;
}

/** It only opens the question, since what it leads to costs money. @param {{main?: boolean}} props */
export function OfferButton({ main = false }) {
  const { table, you, open } = useTable();
  const offer = offerTo(table.tournament, you.player);
  return offer && action(`${offer.name}…`, () => open("purchase"), main);
}
