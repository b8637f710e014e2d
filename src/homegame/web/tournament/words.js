/** How a tournament's times, places and stakes are said. */

import { CHIPS } from "../generated/constants.js";
import { briefMoney, formatMoney } from "../shared/money.js";
import { counted } from "../shared/words.js";

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** `1,500`. @param {number} count */
export function chipCount(count) {
  return formatMoney(count, CHIPS);
}

/** `12.5k`, where room is short. @param {number} count */
export function briefCount(count) {
  return briefMoney(count, CHIPS);
}

/** `1st`. @param {number} place */
export function ordinal(place) {
  return `${place}${ENDINGS[ORDINALS.select(place)]}`;
}

/** `45 minutes`, `2 hours`, `2 h 30 min`. @param {number} minutes */
export function duration(minutes) {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  if (hours === 0) return counted(rest, "minute");
  return rest === 0 ? counted(hours, "hour") : `${hours} h ${rest} min`;
}

/**
 * `50/100`, `50/100, ante 10`.
 * @param {{small_blind: number, big_blind: number, ante?: number}} level
 */
export function blinds({ small_blind, big_blind, ante }, count = chipCount) {
  return `${count(small_blind)}/${count(big_blind)}${ante ? `, ante ${count(ante)}` : ""}`;
}
