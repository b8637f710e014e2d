/** The form for a house file: every setting. */

import { entries } from "../form/entries.js";
import { INPUTS } from "../form/inputs.js";
import { MoneyPair } from "../form/money.js";
import { only, specsOf, wordsFor } from "../form/specs.js";
import { HOUSE } from "../generated/house-form.js";
import { formatMoney, parseMoney } from "../shared/money.js";
import { capital, counted } from "../shared/words.js";
import { StrayBans } from "./stray-bans.js";
import { UsualOptions } from "./usual-options.js";
/** @import { Form, Table } from "../form/fields.js" */

/**
 * @param {string} written
 * @param {Form} form
 */
function shown(written, { currency }) {
  const cents = parseMoney(written, currency);
  return cents === null ? written : formatMoney(cents, currency);
}

/**
 * @param {Table} stakes
 * @param {Form} form
 */
function stakesWords({ limit, small, big, ante }, form) {
  const size = {
    spread: `${shown(small, form)} to ${shown(big, form)}`,
    fixed: `${shown(small, form)} and ${shown(big, form)}`,
  }[String(limit)];
  return [wordsFor(HOUSE.stakes.entry.fields.limit, limit, form), size, parseMoney(ante, form.currency) && `ante ${shown(ante, form)}`]
    .filter(Boolean)
    .join(", ");
}

const lowered = (/** @type {string} */ name) => name.toLowerCase();
const stays = (/** @type {string} */ name, /** @type {Form} */ { setting }) => setting.standing.includes(name);
export const gameName = (/** @type {string} */ id, /** @type {Form} */ { setting }) => setting.games[id] ?? id;
/** @type {(form: Form) => [id: string, name: string][]} */
export const gameChoices = ({ setting }) => Object.entries(setting.games).sort(([, one], [, other]) => one.localeCompare(other));
const PRICES = { adding: "A new price, by name", keyFor: lowered, start: () => "0.25" };

const SPECS = specsOf(HOUSE, {
  blinds: { Control: MoneyPair, labels: ["Small blind", "Big blind"] },
  stakes: { ...INPUTS.choice, more: ({ file }) => Object.keys(file.stakes).map((name) => [name, `${capital(name)} stakes`]) },
  "sets of stakes": entries({ adding: "A new set of stakes, by name", keyFor: lowered, folded: stakesWords, stays }),
  prices: entries({ ...PRICES, stays }),
  "own prices": entries(PRICES),
  options: { Control: UsualOptions, nests: true, otherwise: {} },
  games: entries({
    adding: "Give a game its own stakes or options",
    names: gameChoices,
    title: (id, _own, form) => gameName(id, form),
    folded: differences,
  }),
});

/** @param {Table} own */
function differences(own) {
  const words = Object.keys(own).map(
    (key) => ({ stakes: "stakes", amounts: "prices", options: "options" })[key] ?? HOUSE.games.entry.fields[key].label.toLowerCase(),
  );
  return words.length > 0 ? `Its own ${words.join(", ")}` : "No change yet";
}

/** @type {import("../form/folds.js").Section[]} */
export const SECTIONS = [
  {
    title: "The house",
    icon: "door",
    says: (house, form) => `${house.name}, buying in for ${shown(house.buy_in, form)}`,
    fields: only(SPECS, "name", "about", "currency", "buy_in", "low"),
  },
  {
    title: "Stakes",
    icon: "chips",
    says: ({ stakes }, form) => stakesWords(stakes.home, form),
    fields: only(SPECS, "stakes", "stakes_for_all"),
  },
  {
    title: "Prices",
    icon: "chart",
    says: ({ amounts = {} }, form) =>
      Object.entries(amounts)
        .slice(0, 2)
        .map(([name, price]) => `${capital(name)} ${shown(price, form)}`)
        .join(" · "),
    fields: only(SPECS, "amounts"),
  },
  {
    title: "Usual options",
    icon: "dice",
    says: ({ options = {} }) => (Object.keys(options).length > 0 ? counted(Object.keys(options).length, "option") : "As each game has them"),
    fields: only(SPECS, "options"),
  },
  {
    title: "Single games",
    icon: "sliders",
    says: ({ games = {} }, form) =>
      Object.keys(games)
        .map((id) => gameName(id, form))
        .join(" · ") || "None has stakes of its own",
    fields: only(SPECS, "games"),
  },
  {
    title: "Stud",
    icon: "eye",
    says: ({ stud = {} }) => `The big bet from the ${stud.big_bet_from ?? HOUSE.stud.fields.big_bet_from.otherwise}`,
    fields: only(SPECS, "stud"),
  },
  {
    title: "Extras",
    icon: "play",
    says: ({ extras = {} }) =>
      Object.keys(extras)
        .filter((key) => extras[key])
        .map((key) => HOUSE.extras.fields[key]?.label)
        .join(" · ") || "No straddles, bomb pots, running it twice or rabbit",
    fields: only(SPECS, "extras"),
  },
  {
    title: "The clock",
    icon: "clock",
    says: ({ clock }) => (clock ? `A vote after ${counted(clock.minutes ?? 0, "minute")}` : "None"),
    fields: only(SPECS, "clock"),
  },
  {
    title: "Bans",
    icon: "ban",
    says: ({ bans = {} }) =>
      [
        ...(bans.games ?? []),
        ...(bans.new_games_from ?? []).map((/** @type {string} */ name) => `New games from ${name}`),
      ].join(" · ") || "None",
    fields: only(SPECS, "bans"),
    Warnings: StrayBans,
  },
  {
    title: "Rulings",
    icon: "scales",
    says: ({ rulings }) => (rulings?.length ? counted(rulings.length, "ruling") : "None"),
    fields: only(SPECS, "rulings"),
  },
];
