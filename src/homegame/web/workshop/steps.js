/** Every kind of step, in a player's words. Each is under its verb in the file. */

import { choice, count, flag, numbers, text } from "../form/inputs.js";
import { list } from "../form/lists.js";
import { counted } from "../kitchen/words.js";
import { html } from "../shared/ui.js";
import { Thumbnail, places } from "./board.js";
import { DEAL, Dealt, MOST_CARDS, UP_OR_DOWN, amount, facings, price, rank, rankName } from "./cards.js";
import { allSteps, spotsOf } from "./layout.js";
import { SWITCHES, numberOptions, switchNote } from "./options.js";

/** @typedef {import("../form/fields.js").Table} Table */
/** @typedef {import("../form/fields.js").Form} Form */
/** @typedef {import("../form/fields.js").Choices} Choices */
/** @typedef {import("../form/lists.js").Kind & {personal?: boolean}} Verb `personal`: one player can do it alone. */

const MOST_SEAT = 25;
const MOST_PICTURED = 5;
const [CARDS, MONEY, BOARD, TRADE, FLOW] = ["Cards", "Money", "The board", "Buying and trading", "Repeating"];
/** @type {Choices} */
const FREE = [[undefined, "Free"]];

const cards = (/** @type {number} */ number) => counted(number, "card");
const howMany = (/** @type {string} */ label) => count(label, 1, MOST_CARDS);
export const listed = (/** @type {unknown[]} */ words) => new Intl.ListFormat("en-GB").format(words.map(String));

/** @param {string} deal */
function dealWords(deal) {
  if (deal === UP_OR_DOWN) return "one, up or down";
  const runs = facings(deal).join(" ").match(/(\S+)( \1\b)*/g) ?? [];
  return runs.map((run) => `${facings(run).length} ${facings(run)[0]}`).join(", ");
}

/** @param {Form} form */
function nextUnturned({ file }) {
  const turned = allSteps(file.steps).flatMap((step) => step.turn ?? []);
  const unturned = spotsOf(file.board?.layout).map(({ place }) => place).filter((place) => !turned.includes(place));
  return unturned.length > 0 ? [Math.min(...unturned)] : [];
}

/** @param {Table} step */
const hasOwnStart = (step) => step.forced || step.post !== undefined;

/**
 * Steps for the one player whom a card or a choice singles out.
 * @param {string} label
 * @param {import("../form/fields.js").Extras} [extras]
 */
export function personalSteps(label, extras) {
  return list("step", () => VERBS, { label, where: " for that player", offers: (/** @type {Verb} */ verb) => verb.personal, ...extras });
}

/**
 * A line for some steps.
 * @param {Table[] | undefined} steps
 * @param {Form} form
 */
export function stepsWords(steps = [], form) {
  return steps.map((step) => Object.entries(VERBS).find(([verb]) => verb in step)?.[1].says(step, form)).join(" · ");
}

/** @type {Record<string, Verb>} */
const PLAIN_VERBS = {
  deal: {
    group: CARDS, name: "Deal", about: "Cards to each player, face down or face up.", personal: true,
    start: () => ({ deal: "up" }),
    says: (step) => `Deal ${dealWords(step.deal)}`,
    picture: ({ deal }) => deal !== UP_OR_DOWN && html`
      <span class="dealt" aria-hidden="true">${facings(deal).slice(-MOST_PICTURED).map((facing, index) => html`<${Dealt} facing=${facing} index=${index} />`)}</span>
    `,
    fields: {
      deal: DEAL,
      up_to: choice("Deal to", [[undefined, "Everyone"], ...numbers(1, MOST_CARDS, (size) => `Hands of fewer than ${cards(size)}`)], { rare: true }),
      or_shared: flag("If the deck is short, turn up one card for all", { hint: "For the last card of a game with no board.", rare: true }),
      specials: flag("These cards can be special cards", { otherwise: true, rare: true }),
    },
  },
  draw: {
    group: CARDS, name: "Draw or buy", about: "Each in turn may replace cards, free or at a price.", personal: true,
    start: () => ({ draw: 1 }),
    says: (step, form) => (step.price === undefined ? `Draw up to ${cards(step.draw)}` : `Buy up to ${cards(step.draw)} at ${price(step.price, form)}`),
    fields: {
      draw: howMany("Most cards to replace"),
      price: amount("Price of each card", FREE),
      all_for: amount("Price for the full number at once", [[undefined, "No bargain"]], { when: (step) => step.price !== undefined, rare: true }),
      who: choice("Who may", [["everyone", "Everyone"], ["those who just drew", "Only those who just drew"]], { otherwise: "everyone", rare: true }),
    },
  },
  show: {
    group: CARDS, name: "Turn up your own", about: "Each picks down cards, and all are shown together.", personal: true,
    start: () => ({ show: 1 }),
    says: (step) => `Turn up ${step.show} of your own`,
    fields: { show: howMany("Cards to turn up") },
  },
  discard: {
    group: CARDS, name: "Discard", about: "Each throws away down cards.", personal: true,
    start: () => ({ discard: 1 }),
    says: (step) => `Discard ${cards(step.discard)}`,
    fields: { discard: howMany("Cards to throw away") },
  },
  pass: {
    group: CARDS, name: "Pass cards", about: "Each passes down cards to the next player.",
    start: () => ({ pass: 1 }),
    says: (step) => `Pass ${cards(step.pass)} on`,
    fields: { pass: howMany("Cards to pass") },
  },
  stack: {
    group: CARDS, name: "Stack your hand", about: "Each puts cards face down in order, and discards the rest.",
    start: () => ({ stack: 5 }),
    says: (step) => `Stack ${cards(step.stack)}`,
    fields: { stack: howMany("Cards to keep"), may_fold: flag("A player may fold instead") },
  },
  roll: {
    group: CARDS, name: "Roll a card", about: "All turn up the top card of their stack.",
    start: () => ({ roll: 1 }),
    says: () => "Roll a card",
    fields: {},
  },
  bet: {
    group: MONEY, name: "Betting round", about: "Check, bet, raise or fold.",
    start: () => ({ bet: "small" }),
    says: (step) => (step.forced ? `Bet, with ${step.forced === "blinds" ? "blinds" : "a bring-in"}` : "Bet"),
    picture: (step) => html`<small class="muted">${step.bet}</small>`,
    fields: {
      bet: choice("Size of the bet", [["small", "Small"], ["big", "Big"], ["fifth street", "Fifth street"]], {
        hint: "It matters only in fixed limit. On fifth street the house decides.",
      }),
      forced: choice("Forced bets", [[undefined, "None"], ["blinds", "Blinds"], ["bring-in", "Bring-in"]], { hint: "For the first round.", rare: true }),
      opener: choice(
        "Who speaks first",
        [[undefined, "The best hand showing, or the first seat"], ["last opener", "Whoever opened the last round"], ...numbers(1, MOST_SEAT, (seat) => `Player ${seat} of those still in`)],
        { when: (step) => !hasOwnStart(step), rare: true },
      ),
      post: amount("One player must open with", [[undefined, "Nobody has to"]], { when: (step) => !step.forced, rare: true }),
      posted_by: count("The seat that must open", 1, MOST_SEAT, { otherwise: 1, when: (step) => step.post !== undefined }),
      fold: choice("Players may fold", [["any time", "Any time"], ["only to a raise", "Only to a raise"]], { otherwise: "any time", when: (step) => step.post !== undefined }),
      needs_pair: rank("Needed to open", "Anything", (pair) => `${rankName(pair)} or better`, {
        hint: "If nobody opens, all ante and are dealt again.", when: (step) => !hasOwnStart(step), rare: true,
      }),
      deals: count("Most deals before it is played out", 1, 10, { otherwise: 1, when: (step) => step.needs_pair }),
      open_pair: flag("A pair showing allows the big bet", { rare: true }),
    },
  },
  declare: {
    group: MONEY, name: "Declare", about: "All claim high, low or both, with coins in a fist.",
    start: () => ({ declare: "coins" }),
    says: () => "Declare high, low or both",
    fields: {},
  },
  pay: {
    group: MONEY, name: "Pay or fold", about: "A price for staying in, or as much as the pot holds.", personal: true,
    start: () => ({ pay: "pot" }),
    says: (step, form) => `Pay ${step.pay === "pot" ? "the pot" : price(step.pay, form)} or fold`,
    fields: { pay: amount("Price", [["pot", "As much as the pot holds"]]), at_most: amount("But no more than", [[undefined, "No limit"]]) },
  },
  limit: {
    group: MONEY, name: "Change the limit", about: "A new largest bet or raise, from here on.", personal: true,
    start: () => ({ limit: "1" }),
    says: (step, form) => `The limit becomes ${price(step.limit, form)}`,
    fields: { limit: amount("Largest bet or raise"), opening: amount("Largest opening bet in the next round", [[undefined, "The same"]]) },
  },
  wager: {
    group: MONEY, name: "Bet against the pot", about: "Will a third card fall between two? It is a game by itself.",
    start: () => ({ wager: "in between", at_most: "wager limit" }),
    says: (step, form) => `Bet up to ${price(step.at_most, form)} against the pot`,
    fields: { at_most: amount("Largest wager") },
  },
  lay: {
    group: BOARD, name: "Lay the board", about: "All its cards go face down in the middle.",
    start: () => ({ lay: "board" }),
    says: () => "Lay the board face down",
    fields: {},
  },
  turn: {
    group: BOARD, name: "Turn board cards", about: "Some cards of the board are turned up.",
    start: (form) => ({ turn: nextUnturned(form) }),
    says: ({ turn }) => (turn.length > 0 ? `Turn ${turn.length > 1 ? "cards" : "card"} ${listed(turn)}` : "Turn board cards"),
    picture: ({ turn }, { file }) => file.board && html`<${Thumbnail} layout=${file.board.layout} lit=${turn} />`,
    fields: { turn: places("Cards to turn"), announce: text("The dealer calls out", { otherwise: "", rare: true }) },
  },
  take: {
    group: TRADE, name: "Take another card", about: "Each in turn may take one more, or stand.",
    start: () => ({ take: "up" }),
    says: (step, form) => `Take a card ${step.take}${step.price === undefined ? "" : ` for ${price(step.price, form)}`}, or stand`,
    fields: {
      take: choice("The card comes", [["up", "Face up"], ["down", "Face down"]]),
      price: amount("Price", FREE),
      then: personalSteps("Whoever takes one must then", { otherwise: [], rare: true }),
    },
  },
  offer: {
    group: TRADE, name: "Offer cards round", about: "One up card each: pay to buy it, or pay to pass it on.",
    start: () => ({ offer: "to buy", price: "card price" }),
    says: (step, form) => `Offer cards round, ${price(step.price, form)} ${step.offer}`,
    fields: { offer: choice("A player pays", [["to buy", "To buy it"], ["to pass", "To pass it on"]]), price: amount("Price") },
  },
  auction: {
    group: TRADE, name: "Sell cards", about: "Each in turn may put a card up for bids.",
    start: () => ({ auction: 5 }),
    says: () => "Sell cards to the highest bidder",
    fields: { auction: howMany("Cards in a full hand, which cannot bid") },
  },
  repeat: {
    group: FLOW, name: "Repeat some steps", about: "A number of times, or until nobody takes a card.",
    start: () => ({ repeat: 2, steps: [{ deal: "up" }, { bet: "small" }] }),
    says: ({ repeat }, form) => `Repeat ${(repeats(form).find(([each]) => each === repeat)?.[1] ?? repeat).replace(/^./, (/** @type {string} */ first) => first.toLowerCase())}`,
    note: (step, form) => stepsWords(step.steps, form),
    fields: {
      repeat: choice("How often", repeats),
      steps: list("step", () => VERBS, { label: "Each time", where: " to repeat" }),
    },
  },
};

/**
 * @param {Form} form
 * @returns {Choices}
 */
function repeats(form) {
  return [
    ["until nobody takes a card", "Until nobody takes a card"],
    ["until every hand is full", "Until every hand is full"],
    ...numberOptions(form).map(([name, about]) => /** @type {Choices[0]} */ ([name, `As the dealer says: ${about}`])),
    ...numbers(1, 100, (times) => ["Once", "Twice"][times - 1] ?? `${times} times`),
  ];
}

/**
 * The kind, able to depend on one of the dealer's options.
 * @template {import("../form/lists.js").Kind} K
 * @param {K} kind
 * @returns {K}
 */
export function switchable(kind) {
  const note = (/** @type {Table} */ item, /** @type {Form} */ form) => [kind.note?.(item, form), switchNote(item, form)].filter(Boolean).join(" · ");
  return { ...kind, note, fields: { ...kind.fields, ...SWITCHES } };
}

/** @type {Record<string, Verb>} */
export const VERBS = Object.fromEntries(Object.entries(PLAIN_VERBS).map(([verb, kind]) => [verb, switchable(kind)]));
