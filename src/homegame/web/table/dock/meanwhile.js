/** The buttons for when the hand wants no decision of this player. */

import { isShort } from "../../felt/series.js";
import { Icon } from "../../shared/icons.js";
import { html } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { wantedOf } from "../shared-phone.js";
import { isAway } from "../sitters.js";
import { useTableTime } from "../time.js";
import { OfferButton, TournamentButtons } from "../tournament/parts.js";
import { action } from "./action.js";
import { BuyToGoIn, GoOn } from "./between-deals.js";
import { InAdvance } from "./plans.js";
/** @import { Ballot, MoveOn, Public, View } from "../../generated/wire.js" */

/** How long a player who is present may think before the host is offered a way past him. */
const PATIENCE_SECONDS = 60;

/** @param {{onJoin: (() => void) | null}} props */
export function Meanwhile({ onJoin }) {
  const { table, view, showdown, you, me, tell, open } = useTable();
  if (table.paused) return you.host ? action("Play on", () => tell({ type: "pause", paused: false })) : null;
  if (table.phase === "playing" && showdown) return html`<${GoOn} />`;
  if (view?.chase && !table.ballot && !view.seats.some(({ awaited }) => awaited)) return html`<${SkipFlips} />`;
  if (table.ballot) return html`<${Vote} ballot=${table.ballot} />`;
  const { tournament } = table;
  const wanted = me && wantedOf(me, table);
  if (wanted === "rebuy" || wanted === "deal") return html`<${TournamentButtons} tournament=${tournament} />`;

  const broke = me?.chips === 0 && !(table.phase === "playing" && table.lineup.includes(me.player));
  let own = null;
  if (onJoin) own = action("Sit down", onJoin, !you.host);
  else if (you.standing && you.standing !== "in") own = action("Come back", () => tell({ type: "come_back" }));
  else if (tournament) own = hasTimeToShop(table, view, broke) && html`<${OfferButton} />`;
  else if (broke) own = action("Buy more chips", () => open("rebuy"));
  else if (isShort(view, view?.seat ?? null, table.unit)) own = html`<${BuyToGoIn} />`;
  return html`
    ${own}
    ${table.phase === "playing" && you.standing === "in" && html`<${InAdvance} />`}
    ${table.phase !== "playing" && html`<${BetweenHands} />`}
  `;
}

/**
 * A tournament's chips are offered in the dock to a player who has none, or who has folded.
 * @param {Public} table
 * @param {View | null} view
 * @param {boolean} broke
 */
function hasTimeToShop({ phase }, view, broke) {
  return phase === "playing" ? view?.seats[view.seat ?? -1]?.folded !== false : broke && phase !== "waiting";
}

/** While cards are being flipped, for someone who would rather not watch. */
function SkipFlips() {
  const { skipBeat } = useTable();
  return html`<button type="button" class="button" data-go-on onClick=${skipBeat}>Skip ahead</button>`;
}

function BetweenHands() {
  const { table, you, me, tell, open } = useTable();
  const { phase, hand } = table;
  const moveOn = (/** @type {string} */ label) =>
    you.host && action(label, () => tell(/** @type {MoveOn} */ ({ type: "move_on", hand, phase })), false);
  const owesReady =
    me?.ready === false && me.standing === "in" && (phase === "showdown" || table.lineup.includes(me.player));
  const ready = (/** @type {string} */ label) => action(label, () => tell({ type: "ready", hand }));
  switch (phase) {
    case "lobby":
    case "waiting":
      if (table.tournament) return html`<${TournamentButtons} tournament=${table.tournament} />`;
      return html`
        ${you.host &&
          html`<button type="button" class="button" onClick=${() => tell({ type: "add_bot" })}><${Icon}
            name="bot" />Add a bot</button>`}
        ${
          you.host &&
          phase === "lobby" &&
          html`<button type="button" class="button primary" disabled=${table.seats.length < 2}
            onClick=${() => tell({ type: "start" })}>Start the night</button>`
        }
      `;
    case "calling":
      if (table.dealer !== you.player) return moveOn("Call one for the dealer");
      return html`
        <button type="button" class="button" onClick=${() => tell({ type: "call", hand })}><${Icon}
          name="dice" />Surprise me</button>
        ${table.last_game && html`<button type="button" class="button again"
          onClick=${() => tell({ type: "call", hand, again: true })}>Same again <small>${table.last_game}</small></button>`}
        ${action("Call a game", () => open("picker"))}
      `;
    case "reading":
      return html`${action("Read the rules", () => open("rules"), false)} ${owesReady ? ready("Deal me in") : moveOn("Deal now")}`;
    default:
      return html`${you.showable.length > 0 && action("Show…", () => open("show", hand), false)}
        ${me && table.extras?.rabbit && action("Rabbit", () => tell({ type: "rabbit", hand }), false)}
        ${action("Replay", () => open("replay", hand), false)} ${owesReady ? ready(table.last_hand ? "Settle up" : "Next hand") : moveOn("Move on now")}`;
  }
}

/** @param {{ballot: Ballot}} props */
function Vote({ ballot }) {
  const { you, tell } = useTable();
  if (
    you.player === null ||
    !ballot.voters.includes(you.player) ||
    [...ballot.go_on, ...ballot.stop].includes(you.player)
  )
    return null;
  const vote = (/** @type {boolean} */ goOn) => () => tell({ type: "vote", vote: ballot.number, go_on: goOn });
  if (ballot.motion) {
    return html`${action("No, play on", vote(true), false)} ${action(`Yes, ${ballot.motion}`, vote(false), false)}`;
  }
  return html`${action("Stop and split the pot", vote(false), false)} ${action("Play on", vote(true))}`;
}

/**
 * For the host, a way past a player who holds the table up, or else the children.
 * @param {{children: import("../../shared/ui.js").Children}} props
 */
export function Hurry({ children }) {
  const context = useTable();
  const now = useTableTime(context);
  const slow = context.table.seats.find(
    (seat) => seat.turn && !seat.bot && (isAway(seat) || now - seat.turn.since > PATIENCE_SECONDS),
  );
  if (!slow?.turn || context.table.paused || context.table.ballot) return children;
  const turn = { hand: context.table.hand, decision: slow.turn.decision };
  return html`<button key=${slow.player} type="button" class="button small"
    onClick=${() => context.tell({ type: "skip", ...turn })}>Skip ${slow.name}</button>`;
}
