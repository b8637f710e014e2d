/** Inputs for ranks, single cards, the cards of a deal, and prices. */

import { Adder } from "../form/entries.js";
import { Group, useForm } from "../form/fields.js";
import { INPUTS, Select } from "../form/inputs.js";
import { Money } from "../form/money.js";
import { RANKS, SUITS } from "../generated/constants.js";
import { MOST_CARDS, UP_OR_DOWN } from "../generated/game-form.js";
import { Card, cardName, rankText, readCard, readRank } from "../shared/card.js";
import { Switch } from "../shared/controls.js";
import { Icon, IconButton } from "../shared/icons.js";
import { formatMoney, parseMoney } from "../shared/money.js";
import { html, useRef } from "../shared/ui.js";
import { capital } from "../shared/words.js";
/** @import { Choices, Form, Props } from "../form/fields.js" */

const MOST_PICTURED = 5;
export const RANK_WORDS = RANKS.map(rankText);
const DECK = [...RANKS].reverse().flatMap((rank) => SUITS.map((suit) => rank + suit));
const WRITTEN_OUT = Symbol("an amount that is written out");

/** @type {import("../form/specs.js").Inputs} */
export const CARD_INPUTS = {
  rank: { ...INPUTS.choice, plain: plainRank, says: rankName },
  ranks: { ...INPUTS.several, words: RANK_WORDS, plain: plainRank },
  cards: { Control: SingleCards },
  deal: { Control: Deal, says: dealWords, picture: dealPicture },
  amount: { Control: Amount, says: price },
};

/** @type {Choices} */
export const SINGLE_CARDS = DECK.map((card) => [card, capital(cardName(card))]);

/**
 * "10" for "t".
 * @param {string} written
 */
function plainRank(written) {
  return rankText(readRank(written) ?? written);
}

/**
 * "Sixes" for "6".
 * @param {string} written
 */
export function rankName(written) {
  const rank = readRank(written);
  return rank ? capital(cardName(`${rank}s`).replace(/(x?) of.*/, (_, x) => (x ? "xes" : "s"))) : written;
}

/**
 * "Jack of spades" for "Js", "Jacks" for "J".
 * @param {string} written
 */
export function cardOrRankName(written) {
  const card = readCard(written);
  return card ? capital(cardName(card)) : rankName(written);
}

/** @param {Props} props */
function SingleCards({ spec, value, onChange }) {
  /** @type {string[]} */
  const cards = value;
  const chip = (/** @type {string} */ card) => html`
    <button
      type="button"
      class="button small"
      aria-label="Remove ${cardOrRankName(card)}"
      onClick=${() => onChange(cards.filter((each) => each !== card))}
    >
      ${cardOrRankName(card)}<${Icon} name="close" />
    </button>
  `;
  return html`
    <${Adder}
      label=${spec.label}
      names=${SINGLE_CARDS.filter(([card]) => !cards.includes(card))}
      onAdd=${(/** @type {string} */ card) => onChange([...cards, card])}
    />
    ${cards.length > 0 && html`<div class="row">${cards.map(chip)}</div>`}
  `;
}

/** @param {string} deal */
function facings(deal) {
  return deal.split(/\s+/).filter(Boolean);
}

/**
 * A card as a deal gives it. Any card stands for one that is face up.
 * @param {{facing: string, index: number}} props
 */
function Dealt({ facing, index }) {
  return html`<${Card} card=${facing === "up" ? DECK[(index * 7 + 3) % DECK.length] : null} />`;
}

/** @param {string} deal */
function dealWords(deal) {
  if (deal === UP_OR_DOWN) return "one, up or down";
  const runs = facings(deal).join(" ").match(/(\S+)( \1\b)*/g) ?? [];
  return runs.map((run) => `${facings(run).length} ${facings(run)[0]}`).join(", ");
}

/** @param {string} deal */
function dealPicture(deal) {
  const cards = facings(deal).slice(-MOST_PICTURED).map((facing, index) => html`<${Dealt} facing=${facing} index=${index} />`);
  return deal !== UP_OR_DOWN && html`<span class="dealt" aria-hidden="true">${cards}</span>`;
}

/** @param {Props} props */
function Deal({ spec, value, onChange, aria }) {
  const fixed = useRef("down");
  const chosen = value === UP_OR_DOWN;
  fixed.current = chosen ? fixed.current : value;
  const cards = facings(fixed.current);
  const deal = (/** @type {string[]} */ next) => onChange(next.join(" "));
  const card = (/** @type {string} */ facing, /** @type {number} */ index) => html`
    <button
      type="button"
      aria-label="Card ${index + 1} is face up"
      aria-pressed=${facing === "up"}
      onClick=${() => deal(cards.map((each, at) => (at !== index ? each : each === "up" ? "down" : "up")))}
    >
      <${Dealt} facing=${facing} index=${index} />
    </button>
  `;
  return html`
    ${
      !chosen &&
      html`
        <${Group} spec=${spec} aria=${aria}>
          <div class="deal felt">
            <div class="row grow">${cards.map(card)}</div>
            <span class="stepper">
              <${IconButton}
                icon="minus"
                label="One card fewer"
                disabled=${cards.length <= 1}
                onClick=${() => deal(cards.slice(0, -1))}
              />
              <${IconButton}
                icon="plus"
                label="One card more"
                disabled=${cards.length >= MOST_CARDS}
                onClick=${() => deal([...cards, cards.at(-1) ?? "down"])}
              />
            </span>
          </div>
        <//>
      `
    }
    <${Switch}
      label="One card, up or down as each player likes"
      checked=${chosen}
      onChange=${() => onChange(chosen ? fixed.current : UP_OR_DOWN)}
    />
  `;
}

/** One of the house's prices, money written out, or another choice such as free. @param {Props} props */
function Amount({ spec, value, path, onChange, aria }) {
  const [form, others] = [useForm(), spec.choices ?? []];
  const named = Object.keys(form.setting.amounts).map((name) => [name, `${capital(name)} (${price(name, form)})`]);
  const choices = [...others, ...named];
  const written = value !== undefined && !choices.some(([each]) => each === value);
  const choose = (/** @type {unknown} */ next) => onChange(next !== WRITTEN_OUT ? next : written ? value : "0.25");
  return html`
    <${Select}
      spec=${spec}
      choices=${[...others, [WRITTEN_OUT, "An amount of my own"], ...named]}
      value=${written ? WRITTEN_OUT : value}
      onChange=${choose}
      aria=${aria}
    />
    ${written && html`<${Money} spec=${{ label: "How much", blank: "" }} value=${value} path=${path} onChange=${onChange} />`}
  `;
}

/**
 * What an amount comes to: "50c".
 * @param {string | undefined} written
 * @param {Form} form
 */
export function price(written = "", { setting, currency }) {
  const cents = Object.hasOwn(setting.amounts, written) ? setting.amounts[written] : parseMoney(written, currency);
  return cents === null ? written || "a price" : formatMoney(cents, currency);
}
