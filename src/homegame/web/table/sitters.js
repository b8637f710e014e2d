/** The table's seats and the hand's view, joined into what the felt draws. */

import { ordinal } from "../tournament/words.js";
import { entrantOf } from "./tournament/entrants.js";
/** @import { Message, Public, Seat, Snapshot } from "../generated/wire.js" */

const STANDINGS = { in: "", out: "Sitting out", left: "Left", removed: "Left" };

/**
 * @param {Snapshot} snapshot
 * @param {readonly Message[]} chat What was said just now.
 * @returns {import("../felt/seat.js").Sitter[]}
 */
export function sittersOf(snapshot, chat) {
  const { table, view, now } = snapshot;
  return table.seats.map((seat) => {
    const place = table.lineup.indexOf(seat.player);
    const hand = view?.seats[place];
    const { turn } = seat;
    return {
      id: seat.player,
      name: seat.name,
      stack: hand?.stack ?? seat.chips,
      index: hand ? place : null,
      dealer: seat.player === table.dealer,
      bot: seat.bot !== null,
      absent: seat.standing !== "in" || isAway(seat) || table.left_out.includes(seat.player),
      wanted: table.phase === "calling" && seat.player === table.dealer,
      note: noteOn(seat, table, Boolean(hand)),
      says: chat.filter(({ name }) => name === seat.name).at(-1)?.text,
      clock:
        turn?.deadline && !table.paused && !table.ballot
          ? { key: turn.deadline, length: turn.deadline - turn.since, spent: now - turn.since }
          : undefined,
    };
  });
}

/**
 * For the dealer: what it would mean to call a game with this many seats. Empty if there is room for all.
 * @param {number} seats
 * @param {Public} table
 */
export function crowding(seats, table) {
  const others = dealable(table).length - seats - 1;
  if (others < 0) return "";
  return table.tournament ? `Seats ${seats}: too few for all who are left.` : `Seats ${seats}: you sit out${others ? `, with ${others} on your right` : ""}.`;
}

/** A tournament deals in the absent too. @param {Public} table */
export function dealable({ seats, tournament }) {
  return seats.filter(({ standing, chips }) => (standing === "in" || tournament) && chips > 0);
}

/** @param {Seat} seat */
export function isAway(seat) {
  return seat.bot === null && !seat.connected;
}

/**
 * @param {Seat} seat
 * @param {Public} table
 * @param {boolean} dealtIn
 */
function noteOn(seat, { phase, ballot, left_out, tournament }, dealtIn) {
  if (ballot?.go_on.includes(seat.player)) return "Play on";
  if (ballot?.stop.includes(seat.player)) return ballot.motion ? "Agrees" : "Stop";
  if (tournament?.board.begun && seat.chips === 0 && !dealtIn) {
    const place = entrantOf(tournament, seat.player)?.place;
    return tournament.deciding.includes(seat.player) ? "Rebuy?" : place ? `Out, ${ordinal(place)}` : "Watching";
  }
  if (seat.standing !== "in" && !(dealtIn && seat.standing === "out")) return STANDINGS[seat.standing];
  if (left_out.includes(seat.player)) return "Sits this out";
  if (isAway(seat) && phase !== "showdown") return "Away";
  if (dealtIn) return "";
  if (seat.chips === 0) return "No chips";
  if (phase === "reading") return seat.ready ? "Ready" : "Reading";
  return phase === "playing" || phase === "showdown" ? "Next hand" : "";
}
