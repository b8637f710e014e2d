/** The form for a house file: every setting. */

import { entries } from "../form/entries.js";
import { part } from "../form/fields.js";
import { choice, flag, lines, number, numbers, optional, text } from "../form/inputs.js";
import { LOWS } from "../form/lows.js";
import { money, moneyPair } from "../form/money.js";
import { HOUSE_RANGES } from "../generated/constants.js";
import { formatMoney, parseMoney } from "../shared/money.js";
import { capital, counted } from "../shared/words.js";
/** @import { Choices, Form, Table } from "../form/fields.js" */

const { minutes, extension, vote_seconds: seconds, raises } = HOUSE_RANGES;
/** @type {Choices} */
const LIMITS = [
  ["spread", "Spread limit"],
  ["fixed", "Fixed limit"],
  ["pot", "Pot limit"],
  ["none", "No limit"],
];
/** @type {Choices} */
const RAISES = [["no cap", "No cap"], ...numbers(raises.least, raises.most, (count) => counted(count, "raise"))];

/**
 * @param {string} written
 * @param {Form} form
 */
function shown(written, { currency }) {
  const cents = parseMoney(written, currency);
  return cents === null ? written : formatMoney(cents, currency);
}

/**
 * The settings of a set of stakes; or, for `oneGame`, the same settings where each may be left as it usually is.
 * @param {boolean} oneGame
 */
function stakesFields(oneGame) {
  const orUsual = (/** @type {Choices} */ choices) =>
    /** @type {Choices} */ (oneGame ? [[undefined, "As usual"], ...choices] : choices);
  const needed = oneGame ? { blank: undefined, placeholder: "usual" } : {};
  const unneeded = oneGame ? needed : { blank: "0", placeholder: "none" };
  return {
    limit: choice("Kind of betting", orUsual(LIMITS)),
    small: money("Least bet", { ...needed, hint: "Fixed limit's small bet" }),
    big: money("Largest bet", { ...unneeded, hint: "Fixed limit's big bet" }),
    ante: money("Ante", unneeded),
    blinds: moneyPair("Blinds", ["Small blind", "Big blind"], { ...unneeded, blank: oneGame ? undefined : [] }),
    bring_in: money("Bring-in", unneeded),
    step: money("Smallest chip", needed),
    raises: choice("Raises in one round", orUsual(RAISES)),
    check_raise: oneGame
      ? choice(
          "Check-raising",
          orUsual([
            [true, "Allowed"],
            [false, "Forbidden"],
          ]),
        )
      : flag("Check-raising is allowed", { otherwise: undefined }),
  };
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
  return [LIMITS.find(([each]) => each === limit)?.[1], size, parseMoney(ante, form.currency) && `ante ${shown(ante, form)}`]
    .filter(Boolean)
    .join(", ");
}

const lowered = (/** @type {string} */ name) => name.toLowerCase();
const stays = (/** @type {string} */ name, /** @type {Form} */ { setting }) => setting.standing.includes(name);
const gameName = (/** @type {string} */ id, /** @type {Form} */ { setting }) => setting.games[id] ?? id;
const PRICES = { adding: "A new price, by name", keyFor: lowered, start: () => "0.25" };

const ONE_GAME = part({
  stakes: choice("Played for", ({ file }) => [
    [undefined, "Its usual stakes"],
    ...Object.keys(file.stakes).map((name) => /** @type {Choices[0]} */ ([name, `${capital(name)} stakes`])),
  ]),
  ...stakesFields(true),
  amounts: entries("Prices in this game", money(""), { ...PRICES, rare: true }),
});

/** @param {Table} own */
function differences(own) {
  const words = Object.keys(own).map(
    (key) => ({ stakes: "stakes", amounts: "prices" })[key] ?? ONE_GAME.fields[key].label.toLowerCase(),
  );
  return words.length > 0 ? `Its own ${words.join(", ")}` : "No change yet";
}

/** @type {import("../form/folds.js").Section[]} */
export const SECTIONS = [
  {
    title: "The house",
    icon: "door",
    says: (house, form) => `${house.name}, buying in for ${shown(house.buy_in, form)}`,
    fields: {
      name: text("Name"),
      about: text("In one line", { otherwise: "", rows: 2 }),
      currency: text("Currency", { short: true, hint: "A sign, or up to four letters." }),
      buy_in: money("Usual buy-in"),
      low: choice("The low hand in home games", LOWS),
    },
  },
  {
    title: "Stakes",
    icon: "chips",
    says: ({ stakes }, form) => stakesWords(stakes.home, form),
    fields: {
      stakes: entries("Most games are played for the home stakes", part(stakesFields(false)), {
        adding: "A new set of stakes, by name",
        keyFor: lowered,
        start: () => ({
          limit: "spread",
          small: "0.05",
          big: "0.50",
          ante: "0.10",
          blinds: [],
          bring_in: "0",
          step: "0.05",
          raises: 3,
          check_raise: true,
        }),
        says: stakesWords,
        stays,
      }),
    },
  },
  {
    title: "Prices",
    icon: "chart",
    says: ({ amounts = {} }, form) =>
      Object.entries(amounts)
        .slice(0, 2)
        .map(([name, price]) => `${capital(name)} ${shown(price, form)}`)
        .join(" · "),
    fields: { amounts: entries("What games charge for cards and the like", money(""), { ...PRICES, stays }) },
  },
  {
    title: "Single games",
    icon: "sliders",
    says: ({ games = {} }, form) =>
      Object.keys(games)
        .map((id) => gameName(id, form))
        .join(" · ") || "None has stakes of its own",
    fields: {
      games: entries("Games with stakes of their own", ONE_GAME, {
        adding: "Give a game its own stakes",
        names: ({ setting }) =>
          Object.entries(/** @type {Record<string, string>} */ (setting.games)).sort(([, one], [, other]) =>
            one.localeCompare(other),
          ),
        start: () => ({}),
        title: (id, _own, form) => gameName(id, form),
        says: differences,
      }),
    },
  },
  {
    title: "Stud",
    icon: "eye",
    says: ({ stud = {} }) => `The big bet from the ${stud.big_bet_from ?? "fifth card"}`,
    fields: {
      stud: part({
        big_bet_from: choice(
          "The big bet starts on the",
          [
            ["fifth card", "Fifth card"],
            ["sixth card", "Sixth card"],
          ],
          { otherwise: "fifth card" },
        ),
        bring_in_tie: choice(
          "A tie for the bring-in goes by",
          [
            ["suit", "Suit"],
            ["seat order", "Seat order"],
          ],
          { otherwise: "suit" },
        ),
        open_pair: choice(
          "Who may bet big on a pair showing",
          [
            ["anyone", "Anyone"],
            ["holder", "Its holder"],
            ["nobody", "Nobody"],
          ],
          { otherwise: "anyone" },
        ),
      }),
    },
  },
  {
    title: "The clock",
    icon: "clock",
    says: ({ clock }) => (clock ? `A vote after ${counted(clock.minutes ?? 0, "minute")}` : "None"),
    fields: {
      clock: optional(
        "Put long hands to a vote",
        { minutes: 15, extension: 5, vote_seconds: 30 },
        {
          minutes: number("Minutes before the vote", minutes.least, minutes.most),
          extension: number("Minutes more, if they go on", extension.least, extension.most, { placeholder: "5" }),
          vote_seconds: number("Seconds to vote", seconds.least, seconds.most, { placeholder: "30" }),
        },
        { hint: "If they vote to stop, the live players share the pot." },
      ),
    },
  },
  {
    title: "Bans",
    icon: "ban",
    says: ({ bans = {} }) =>
      [
        ...(bans.games ?? []),
        ...(bans.new_games_from ?? []).map((/** @type {string} */ name) => `New games from ${name}`),
      ].join(" · ") || "None",
    fields: {
      bans: part({
        games: lines("Games that cannot be called"),
        new_games_from: lines("Players who cannot propose new games"),
      }),
    },
  },
  {
    title: "Rulings",
    icon: "scales",
    says: ({ rulings }) => (rulings?.length ? counted(rulings.length, "ruling") : "None"),
    fields: {
      rulings: lines("Rulings to print with the rules", {
        rows: 5,
        hint: "One to a line. They are shown with a ★, and do not change the play.",
      }),
    },
  },
];
