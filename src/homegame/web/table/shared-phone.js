/** A phone that plays several seats: whom the table wants of it, and when it must not show a card. */

/** @import { Command, Public, Seat, Snapshot, You } from "../generated/wire.js" */

/** @param {You} you */
export function isCovered(you) {
  return you.shared.length > 0 && you.player === null;
}

/**
 * Those who share this phone, clockwise.
 * @param {Pick<Snapshot, "table" | "you">} snapshot
 */
export function sharers({ table, you }) {
  return table.seats.filter(({ player }) => you.shared.includes(player));
}

/**
 * Everyone who plays on this phone, be it shared or not.
 * @param {You} you
 */
export function playersHere({ shared, player }) {
  return shared.length > 0 || player === null ? shared : [player];
}

/**
 * What the table is waiting for from a seat. Only a turn needs the seat's cards.
 * @param {Seat} seat
 * @param {Public} table
 * @returns {"turn" | "vote" | "rebuy" | "deal" | "call" | "ready" | null}
 */
export function wantedOf({ player, turn, ready, standing }, { ballot, paused, phase, dealer, lineup, tournament }) {
  if (paused) return null;
  if (ballot) {
    return ballot.voters.includes(player) && ![...ballot.go_on, ...ballot.stop].includes(player) ? "vote" : null;
  }
  if (turn) return "turn";
  if (tournament?.deciding.includes(player)) return "rebuy";
  const talks = tournament?.talks;
  if (talks?.offer && talks.players.includes(player) && !talks.offer.agreed.includes(player)) return "deal";
  if (phase === "calling" && dealer === player) return "call";
  const reading = phase === "showdown" || (phase === "reading" && lineup.includes(player));
  return reading && !ready && standing === "in" ? "ready" : null;
}

/**
 * The seat that a covered phone's buttons speak for: one that is wanted, else one that is out of the game, else any.
 * @param {Pick<Snapshot, "table" | "you">} snapshot
 */
export function speakerOf(snapshot) {
  const seats = sharers(snapshot);
  return seats.find((seat) => wantedOf(seat, snapshot.table)) ?? seats.find(isIdle) ?? seats[0];
}

/** @param {Seat} seat */
export function isIdle({ standing, chips }) {
  return standing !== "in" || chips === 0;
}

/**
 * Who sends a command that `player` gives. Those who share a phone read it together, so one tap readies them all.
 * @param {Command} command
 * @param {number | null} player
 * @param {Pick<Snapshot, "table" | "you">} snapshot
 * @returns {(number | null)[]} Null is the phone itself.
 */
export function sendersOf(command, player, snapshot) {
  if (snapshot.you.shared.length === 0) return [null];
  const readers = sharers(snapshot).filter((seat) => wantedOf(seat, snapshot.table) === "ready");
  return command.type === "ready" && readers.length > 0 ? readers.map((seat) => seat.player) : [player];
}

/**
 * Whether the table is about to cover this phone. The player may pass it on before the table's answer comes.
 * @param {{waiting: Command[], stale: boolean}} link
 */
export function isClosing({ waiting, stale }) {
  return stale || waiting.some(({ type }) => type === "act" || type === "uncover");
}
