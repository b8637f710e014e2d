/**
 * A hand as the fragment of an address, which is how it is shared and how it survives a reload.
 *
 *     v=1&game=ID&board=2c7d--&cards1=AsKs&name1=Ann&coins1=high&cards2=9h.9d4c&wild=7&pot=3.50&show=1
 *
 * A dot parts down cards from up cards, and `--` is an empty slot.
 */

import { JOKERS, RANKS, SUITS } from "../generated/constants.js";
import { readCard, readRank } from "../shared/card.js";
import { COINS } from "../shared/chips.js";
import { NO_RANK, newHand } from "./hand.js";
/** @import { Hand, Pile } from "./hand.js" */

const VERSION = "1";
const MOST_PLAYERS = 10;
const CUT_SHORT = "This link is damaged or cut short. Ask for it again.";

/**
 * @param {Hand} hand
 * @param {boolean} show The link opens at the answer.
 */
export function toFragment(hand, show) {
  const fields = new URLSearchParams({ v: VERSION });
  const add = (/** @type {string} */ key, /** @type {string | boolean | null} */ value) => {
    if (value) fields.set(key, value === true ? "1" : value);
  };
  add("game", hand.game);
  add("options", Object.keys(hand.options).length > 0 && JSON.stringify(hand.options));
  add("shared", hand.shared);
  add("wild", hand.wild);
  add("board", written(hand.board));
  hand.players.forEach(({ name, down, up, range, claim, folded, paid }, seat) => {
    fields.set(`cards${seat + 1}`, written(down) + (up.length ? `.${written(up)}` : ""));
    add(`name${seat + 1}`, name);
    add(`range${seat + 1}`, range);
    add(`coins${seat + 1}`, claim);
    add(`folded${seat + 1}`, folded);
    add(`paid${seat + 1}`, paid);
  });
  add("allin", hand.allIn);
  add("pot", hand.pot);
  add("dead", hand.dead);
  // Last, so that a link that lost its end cannot pass for a settled hand.
  add("show", show);
  return fields.toString();
}

/**
 * @param {string} fragment
 * @returns {{hand: Hand, show: boolean} | null} Null if it holds no hand. Throws if it holds a broken one.
 */
export function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  if (!fields.has("v")) return null;
  if (fields.get("v") !== VERSION) throw new Error("This link was made by a newer homegame than this one.");
  const text = (/** @type {string} */ key) => fields.get(key) ?? "";
  const players = [];
  for (let number = 1; number <= MOST_PLAYERS && fields.has(`cards${number}`); number += 1) {
    const [down = "", ...up] = text(`cards${number}`).split(".");
    const claim = /** @type {import("../generated/wire.js").Claim} */ (text(`coins${number}`));
    if (claim && !Object.keys(COINS).includes(claim)) throw new Error(CUT_SHORT);
    players.push({
      name: text(`name${number}`),
      down: read(down),
      up: read(up.join(".")),
      range: text(`range${number}`),
      claim: claim || null,
      folded: fields.has(`folded${number}`),
      paid: text(`paid${number}`),
    });
  }
  if (!["", NO_RANK].includes(text("wild")) && !readRank(text("wild"))) throw new Error(CUT_SHORT);
  const hand = {
    game: text("game"),
    options: readOptions(text("options")),
    board: read(text("board")),
    shared: fields.has("shared"),
    wild: text("wild"),
    players: [...players, ...newHand().players.slice(players.length)],
    allIn: fields.has("allin"),
    pot: text("pot"),
    dead: text("dead"),
  };
  return { hand, show: fields.has("show") };
}

/** @param {Pile} pile */
function written(pile) {
  return pile.map((card) => card ?? "--").join("");
}

/** @param {string} text */
function read(text) {
  const slots = text.match(/..?/gs) ?? [];
  if (slots.length > RANKS.length * SUITS.length + JOKERS.length || slots.some((slot) => slot !== "--" && !readCard(slot))) throw new Error(CUT_SHORT);
  return slots.map(readCard);
}

/**
 * The server checks the names and the values.
 * @param {string} text
 * @returns {Hand["options"]}
 */
function readOptions(text) {
  try {
    return { ...JSON.parse(text || "{}") };
  } catch {
    throw new Error(CUT_SHORT);
  }
}
