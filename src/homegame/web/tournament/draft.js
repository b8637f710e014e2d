/** The set-up form as it is typed, and the way between that and the server's `Sketch`. It knows no rule. */

import { CHIPS } from "../generated/constants.js";
import { parseMoney, plainMoney } from "../shared/money.js";
/** @import { SketchFlaw, Level, OfferSketch, Sketch } from "../generated/wire.js" */

/** @typedef {Record<keyof Level, string>} LevelDraft */
/** @typedef {{on: boolean} & Record<keyof OfferSketch, string>} OfferDraft A blank follows the suggestion. */

/**
 * @typedef {object} Draft
 * @property {number} players
 * @property {number} minutes
 * @property {string} entry
 * @property {string} chips
 * @property {string} bounty
 * @property {LevelDraft[] | null} levels Null until the host changes what was suggested, as `prizes` is.
 * @property {string[] | null} prizes
 * @property {OfferDraft} rebuy
 * @property {OfferDraft} add_on
 * @property {{on: boolean, until: string}} late_entry
 */

/** @typedef {"money" | "chips" | "count"} Kind */

/** @type {Record<Kind, string>} */
const WANTED = {
  money: "write an amount, like 20 or 2.50",
  chips: "write a number of chips, like 1500",
  count: "write a whole number",
};

/** @type {Sketch} */
export const USUAL = {
  players: 6,
  minutes: 180,
  entry: 2000,
  chips: 5000,
  levels: null,
  prizes: null,
  bounty: 0,
  rebuy: null,
  add_on: null,
  late_entry: 0,
};

/**
 * @param {Omit<Sketch, "rebuy" | "add_on"> & Record<"rebuy" | "add_on", Partial<OfferSketch> | null>} sketch A plan will do.
 * @returns {Draft}
 */
export function draftOf(sketch) {
  return {
    players: sketch.players,
    minutes: sketch.minutes,
    entry: plainMoney(sketch.entry),
    chips: String(sketch.chips),
    bounty: sketch.bounty ? plainMoney(sketch.bounty) : "",
    levels: sketch.levels?.map(levelDraftOf) ?? null,
    prizes: sketch.prizes?.map(String) ?? null,
    rebuy: offerDraftOf(sketch.rebuy),
    add_on: offerDraftOf(sketch.add_on),
    late_entry: { on: sketch.late_entry !== 0, until: String(sketch.late_entry || "") },
  };
}

/**
 * @param {Level} level
 * @returns {LevelDraft}
 */
export function levelDraftOf({ minutes, small_blind, big_blind, ante, break_minutes }) {
  return {
    small_blind: String(small_blind),
    big_blind: String(big_blind),
    ante: String(ante || ""),
    minutes: String(minutes),
    break_minutes: String(break_minutes || ""),
  };
}

/**
 * @param {Partial<OfferSketch> | null} offer
 * @returns {OfferDraft}
 */
export function offerDraftOf(offer) {
  const { price = null, chips, until, most } = offer ?? {};
  return {
    on: offer !== null,
    price: price === null ? "" : plainMoney(price),
    chips: String(chips ?? ""),
    until: String(until ?? ""),
    most: String(most ?? ""),
  };
}

/**
 * @param {Draft} draft
 * @param {string} currency
 * @returns {{sketch: Sketch | null, unreadable: SketchFlaw[]}} There is a sketch if every field can be read.
 */
export function readDraft(draft, currency) {
  /** @type {SketchFlaw[]} */
  const unreadable = [];
  const needed = (/** @type {string} */ field, /** @type {string} */ text, /** @type {Kind} */ kind) => {
    const value = parseMoney(text, kind === "money" ? currency : CHIPS);
    if (value === null) unreadable.push({ field, cause: WANTED[kind] });
    return value ?? 0;
  };
  /** @type {(...field: Parameters<typeof needed>) => number | null} */
  const optional = (field, text, kind) => (text.trim() ? needed(field, text, kind) : null);
  const offer = (/** @type {"rebuy" | "add_on"} */ key, { on, price, chips, until, most } = draft[key]) =>
    on
      ? {
          price: optional(`${key}.price`, price, "money"),
          chips: optional(`${key}.chips`, chips, "chips"),
          until: optional(`${key}.until`, until, "count"),
          most: optional(`${key}.most`, most, "count"),
        }
      : null;
  const level = (/** @type {LevelDraft} */ row, /** @type {number} */ index) => ({
    minutes: needed(`levels.${index}.minutes`, row.minutes, "count"),
    small_blind: needed(`levels.${index}.small_blind`, row.small_blind, "chips"),
    big_blind: needed(`levels.${index}.big_blind`, row.big_blind, "chips"),
    ante: optional(`levels.${index}.ante`, row.ante, "chips") ?? 0,
    break_minutes: optional(`levels.${index}.break_minutes`, row.break_minutes, "count") ?? 0,
  });
  const sketch = {
    players: draft.players,
    minutes: draft.minutes,
    entry: needed("entry", draft.entry, "money"),
    chips: needed("chips", draft.chips, "chips"),
    levels: draft.levels?.map(level) ?? null,
    prizes: draft.prizes?.map((share, index) => needed(`prizes.${index}`, share.replace("%", ""), "count")) ?? null,
    bounty: optional("bounty", draft.bounty, "money") ?? 0,
    rebuy: offer("rebuy"),
    add_on: offer("add_on"),
    late_entry: draft.late_entry.on ? optional("late_entry", draft.late_entry.until, "count") : 0,
  };
  return { sketch: unreadable.length > 0 ? null : sketch, unreadable };
}
