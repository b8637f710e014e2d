/** The form for a game file: every key, in the order in which a player would explain the game. */

import { part } from "../form/fields.js";
import { choice, count, flag, lines, numbers, optional, text } from "../form/inputs.js";
import { list } from "../form/lists.js";
import { capital, counted } from "../shared/words.js";
import { LAYOUT, LINES, places } from "./board.js";
import { amount, cardOrRankName, price, rank, rankName, ranks, singleCards } from "./cards.js";
import { spotsOf } from "./layout.js";
import { OPTIONS } from "./options.js";
import { VERBS, listed, personalSteps, stepsWords, switchable } from "./steps.js";
import { POINTS, POT, TAKES_ALL, potWords } from "./winning.js";
/** @import { Choices, Table } from "../form/fields.js" */

/** @type {Choices} */
const OCCASIONS = [
  ["dealt up", "Dealt face up"],
  ["pairs an up card", "Pairing an up card"],
  ["rolled", "Rolled from the stack"],
  ["in the hole", "Turned up from the hole"],
];

const SPECIAL = switchable(
  /** @type {import("../form/lists.js").Kind} */ ({
    name: "Special card",
    start: () => ({ when: "dealt up", rank: "4", then: [{ deal: "down" }] }),
    says: (special) =>
      `${special.rank ? rankName(special.rank) : "Any card"} ${OCCASIONS.find(([when]) => when === special.when)?.[1].toLowerCase() ?? ""}`,
    note: (special, form) => stepsWords(special.then, form),
    fields: {
      rank: rank("Which cards", "Any card"),
      when: choice("When they are", OCCASIONS),
      then: personalSteps("That player must then"),
    },
  }),
);

const WILD = part({
  ranks: ranks("Ranks that are always wild"),
  board: places("A board card whose rank is wild", {
    single: true,
    hint: "Tap it.",
    when: (_wild, { file }) => file.board,
  }),
  hole: flag("Each player's lowest hole card is wild", {
    on: "lowest",
    hint: "With any others of its rank in that hand.",
  }),
  hole_except: ranks("Not counting these as lowest", { when: (wild) => wild.hole }),
  follows: rank(
    "Wild is whatever is dealt up after",
    "Nothing: no such rule",
    (each) => `The latest of the ${rankName(each).toLowerCase()}`,
  ),
  cards: singleCards("Single cards that are wild"),
});

/** @param {Table} game */
function wildWords({ wild = {} }) {
  const named = [...(wild.ranks ?? []), ...(wild.cards ?? [])].map(cardOrRankName);
  const words = [
    ...named,
    wild.board && `the rank of board card ${wild.board}`,
    wild.hole && "your lowest hole card",
    wild.follows && `whatever follows ${rankName(wild.follows)}`,
  ];
  return capital(listed(words.filter(Boolean)).toLowerCase()) || "None";
}

const inHands = (/** @type {Table} */ board) => !board.matches;

const BOARD = optional(
  "Shared cards in the middle",
  { layout: "1 2 3" },
  {
    layout: LAYOUT,
    lines: { ...LINES, when: inHands },
    from_hand: choice(
      "A hand uses",
      [[undefined, "Any number of your own cards"], ...numbers(1, 4, (own) => `Exactly ${own} of your own cards`)],
      { when: inHands },
    ),
    matches: flag("The board knocks cards out", {
      on: "drop",
      hint: "It is in nobody's hand. Your cards of a turned rank stop counting.",
    }),
  },
);

/** @param {Table} game */
function boardWords({ board }) {
  if (!board) return "None";
  return (
    counted(spotsOf(board.layout).length, "card") +
    (board.lines?.length ? ` in ${counted(board.lines.length, "line")}` : "")
  );
}

/** @type {import("../form/folds.js").Section[]} */
export const SECTIONS = [
  {
    title: "Name and players",
    icon: "pencil",
    says: (game) => `${game.name || "No name"}, for up to ${game.seats ?? "?"}`,
    fields: {
      name: text("Name"),
      about: text("In one line", { otherwise: "", rows: 2, hint: "For the dealer's list of games." }),
      seats: count("Most players", 2, 10),
      also_called: lines("Also called", { rare: true }),
      family: text("Listed under", {
        placeholder: "Our own",
        read: (/** @type {string} */ typed) => typed || undefined,
        rare: true,
      }),
    },
  },
  {
    title: "The play",
    icon: "play",
    says: (game) => counted(game.steps?.length ?? 0, "step"),
    fields: {
      steps: list("step", () => VERBS),
      burn: flag("Burn a card before turning any from the deck", { when: (game) => game.board }),
    },
  },
  { title: "Wild cards", icon: "star", says: wildWords, fields: { wild: WILD } },
  { title: "The board", icon: "cross", says: boardWords, fields: { board: BOARD } },
  { title: "Who wins", icon: "crown", says: potWords, fields: { pot: POT, points: POINTS, takes_all: TAKES_ALL } },
  {
    title: "Special cards",
    icon: "dice",
    says: (game, form) =>
      game.specials?.map((/** @type {Table} */ special) => SPECIAL.says(special, form)).join(" · ") || "None",
    fields: {
      specials: list("special card", () => ({ when: SPECIAL }), {
        label: "Cards that make their owner pay, or earn something",
        otherwise: [],
      }),
    },
  },
  {
    title: "Stakes",
    icon: "chips",
    says: ({ stakes = "home", ante = true }, form) =>
      `${capital(stakes)} stakes, ${ante === true ? "the usual" : ante === false ? "no" : price(ante, form)} ante`,
    fields: {
      stakes: choice(
        "Played for",
        ({ setting }) => setting.stakes.map((/** @type {string} */ name) => [name, `${capital(name)} stakes`]),
        {
          otherwise: "home",
          hint: "The house rules say how much each is.",
        },
      ),
      ante: amount(
        "Ante",
        [
          [true, "The usual for these stakes"],
          [false, "No ante"],
        ],
        { otherwise: true },
      ),
    },
  },
  {
    title: "Dealer's options",
    icon: "sliders",
    says: (game) =>
      Object.values(game.options ?? {})
        .map((option) => option.about)
        .join(" · ") || "None of its own",
    fields: { options: OPTIONS },
  },
  {
    title: "Rulings",
    icon: "scales",
    says: (game) => (game.rulings?.length ? counted(game.rulings.length, "ruling") : "None"),
    fields: {
      rulings: lines("Rulings for the rules card", {
        rows: 4,
        hint: "One to a line. They are shown with a ★, and do not change the play.",
      }),
    },
  },
];
