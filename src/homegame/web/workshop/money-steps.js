/** The steps that bet, pay and declare. */

import { choice, count, flag, numbers } from "../form/inputs.js";
import { html } from "../shared/ui.js";
import { amount, price, rank, rankName } from "./cards.js";

const MONEY = "Money";
const MOST_SEAT = 25;

/** @param {import("../form/fields.js").Table} step */
const hasOwnStart = (step) => step.forced || step.post !== undefined;

/** @type {Record<string, import("./steps.js").Verb>} */
export const MONEY_VERBS = {
  bet: {
    group: MONEY,
    name: "Betting round",
    about: "Check, bet, raise or fold.",
    start: () => ({ bet: "small" }),
    says: (step) => (step.forced ? `Bet, with ${step.forced === "blinds" ? "blinds" : "a bring-in"}` : "Bet"),
    picture: (step) => html`<small class="muted">${step.bet}</small>`,
    fields: {
      bet: choice(
        "Size of the bet",
        [
          ["small", "Small"],
          ["big", "Big"],
          ["fifth street", "Fifth street"],
        ],
        {
          hint: "It matters only in fixed limit. On fifth street the house decides.",
        },
      ),
      forced: choice(
        "Forced bets",
        [
          [undefined, "None"],
          ["blinds", "Blinds"],
          ["bring-in", "Bring-in"],
        ],
        { hint: "For the first round.", rare: true },
      ),
      opener: choice(
        "Who speaks first",
        [
          [undefined, "The usual player"],
          ["last opener", "Whoever opened the last round"],
          ...numbers(1, MOST_SEAT, (seat) => `Player ${seat} of those still in`),
        ],
        { when: (step) => !hasOwnStart(step), rare: true },
      ),
      post: amount("One player must open with", [[undefined, "Nobody has to"]], {
        when: (step) => !step.forced,
        rare: true,
      }),
      posted_by: count("The seat that must open", 1, MOST_SEAT, {
        otherwise: 1,
        when: (step) => step.post !== undefined,
      }),
      fold: choice(
        "Players may fold",
        [
          ["any time", "Any time"],
          ["only to a raise", "Only to a raise"],
        ],
        { otherwise: "any time", when: (step) => step.post !== undefined },
      ),
      needs_pair: rank("Needed to open", "Anything", (pair) => `${rankName(pair)} or better`, {
        hint: "If nobody opens, all ante and are dealt again.",
        when: (step) => !hasOwnStart(step),
        rare: true,
      }),
      deals: count("Most deals before it is played out", 1, 10, { otherwise: 1, when: (step) => step.needs_pair }),
      open_pair: flag("A pair showing allows the big bet", { rare: true }),
    },
  },
  declare: {
    group: MONEY,
    name: "Declare",
    about: "All claim high, low or both, with coins in a fist.",
    start: () => ({ declare: "coins" }),
    says: () => "Declare high, low or both",
    fields: {},
  },
  pay: {
    group: MONEY,
    name: "Pay or fold",
    about: "A price for staying in, or as much as the pot holds.",
    personal: true,
    start: () => ({ pay: "pot" }),
    says: (step, form) => `Pay ${step.pay === "pot" ? "the pot" : price(step.pay, form)} or fold`,
    fields: {
      pay: amount("Price", [["pot", "As much as the pot holds"]]),
      at_most: amount("But no more than", [[undefined, "No limit"]]),
    },
  },
  limit: {
    group: MONEY,
    name: "Change the limit",
    about: "A new largest bet or raise, from here on.",
    personal: true,
    start: () => ({ limit: "1" }),
    says: (step, form) => `The limit becomes ${price(step.limit, form)}`,
    fields: {
      limit: amount("Largest bet or raise"),
      opening: amount("Largest opening bet in the next round", [[undefined, "The same"]]),
    },
  },
  wager: {
    group: MONEY,
    name: "Bet against the pot",
    about: "Will a third card fall between two? It is a game by itself.",
    start: () => ({ wager: "in between", at_most: "wager limit" }),
    says: (step, form) => `Bet up to ${price(step.at_most, form)} against the pot`,
    fields: { at_most: amount("Largest wager") },
  },
};
