/** Telling a slip of the thumb from an amount that was meant. Nothing here changes an amount. */

import { CHIPS } from "../generated/constants.js";
import { formatMoney, parseMoney } from "../shared/money.js";
/** @import { Range } from "../generated/wire.js" */

/** Dollars typed for cents come to at least this many times the least that is allowed. */
const CENTS_IN_A_UNIT = 100;
const HUGE_BET = { timesTheLeast: 10, timesThePot: 2 };
const MOST_BUY_INS_UNASKED = 2;
const FEWEST_ANTES_IN_A_BUY_IN = 20;

/**
 * @param {Range} range
 * @param {number} cents
 */
function allows({ least, most, step }, cents) {
  return cents === most || (cents >= least && cents < most && (cents - least) % step === 0);
}

/**
 * Why a typed amount is not one of the range; empty if it is.
 * @param {string} text
 * @param {Range} range
 * @param {string} currency
 */
export function objection(text, range, currency) {
  const money = (/** @type {number} */ amount) => formatMoney(amount, currency);
  const { least, most, step } = range;
  const cents = parseMoney(text, currency);
  if (cents === null) return `Type an amount from ${money(least)} to ${money(most)}.`;
  if (allows(range, cents)) return "";
  if (cents < least) return `The least is ${money(least)}.`;
  if (cents < most) {
    const below = cents - ((cents - least) % step);
    return `Amounts go up by ${money(step)}: try ${money(below)} or ${money(Math.min(most, below + step))}.`;
  }
  const meant = cents / CENTS_IN_A_UNIT;
  const advice = currency !== CHIPS && allows(range, meant) ? ` For ${money(meant)}, type ${(meant / CENTS_IN_A_UNIT).toFixed(2)}` : "";
  return `That is ${money(cents)}, and the most is ${money(most)}.${advice}`;
}

/**
 * Whether a bet, a bid or an asking price is far beyond what is being played for.
 * @param {number} cents
 * @param {Range} range
 * @param {number} pot
 */
export function isHugeBet(cents, { least }, pot) {
  const dwarfsThePot = cents > HUGE_BET.timesTheLeast * least && cents > HUGE_BET.timesThePot * pot;
  return dwarfsThePot || cents >= CENTS_IN_A_UNIT * least;
}

/**
 * Whether a rebuy, a correction or a new buy-in is far beyond the table's usual buy-in.
 * @param {number} cents
 * @param {number} buyIn
 */
export function isHugeSum(cents, buyIn) {
  return cents > MOST_BUY_INS_UNASKED * buyIn;
}

/**
 * Whether the ante that a dealer has named would take a large part of the usual buy-in.
 * @param {number} cents
 * @param {number} buyIn
 */
export function isHugeAnte(cents, buyIn) {
  return cents * FEWEST_ANTES_IN_A_BUY_IN > buyIn;
}
