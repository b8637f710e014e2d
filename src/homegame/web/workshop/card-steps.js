/** The steps that deal, replace and arrange a player's cards. */

import { choice, count, flag, numbers } from "../form/inputs.js";
import { html } from "../shared/ui.js";
import { counted } from "../shared/words.js";
import { DEAL, Dealt, FREE, MOST_CARDS, UP_OR_DOWN, amount, facings, price } from "./cards.js";

const CARDS = "Cards";
const MOST_PICTURED = 5;

const cards = (/** @type {number} */ number) => counted(number, "card");
const howMany = (/** @type {string} */ label) => count(label, 1, MOST_CARDS);

/** @param {string} deal */
function dealWords(deal) {
  if (deal === UP_OR_DOWN) return "one, up or down";
  const runs =
    facings(deal)
      .join(" ")
      .match(/(\S+)( \1\b)*/g) ?? [];
  return runs.map((run) => `${facings(run).length} ${facings(run)[0]}`).join(", ");
}

/** @type {Record<string, import("./steps.js").Verb>} */
export const CARD_VERBS = {
  deal: {
    group: CARDS,
    name: "Deal",
    about: "Cards to each player, face down or face up.",
    personal: true,
    start: () => ({ deal: "up" }),
    says: (step) => `Deal ${dealWords(step.deal)}`,
    picture: ({ deal }) =>
      deal !== UP_OR_DOWN &&
      html`
        <span class="dealt" aria-hidden="true"
          >${facings(deal)
            .slice(-MOST_PICTURED)
            .map((facing, index) => html`<${Dealt} facing=${facing} index=${index} />`)}</span
        >
      `,
    fields: {
      deal: DEAL,
      up_to: choice(
        "Deal to",
        [[undefined, "Everyone"], ...numbers(1, MOST_CARDS, (size) => `Hands of fewer than ${cards(size)}`)],
        { rare: true },
      ),
      or_shared: flag("If the deck is short, turn up one card for all", {
        hint: "For the last card of a game with no board.",
        rare: true,
      }),
      specials: flag("These cards can be special cards", { otherwise: true, rare: true }),
    },
  },
  draw: {
    group: CARDS,
    name: "Draw or buy",
    about: "Each in turn may replace cards, free or at a price.",
    personal: true,
    start: () => ({ draw: 1 }),
    says: (step, form) =>
      step.price === undefined
        ? `Draw up to ${cards(step.draw)}`
        : `Buy up to ${cards(step.draw)} at ${price(step.price, form)}`,
    fields: {
      draw: howMany("Most cards to replace"),
      price: amount("Price of each card", FREE),
      all_for: amount("Price for the full number at once", [[undefined, "No bargain"]], {
        when: (step) => step.price !== undefined,
        rare: true,
      }),
      who: choice(
        "Who may",
        [
          ["everyone", "Everyone"],
          ["those who just drew", "Only those who just drew"],
        ],
        { otherwise: "everyone", rare: true },
      ),
    },
  },
  show: {
    group: CARDS,
    name: "Turn up your own",
    about: "Each picks down cards, and all are shown together.",
    personal: true,
    start: () => ({ show: 1 }),
    says: (step) => `Turn up ${step.show} of your own`,
    fields: { show: howMany("Cards to turn up") },
  },
  discard: {
    group: CARDS,
    name: "Discard",
    about: "Each throws away down cards.",
    personal: true,
    start: () => ({ discard: 1 }),
    says: (step) => `Discard ${cards(step.discard)}`,
    fields: { discard: howMany("Cards to throw away") },
  },
  pass: {
    group: CARDS,
    name: "Pass cards",
    about: "Each passes down cards to the next player.",
    start: () => ({ pass: 1 }),
    says: (step) => `Pass ${cards(step.pass)} on`,
    fields: { pass: howMany("Cards to pass") },
  },
  stack: {
    group: CARDS,
    name: "Stack your hand",
    about: "Each puts cards face down in order, and discards the rest.",
    start: () => ({ stack: 5 }),
    says: (step) => `Stack ${cards(step.stack)}`,
    fields: { stack: howMany("Cards to keep"), may_fold: flag("A player may fold instead") },
  },
  roll: {
    group: CARDS,
    name: "Roll a card",
    about: "All turn up the top card of their stack.",
    start: () => ({ roll: 1 }),
    says: () => "Roll a card",
    fields: {},
  },
};
