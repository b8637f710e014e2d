/** Every kind of step, in a player's words. Each is under its verb in the file. */

import { choice, count, numbers, text } from "../form/inputs.js";
import { list } from "../form/lists.js";
import { html } from "../shared/ui.js";
import { Thumbnail, places } from "./board.js";
import { CARD_VERBS } from "./card-steps.js";
import { FREE, MOST_CARDS, amount, price } from "./cards.js";
import { allSteps, spotsOf } from "./layout.js";
import { MONEY_VERBS } from "./money-steps.js";
import { SWITCHES, numberOptions, switchNote } from "./options.js";
/** @import { Choices, Extras, Form, Table } from "../form/fields.js" */

/** @typedef {import("../form/lists.js").Kind & {personal?: boolean}} Verb `personal`: one player can do it alone. */

const [BOARD, TRADE, FLOW] = ["The board", "Buying and trading", "Repeating"];

export const listed = (/** @type {unknown[]} */ words) => new Intl.ListFormat("en-GB").format(words.map(String));

/** @param {Form} form */
function nextUnturned({ file }) {
  const turned = allSteps(file.steps).flatMap((step) => step.turn ?? []);
  const unturned = spotsOf(file.board?.layout)
    .map(({ place }) => place)
    .filter((place) => !turned.includes(place));
  return unturned.length > 0 ? [Math.min(...unturned)] : [];
}

/**
 * Steps for the one player whom a card or a choice singles out.
 * @param {string} label
 * @param {Extras} [extras]
 */
export function personalSteps(label, extras) {
  return list("step", () => VERBS, {
    label,
    where: " for that player",
    offers: (/** @type {Verb} */ verb) => verb.personal,
    ...extras,
  });
}

/**
 * A line for some steps.
 * @param {Table[] | undefined} steps
 * @param {Form} form
 */
export function stepsWords(steps = [], form) {
  return steps
    .map((step) =>
      Object.entries(VERBS)
        .find(([verb]) => verb in step)?.[1]
        .says(step, form),
    )
    .join(" · ");
}

/** @type {Record<string, Verb>} */
const PLAIN_VERBS = {
  ...CARD_VERBS,
  ...MONEY_VERBS,
  lay: {
    group: BOARD,
    name: "Lay the board",
    about: "All its cards go face down in the middle.",
    start: () => ({ lay: "board" }),
    says: () => "Lay the board face down",
    fields: {},
  },
  turn: {
    group: BOARD,
    name: "Turn board cards",
    about: "Some cards of the board are turned up.",
    start: (form) => ({ turn: nextUnturned(form) }),
    says: ({ turn }) =>
      turn.length > 0 ? `Turn ${turn.length > 1 ? "cards" : "card"} ${listed(turn)}` : "Turn board cards",
    picture: ({ turn }, { file }) => file.board && html`<${Thumbnail} layout=${file.board.layout} lit=${turn} />`,
    fields: { turn: places("Cards to turn"), announce: text("The dealer calls out", { otherwise: "", rare: true }) },
  },
  take: {
    group: TRADE,
    name: "Take another card",
    about: "Each in turn may take one more, or stand.",
    start: () => ({ take: "up" }),
    says: (step, form) =>
      `Take a card ${step.take}${step.price === undefined ? "" : ` for ${price(step.price, form)}`}, or stand`,
    fields: {
      take: choice("The card comes", [
        ["up", "Face up"],
        ["down", "Face down"],
      ]),
      price: amount("Price", FREE),
      then: personalSteps("Whoever takes one must then", { otherwise: [], rare: true }),
    },
  },
  offer: {
    group: TRADE,
    name: "Offer cards round",
    about: "One up card each: pay to buy it, or pay to pass it on.",
    start: () => ({ offer: "to buy", price: "card price" }),
    says: (step, form) => `Offer cards round, ${price(step.price, form)} ${step.offer}`,
    fields: {
      offer: choice("A player pays", [
        ["to buy", "To buy it"],
        ["to pass", "To pass it on"],
      ]),
      price: amount("Price"),
    },
  },
  auction: {
    group: TRADE,
    name: "Sell cards",
    about: "Each in turn may put a card up for bids.",
    start: () => ({ auction: 5 }),
    says: () => "Sell cards to the highest bidder",
    fields: { auction: count("Cards in a full hand, which cannot bid", 1, MOST_CARDS) },
  },
  repeat: {
    group: FLOW,
    name: "Repeat some steps",
    about: "A number of times, or until nobody takes a card.",
    start: () => ({ repeat: 2, steps: [{ deal: "up" }, { bet: "small" }] }),
    says: ({ repeat }, form) =>
      `Repeat ${(repeats(form).find(([each]) => each === repeat)?.[1] ?? repeat).replace(/^./, (/** @type {string} */ first) => first.toLowerCase())}`,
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
  const note = (/** @type {Table} */ item, /** @type {Form} */ form) =>
    [kind.note?.(item, form), switchNote(item, form)].filter(Boolean).join(" · ");
  return { ...kind, note, fields: { ...kind.fields, ...SWITCHES } };
}

/** @type {Record<string, Verb>} */
export const VERBS = Object.fromEntries(Object.entries(PLAIN_VERBS).map(([verb, kind]) => [verb, switchable(kind)]));
