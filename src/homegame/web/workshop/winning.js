/** How the pot splits: its sides, what cards count, and the holdings that take it all. */

import { entries } from "../form/entries.js";
import { part } from "../form/fields.js";
import { choice, number, oneOf, text } from "../form/inputs.js";
import { list } from "../form/lists.js";
import { LOWS } from "../form/lows.js";
import { RANK_WORDS, SINGLE_CARDS, cardOrRankName, rank, rankName } from "./cards.js";
import { switchable } from "./steps.js";
/** @import { Choices, Table } from "../form/fields.js" */

const MOST_POINTS = 200;
const ON_POINTS = ["nearest", "highest sum", "lowest sum"];

const nearest = (/** @type {number} */ to) => ({
  name: "Nearest to a number of points",
  start: { to },
  fields: { to: number("Points to aim for", 0, MOST_POINTS) },
});

const HIGH = {
  "best hand": { name: "Best poker hand", fields: {} },
  "highest sum": { name: "Most points", fields: {} },
  nearest: nearest(27),
};

const LOW = {
  "low hand": {
    name: "Lowest poker hand",
    fields: {
      kind: choice("Kind of low", [[undefined, "As the house plays it"], ...LOWS]),
      qualifier: rank("To qualify", "Any hand will do", (highest) => `${highest} or better`),
    },
  },
  "suit card": {
    name: "One card of a suit",
    fields: {
      suit: choice(
        "Suit",
        [
          ["spades", "Spades"],
          ["hearts", "Hearts"],
          ["diamonds", "Diamonds"],
          ["clubs", "Clubs"],
        ],
        { otherwise: "spades" },
      ),
      card: choice(
        "Which card",
        [
          ["high", "Highest"],
          ["low", "Lowest"],
        ],
        { otherwise: "high" },
      ),
      among: choice(
        "Counting",
        [
          ["own cards", "All your cards"],
          ["down cards", "Hole cards"],
        ],
        { otherwise: "own cards" },
      ),
    },
  },
  "lowest sum": {
    name: "Fewest points",
    fields: { under: number("Must be under", 1, MOST_POINTS, { placeholder: "any" }) },
  },
  nearest: nearest(7),
};

export const POT = part({
  high: oneOf("High goes to", HIGH, "Nobody: there is no high"),
  low: oneOf("Low goes to", LOW, "Nobody: there is no low"),
});

/** @param {Table} game */
export function potWords({ pot = {} }) {
  const words = (/** @type {Table} */ side, /** @type {Table} */ kinds) =>
    side.by === "nearest" ? `Nearest ${side.to ?? ""}` : (kinds[side.by]?.name ?? side.by ?? "Nothing");
  const [first, second] = [pot.high && words(pot.high, HIGH), pot.low && words(pot.low, LOW)].filter(Boolean);
  return second ? `${first} splits with ${second.toLowerCase()}` : first ? `${first} takes the pot` : "No showdown";
}

/**
 * 0.5 for "½", [1, 11] for "1 or 11". What cannot be read goes to the server as it is, to be told so.
 * @param {string} typed
 */
function readPoints(typed) {
  const words = typed
    .replaceAll("½", ".5")
    .replaceAll("−", "-")
    .replace(/,(?=5\b)/g, ".")
    .split(/\s*(?:or|[,;/\s])\s*/i)
    .filter(Boolean);
  const points = words.map(Number);
  return points.length === 0 || !points.every(Number.isFinite) ? typed : points.length > 1 ? points : points[0];
}

export const POINTS = entries(
  "What cards count",
  text("", { short: true, read: readPoints, show: (/** @type {unknown} */ worth) => [worth].flat().join(" or ") }),
  {
    hint: "Write 0.5, or “1 or 11”. Other cards count their number, court cards 10, and aces 1 or 11.",
    when: ({ pot }) => [pot?.high?.by, pot?.low?.by].some((by) => ON_POINTS.includes(by)),
    adding: "Give points to",
    names: () => [...RANK_WORDS.map((each) => /** @type {Choices[0]} */ ([each, rankName(each)])), ...SINGLE_CARDS],
    start: () => 0,
    title: cardOrRankName,
  },
);

/** @type {Record<string, import("../form/lists.js").Kind>} */
const HOLDINGS = {
  exactly: switchable({
    name: "Exactly these cards",
    about: "These ranks and no others; or no cards left at all.",
    start: () => ({ exactly: "5 A A" }),
    says: (rule) => `Exactly ${rule.exactly ?? ""}`,
    fields: { exactly: text("The ranks", { hint: "With spaces between, such as 5 A A; or “no cards”." }) },
  }),
  holding: switchable({
    name: "At least these cards",
    about: "These ranks, whatever else is in the hand.",
    start: () => ({ holding: "2 2" }),
    says: (rule) => `Holding ${rule.holding}`,
    fields: { holding: text("The ranks", { hint: "With spaces between, such as 2 2." }) },
  }),
};

export const TAKES_ALL = list("holding", () => HOLDINGS, { label: "Holdings that take the whole pot", otherwise: [] });
