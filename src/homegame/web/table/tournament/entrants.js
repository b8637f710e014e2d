/** Where a player stands in a table's tournament, and what he may buy. */

import { formatMoney } from "../../shared/money.js";
import { chipCount } from "../../tournament/words.js";
/** @import { Command, TableTournament, TournamentPlan } from "../../generated/wire.js" */

/** @typedef {{chips: number, price: number}} Ware */
/** @typedef {Ware & {name: string, bounty: number, command: Command}} Offer Its `price` includes its `bounty`. */

/**
 * @param {TableTournament | null} tournament
 * @param {number | null} player
 */
export function entrantOf(tournament, player) {
  return tournament?.board.entrants.find((entrant) => entrant.player === player);
}

/**
 * Chips, by player.
 * @param {TableTournament} tournament
 */
export function stacksOf({ board, stacks }) {
  return Object.fromEntries(board.entrants.map(({ player }, index) => [player, stacks[index] ?? 0]));
}

/**
 * What a plan sells. Each entry and each rebuy puts a bounty on the buyer's head.
 * @param {TournamentPlan} plan
 */
export function waresOf({ entry, chips, bounty = 0, rebuy, add_on }) {
  return {
    entry: { chips, price: entry + bounty, bounty },
    rebuy: rebuy && { ...rebuy, price: rebuy.price + bounty, bounty },
    addOn: add_on && { ...add_on, bounty: 0 },
  };
}

/**
 * No player is ever offered two things at once.
 * @param {TableTournament | null} tournament
 * @param {number | null} player
 * @returns {Offer | null}
 */
export function offerTo(tournament, player) {
  if (!tournament?.board.begun || player === null) return null;
  const [entrant, { entry, rebuy, addOn }] = [entrantOf(tournament, player), waresOf(tournament.plan)];
  if (!entrant) return tournament.board.takes_entries ? { ...entry, name: "Enter", command: { type: "enter" } } : null;
  if (rebuy && entrant.may_rebuy) return { ...rebuy, name: "Rebuy", command: { type: "buy_back_in", rebuys: entrant.rebuys } };
  if (addOn && entrant.may_add_on) return { ...addOn, name: "Add on", command: { type: "add_on", add_ons: entrant.add_ons } };
  return null;
}

/**
 * `5,000 chips for $20`.
 * @param {Ware} ware
 * @param {string} currency
 */
export function bargain({ chips, price }, currency) {
  return `${chipCount(chips)} chips for ${price ? formatMoney(price, currency) : "nothing"}`;
}

/**
 * What sitting down now would mean.
 * @param {TableTournament} tournament
 * @param {string} currency
 */
export function admission({ plan, board }, currency) {
  if (board.over) return "The tournament is over, so a seat is for the next game.";
  if (!board.takes_entries) return "The tournament takes no more entries. A seat is for watching, and for the next game.";
  return `A seat is an entry in the tournament: ${bargain(waresOf(plan).entry, currency)}.`;
}
