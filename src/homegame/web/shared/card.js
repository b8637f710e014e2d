/** Playing cards, drawn as paths so that they look the same on every phone. A card is its text: "As", "Td", "Jk". */

import { JOKERS, RANK_NAMES, RANKS, SUIT_NAMES, SUITS } from "../generated/constants.js";
import { classes, html } from "./ui.js";

/** Strokes in a box of 12 by 20, in the order of `RANKS`. */
const RANK_PATHS = [
  "M.5 5C.5 2 2.8 0 6 0s5.5 2 5.5 5c0 5.5-11 8.5-11 15H12",
  "M1 0h10L5 8c4 0 7 2 7 6s-2.7 6-6 6c-2.7 0-4.8-1.2-5.8-3.5",
  "M9.5 20V0L0 14.5h13",
  "M11 0H2L1 9c1.3-1.1 3-1.7 5-1.7 3.6 0 6 2.5 6 6.3S9.5 20 6 20c-2.7 0-4.7-1.2-5.7-3.4",
  "M10 .8C9 .3 8 0 7 0 2.5 0 0 4.5 0 11.5 0 17 2.3 20 6 20c3.5 0 6-2.5 6-6.2S9.6 7.8 6.2 7.8C3 7.8.6 9.7.1 12.5",
  "M0 0h12C7.5 6 5 12.5 4.5 20",
  "M6 9C3 9 1 7.2 1 4.5S3 0 6 0s5 1.8 5 4.5S9 9 6 9c-3.6 0-6 2.2-6 5.5S2.4 20 6 20s6-2.2 6-5.5S9.6 9 6 9z",
  "M2 19.2c1 .5 2 .8 3 .8 4.5 0 7-4.5 7-11.5C12 3 9.7 0 6 0 2.5 0 0 2.5 0 6.2s2.4 6 5.8 6c3.2 0 5.6-1.9 6.1-4.7",
  "M-.8 0v20M9.5 0C6.5 0 5 2.5 5 6v8c0 3.5 1.5 6 4.5 6s4.5-2.5 4.5-6V6c0-3.5-1.5-6-4.5-6z",
  "M5 0h6v14c0 3.8-2 6-5.2 6S.6 18 .5 14.5",
  "M6 0C2 0 0 3 0 7v6c0 4 2 7 6 7s6-3 6-7V7c0-4-2-7-6-7zM7 14l6 7",
  "M.5 0v20M11.5 0L.5 12.5M4.8 8L12 20",
  "M-.5 20L6 0l6.5 20M1.8 14h8.4",
];

/** Shapes in a box of 20 by 20, in the order of `SUITS`. */
const SUIT_PATHS = [
  "M10 0a4.5 4.5 0 00-3.4 7.5A4.6 4.6 0 109.1 13.2C9 16.3 8.2 18.6 6.5 20h7c-1.7-1.4-2.5-3.7-2.6-6.8a4.6 4.6 0 102.5-5.7A4.5 4.5 0 0010 0z",
  "M10-.5Q13.7 5.2 18.5 10 13.7 14.8 10 20.5 6.3 14.8 1.5 10 6.3 5.2 10-.5z",
  "M10 19.5C7 15.5 0 11.5 0 5.8 0 2.7 2.3.5 5.1.5 7.4.5 9.2 2 10 4.2 10.8 2 12.6.5 14.9.5 17.7.5 20 2.7 20 5.8c0 5.7-7 9.7-10 13.7z",
  "M10 0C7.5 4 .5 7 .5 12c0 2.6 2 4.4 4.4 4.4 1.8 0 3.3-.9 4.2-2.3C9 16.7 8.2 18.7 6.5 20h7c-1.7-1.3-2.5-3.3-2.6-5.9.9 1.4 2.4 2.3 4.2 2.3 2.4 0 4.4-1.8 4.4-4.4C19.5 7 12.5 4 10 0z",
];

const STAR = "M0-7l2.1 4.4 4.8.6-3.5 3.4.9 4.8L0 3.9l-4.3 2.3.9-4.8L-6.9-2l4.8-.6z";

/** A jester's cap with its bells, in a box of 20 by 20. */
const CAP =
  "M4 15.5C4.8 11.5 4.2 9.3 1.6 9.5 3.5 5.8 6.6 6.6 8 9.5 7.9 6.5 8.6 4.2 10 2.5 11.4 4.2 12.1 6.5 12 9.5 13.4 6.6 16.5 5.8 18.4 9.5 15.8 9.3 15.2 11.5 16 15.5zM3.6 16.6h12.8v3H3.6z" +
  "M10-.6a1.7 1.7 0 100 3.4 1.7 1.7 0 100-3.4zM1.4 9.3a1.7 1.7 0 100 3.4 1.7 1.7 0 100-3.4zM18.6 9.3a1.7 1.7 0 100 3.4 1.7 1.7 0 100-3.4z";

const JOKER_NAMES = ["joker", "red joker"];

/**
 * As a screen reader says it: "ten of hearts".
 * @param {string | null} card
 */
export function cardName(card) {
  if (!card) return "face-down card";
  if (JOKERS.includes(card)) return JOKER_NAMES[JOKERS.indexOf(card)] ?? "";
  return `${RANK_NAMES[RANKS.indexOf(card.charAt(0))]} of ${SUIT_NAMES[SUITS.indexOf(card.charAt(1))]}`;
}

/**
 * As it is printed: "10" for "T".
 * @param {string} rank
 */
export function rankText(rank) {
  return rank.replace("T", "10");
}

/** "T" for "10" or "t", and null for what is no rank. @param {string} written */
export function readRank(written) {
  return RANKS.find((rank) => [rank, rankText(rank)].includes(written.trim().toUpperCase())) ?? null;
}

/** "Th" for "10H", and null for what is no card. @param {string} written */
export function readCard(written) {
  const [rank, suit] = [readRank(written.slice(0, -1)), written.slice(-1).toLowerCase()];
  return rank && (SUITS.includes(suit) || JOKERS.includes(rank + suit)) ? rank + suit : null;
}

/**
 * Its width is the CSS variable `--card`.
 * @param {object} props
 * @param {string | null} props.card Null draws the back.
 * @param {boolean} [props.wild]
 * @param {string} [props.standsFor] What a wild card counts as: a rank ("K") or a card ("Ks").
 * @param {boolean} [props.lit] It is one of the cards that matter.
 * @param {boolean} [props.dim] It does not count.
 */
export function Card({ card, wild = false, standsFor, lit = false, dim = false }) {
  const marked = wild || Boolean(standsFor);
  const counted = standsFor && rankText(standsFor.charAt(0));
  const name = cardName(card) + (marked ? ", wild" : "") + (counted ? `, as ${counted}` : "");
  const look = classes("card", card ? `suit-${card.charAt(1)}` : "back", marked && "wild", lit && "lit", dim && "dim");
  return html`
    <span class=${look} role="img" aria-label=${name} data-card=${card}>
      ${card && face(card, marked)} ${counted && html`<span class="stands-for">=${counted}</span>`}
    </span>
  `;
}

/**
 * @param {string} card
 * @param {boolean} wild
 */
function face(card, wild) {
  if (JOKERS.includes(card)) return jokerFace();
  const { rank, suit } = shapesOf(card);
  return html`
    <svg viewBox="0 0 50 70">
      <path class="rank" d=${rank} />
      <path class="suit" d=${suit} />
      <path class="pip" d=${suit} />
      ${wild && html`<path class="star" d=${STAR} />`}
    </svg>
  `;
}

/** Its corner has no letter, so that an overlapped joker cannot be taken for a jack. */
function jokerFace() {
  return html`
    <svg viewBox="0 0 50 70">
      <path class="corner" d=${STAR} />
      <path class="cap" d=${CAP} />
    </svg>
  `;
}

/** @param {string} card */
export function shapesOf(card) {
  if (JOKERS.includes(card)) return { rank: "", corner: STAR, suit: CAP };
  return { rank: RANK_PATHS[RANKS.indexOf(card.charAt(0))], suit: SUIT_PATHS[SUITS.indexOf(card.charAt(1))] };
}

/**
 * Cards side by side, which overlap as much as they must to fit.
 * @param {object} props
 * @param {readonly (string | null)[]} props.cards
 * @param {readonly string[]} [props.wild]
 * @param {readonly [card: string, standsFor: string][]} [props.wilds] As in a `Holding`.
 * @param {readonly string[]} [props.lit] If there are any, the other cards are dimmed.
 */
export function CardRow({ cards, wild = [], wilds = [], lit = [] }) {
  const standsFor = new Map(wilds);
  return html`
    <span class="card-row">
      ${cards.map(
        (card) => html`
          <span class="slot">
            <${Card} ...${marksOf(card, wild, lit)} standsFor=${card && standsFor.get(card)} />
          </span>
        `,
      )}
    </span>
  `;
}

/**
 * A card's props, given which cards are wild and which are lit.
 * @param {string | null} card
 * @param {readonly string[]} wild
 * @param {readonly string[]} lit
 */
export function marksOf(card, wild, lit) {
  const isLit = card !== null && lit.includes(card);
  return { card, wild: card !== null && wild.includes(card), lit: isLit, dim: lit.length > 0 && !isLit };
}
