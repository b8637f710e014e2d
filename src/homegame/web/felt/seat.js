/** One player on the felt: his cards, and a plaque with his name, his chips and what he last did. */

import { Card, marksOf } from "../shared/card.js";
import { Chips, COINS, Coins } from "../shared/chips.js";
import { Icon } from "../shared/icons.js";
import { briefMoney, formatNet } from "../shared/money.js";
import { classes, html, useMemo } from "../shared/ui.js";
import { capital } from "../shared/words.js";
import { isOnForehead, placeInChase } from "./blind.js";
import { Marks, standingOf } from "./series.js";
/** @import { Claim, SeatView, View } from "../generated/wire.js" */

/**
 * @typedef {object} Sitter
 * @property {number} id Tells him from the others, from hand to hand.
 * @property {string} name
 * @property {number} stack
 * @property {number | null} index His place in `View.seats`, if he was dealt in.
 * @property {boolean} dealer
 * @property {boolean} [bot]
 * @property {boolean} [absent] Sitting out, gone, or not connected.
 * @property {boolean} [wanted] The table is waiting for him, outside a hand.
 * @property {string} [note] Stands in for his last deed: "Away", "Ready".
 * @property {string} [says] What he just said in the chat.
 * @property {{key: number, length: number, spent: number}} [clock] His turn clock, in seconds.
 */

/** @typedef {{seats: readonly number[], cards: readonly string[]}} Spotlight The players and cards being spoken of. */

/** @typedef {{sitter: Sitter, view: View | null, currency: string, spotlight?: Spotlight | null}} SeatProps */

/** How much of a card must show for it to be read, or to be counted. */
const SHOWING = { face: 0.62, back: 0.24 };
const AVATAR_COLOURS = 8;
/** A longer name has its line of the plaque to itself. */
const SHORT_NAME = 7;
/** Topics that everyone answers at once, so that whoever is not awaited has answered. */
const ASKED_OF_ALL = ["declare", "pass", "stack", "hole", "guts"];

/** @param {SeatProps & {box: import("./arrange.js").Box, card: number, from: {x: number, y: number}}} props */
export function Seat({ sitter, view, currency, spotlight, box, card, from }) {
  const hand = handOf(sitter, view);
  const style = {
    left: `${box.x}px`,
    top: `${box.y}px`,
    width: `${box.width}px`,
    height: `${box.height}px`,
    "--from": `${from.x - box.x - box.width / 2}px ${from.y - box.y}px`,
  };
  return html`
    <li class="seat" style=${style}>
      <${Plaque} sitter=${sitter} view=${view} currency=${currency} spotlight=${spotlight} />
      ${hand && html`<${Fan} hand=${hand} lit=${spotlight?.cards ?? []} width=${box.width} card=${card} />`}
      ${hand && hand.points.length > 0 && html`<${Points} hand=${hand} />`}
      ${sitter.says && html`<p class="bubble" key=${sitter.says} aria-hidden="true">${sitter.says}</p>`}
    </li>
  `;
}

/**
 * @param {Sitter} sitter
 * @param {View | null} view
 */
export function handOf({ index }, view) {
  return index === null ? undefined : view?.seats[index];
}

/**
 * What the table calls a side of the pot, as briefly as tells them apart: "High", "27", "Spade", "Top".
 * @param {View} view
 * @param {Claim} side
 */
export function sideName({ sides }, side) {
  const last = (/** @type {string} */ name) => name.split(" ").at(-1) ?? name;
  const name = { high: sides[0], low: sides[1], both: side }[side];
  return capital(last(sides[0]) === last(sides[1]) ? name.replace(/ \S+$/, "") : last(name));
}

/** @param {{hand: SeatView, lit: readonly string[], width: number, card: number}} props */
function Fan({ hand, lit, width, card }) {
  const cards = [...hand.down, ...hand.up];
  const needed = cards.slice(0, -1).reduce((sum, each) => sum + (each ? SHOWING.face : SHOWING.back), 1);
  return html`
    <div class=${classes("fan card-row", hand.went === "out" && "benched")} style=${{ "--card": `${Math.min(card, width / needed)}px` }}>
      ${cards.map((each, index) => {
        const marks = marksOf(each, hand.wild, lit);
        const place = index < hand.down.length ? `down ${index}` : each;
        return html`
          <span key=${place} class=${classes("slot", !each && "hidden", marks.lit && "raised", isOnForehead(hand, index) && "forehead")}>
            <${Card} key=${each} ...${marks} dim=${marks.dim || (each !== null && hand.dropped.includes(each))} />
          </span>
        `;
      })}
    </div>
  `;
}

/** @param {{hand: SeatView}} props */
function Points({ hand: { points, down } }) {
  const partial = down.includes(null);
  return html`<p class=${classes("points", partial && "partial")}>${points.join(" / ")}<span
    class="visually-hidden"> points${partial && " showing"}</span></p>`;
}

/** @param {SeatProps} props */
export function Plaque({ sitter, view, currency, spotlight }) {
  const hand = handOf(sitter, view);
  const won = winnings(sitter, view);
  const waitedFor = Boolean(hand?.awaited ?? sitter.wanted);
  const flipping = hand && !hand.folded && !hand.spent && view?.chase?.flipper === sitter.index;
  const out = view ? !hand || hand.folded || hand.mucked : sitter.absent;
  const spokenOf = sitter.index !== null && spotlight?.seats.includes(sitter.index);
  const allIn = hand && !out && sitter.stack === 0 && !view?.settlement;
  return html`
    <div class=${classes("plaque", (waitedFor || flipping) && "awaited", out && "out", won > 0 && "winner", spokenOf && "spoken-of", sitter.name.length > SHORT_NAME && "long-name")}
      data-sitter=${sitter.id}>
      <${Avatar} id=${sitter.id} name=${sitter.name} bot=${sitter.bot} />
      <div class="plaque-line">
        <${Name} name=${sitter.name} />
        <${Deed} sitter=${sitter} view=${view} currency=${currency} />
      </div>
      <div class="plaque-line">
        <span class="behind">${allIn ? html`<b>All in</b>` : briefMoney(sitter.stack, currency)}</span>
        ${won > 0 && html`<b class="won"><span class="visually-hidden">wins </span>${formatNet(won, currency, briefMoney)}</b>`}
        ${won < 0 && html`<b class="paid">${formatNet(won, currency, briefMoney)}</b>`}
        ${!won && !hand?.bet && view?.series && hand && html`<${Marks} series=${view.series} index=${sitter.index} />`}
        ${!won && hand?.bet ? html`<span class="bet" key=${hand.bet}><span class="visually-hidden">has bet </span>
          <${Chips} cents=${hand.bet} currency=${currency} format=${briefMoney} /></span>` : null}
      </div>
      ${sitter.dealer && html`<span class="dealer" role="img" aria-label="dealer">D</span>`}
      ${waitedFor && html`<span class="visually-hidden">to act</span>`}
      ${sitter.clock && html`<${TurnClock} key=${sitter.clock.key} clock=${sitter.clock} />`}
    </div>
  `;
}

/** A long name is set smaller rather than cut off. @param {{name: string}} props */
function Name({ name }) {
  return html`<b class="name"><span style=${{ "--letters": [...name].length }}>${name}</span></b>`;
}

/** @param {{id: number, name: string, bot?: boolean}} props */
export function Avatar({ id, name, bot }) {
  return html`
    <span class="avatar" aria-hidden="true"
      style=${{ "--hue": ((id * 3) % AVATAR_COLOURS) * (360 / AVATAR_COLOURS) + 20 }}>
      ${bot ? html`<${Icon} name="bot" />` : html`<i data-initial=${[...name][0]?.toUpperCase()}></i>`}
    </span>
  `;
}

/**
 * What he last did. In a declare it is his fist, which stays shut until all of them open.
 * @param {{sitter: Sitter, view: View | null, currency: string}} props
 */
function Deed({ sitter, view, currency }) {
  const hand = handOf(sitter, view);
  if (hand?.claim && !hand.folded) {
    return html`<span class="claim ${hand.claim}"><${Coins}
      count=${COINS[hand.claim]} />${view && sideName(view, hand.claim)}</span>`;
  }
  const standing = standingOf(view, sitter.index, currency) ?? placeInChase(view, sitter.index);
  if (standing) return standing;
  const asked = (view?.seats ?? []).flatMap(({ awaited }) => (awaited === "chips" ? [] : (awaited ?? [])));
  if (hand && !hand.folded && !hand.awaited && (asked.length > 1 || ASKED_OF_ALL.includes(asked[0] ?? ""))) {
    const [name, label] = asked[0] === "declare" ? ["fist", "has declared"] : ["check", "has decided"];
    return html`<span class="decided ${name}" role="img" aria-label=${label}><${Icon} name=${name} /></span>`;
  }
  const deed = sitter.note || hand?.label;
  return deed ? html`<span class="deed" key=${deed}>${deed}</span>` : null;
}

/** @param {{clock: NonNullable<Sitter["clock"]>}} props */
function TurnClock({ clock }) {
  const style = useMemo(() => ({ animationDuration: `${clock.length}s`, animationDelay: `${-clock.spent}s` }), []);
  return html`<i class="turn-clock" style=${style}></i>`;
}

/**
 * What he takes from the pot, leaving out a bet of his that nobody called; or what the deal that has just been
 * settled has brought or cost him.
 * @param {Sitter} sitter
 * @param {View | null} view
 */
function winnings({ index }, view) {
  if (index === null || !view) return 0;
  if (!view.settlement) return view.series?.result?.nets?.[index] ?? 0;
  const { payouts, uncalled } = view.settlement;
  return (payouts[index] ?? 0) - (uncalled?.[0] === index ? uncalled[1] : 0);
}
