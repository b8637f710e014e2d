/** Chips for money, and coins for declaring. */

import { CHIPS } from "../generated/constants.js";
import { formatMoney, formatNet } from "./money.js";
import { classes, html } from "./ui.js";

/** @type {[leastCents: number, leastChips: number, colour: string][]} */
const COLOURS = [
  [500, 5000, "black"],
  [50, 500, "blue"],
  [25, 100, "red"],
  [0, 0, "white"],
];

/**
 * An amount beside a chip whose colour hints at its size.
 * @param {{cents: number, currency?: string, format?: typeof formatMoney}} props
 */
export function Chips({ cents, currency, format = formatMoney }) {
  const colour = COLOURS.find(([inCents, inChips]) => cents >= (currency === CHIPS ? inChips : inCents))?.[2];
  return html`<span class="chips"><i class=${classes("chip", colour)}></i>${format(cents, currency)}</span>`;
}

/**
 * A gain in green or a loss in red, with its sign.
 * @param {{cents: number, currency?: string}} props
 */
export function Net({ cents, currency }) {
  return html`<span class=${classes("net", cents > 0 && "gain", cents < 0 && "loss")}>${formatNet(cents, currency)}</span>`;
}

/** How many coins in the fist make each claim. */
export const COINS = { low: 0, high: 1, both: 2 };

/**
 * An open palm holding no coin, one or two. Its size follows the font's.
 * @param {{count: number}} props
 */
export function Coins({ count }) {
  return html`
    <span class="coins" role="img" aria-label=${["no coin", "one coin", "two coins"][count]}>
      ${count ? Array.from({ length: count }, () => html`<i class="coin"></i>`) : html`<i class="coin none"></i>`}
    </span>
  `;
}
