/** The form for a game file: every key, in the order in which a player would explain the game. */

import { INPUTS } from "../form/inputs.js";
import { List, kindOf } from "../form/lists.js";
import { kindsOf, only, specsOf } from "../form/specs.js";
import { GAME, VERBS } from "../generated/game-form.js";
import { capital, counted, listed } from "../shared/words.js";
import { BOARD_INPUTS } from "./board.js";
import { CARD_INPUTS, cardOrRankName, price, rankName } from "./cards.js";
import { Halves } from "./halves.js";
import { spotsOf } from "./layout.js";
import { OPTION_INPUTS } from "./options.js";
import { POINTS } from "./points.js";
/** @import { Form, Table } from "../form/fields.js" */
/** @import { Kind } from "../form/lists.js" */

/** Filled in below, since a step may hold steps. @type {Record<string, Kind>} */
const verbs = {};

/** @type {import("../form/fields.js").Input} */
const STEPS = { Control: List, nests: true, noun: "step", kinds: verbs, note: (steps, form, { rare }) => (rare ? "" : stepsWords(steps, form)) };

/** @type {import("../form/specs.js").Inputs} */
const GAME_INPUTS = {
  ...CARD_INPUTS,
  ...BOARD_INPUTS,
  ...OPTION_INPUTS,
  points: POINTS,
  halves: { Control: Halves, nests: true },
  steps: STEPS,
  "own steps": { ...STEPS, adding: "Add a step for that player", offers: (/** @type {Kind} */ verb) => verb.personal },
  stakes: { ...INPUTS.choice, more: ({ setting }) => setting.stakes.map((/** @type {string} */ name) => [name, `${capital(name)} stakes`]) },
};

Object.assign(verbs, kindsOf(VERBS, GAME_INPUTS));
const SPECS = specsOf({ ...GAME, pot: { ...GAME.pot, input: "halves" } }, GAME_INPUTS);

/** @type {(items: Table[] | undefined, form: Form, kinds?: Record<string, Kind>) => string} */
function stepsWords(items = [], form, kinds = verbs) {
  return items.map((item) => kindOf(kinds, item)?.says(item, form)).join(" · ");
}

/** @type {(game: Table, form: Form) => string} */
function potWords({ pot = {} }, form) {
  const [first, second] = Object.entries(SPECS.pot?.fields).flatMap(([side, { kinds }]) =>
    pot[side] ? (kinds[pot[side].by]?.says(pot[side], form) ?? pot[side].by ?? "Nothing") + (pot[side].called ? ` (${pot[side].called})` : "") : [],
  );
  if (first && first === second) return `${first}, for each half`;
  return second ? `${first} splits with ${second.toLowerCase()}` : first ? `${first} takes the pot` : "No showdown";
}

/** @param {Table} game */
function deckWords({ deck: { lowest = "2", jokers = 0, bug = false } = {} }) {
  const added = jokers ? `, with ${counted(jokers, "joker")}${bug ? " as the bug" : ""}` : "";
  return (lowest === "2" ? "All 52 cards" : `${lowest} to ace`) + added;
}

/** @param {Table} game */
function wildWords({ wild = {}, deck = {} }) {
  const named = [...(wild.ranks ?? []), ...(wild.cards ?? [])].map(cardOrRankName);
  const words = [
    ...named,
    deck.jokers > 0 && (deck.bug ? "the bug" : "jokers"),
    wild.board && `the rank of board card ${wild.board}`,
    wild.hole && "your lowest hole card",
    wild.follows && `whatever follows ${rankName(wild.follows)}`,
    wild.after && `whatever follows ${wild.after}`,
    wild.climbs_from && `a rank that climbs from ${rankName(wild.climbs_from)}`,
    wild.turned && `the ${wild.turned} rank on the board`,
  ];
  return capital(listed(words.filter(Boolean)).toLowerCase()) || "None";
}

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
    fields: only(SPECS, "name", "about", "seats", "also_called", "family"),
  },
  {
    title: "The play",
    icon: "play",
    says: (game) => counted(game.steps?.length ?? 0, "step"),
    fields: only(SPECS, "steps", "burn"),
  },
  { title: "Wild cards", icon: "star", says: wildWords, fields: only(SPECS, "wild") },
  { title: "The deck", icon: "copy", says: deckWords, fields: only(SPECS, "deck") },
  { title: "The board", icon: "cross", says: boardWords, fields: only(SPECS, "board") },
  { title: "Who wins", icon: "crown", says: potWords, fields: only(SPECS, "pot", "points", "takes_all") },
  {
    title: "Special cards",
    icon: "dice",
    says: (game, form) => stepsWords(game.specials, form, SPECS.specials?.kinds) || "None",
    fields: only(SPECS, "specials"),
  },
  {
    title: "Stakes",
    icon: "chips",
    says: ({ stakes = GAME.stakes.otherwise, ante = GAME.ante.otherwise }, form) =>
      `${capital(stakes)} stakes, ${ante === true ? "the usual" : ante === false ? "no" : price(ante, form)} ante`,
    fields: only(SPECS, "stakes", "ante"),
  },
  {
    title: "Dealer's options",
    icon: "sliders",
    says: (game) =>
      Object.values(game.options ?? {})
        .map((option) => option.about)
        .join(" · ") || "None of its own",
    fields: only(SPECS, "options"),
  },
  {
    title: "Rulings",
    icon: "scales",
    says: (game) => (game.rulings?.length ? counted(game.rulings.length, "ruling") : "None"),
    fields: only(SPECS, "rulings"),
  },
];
