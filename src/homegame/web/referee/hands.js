/** The board and the players, with a button for every slot. */

import { Board } from "../shared/board.js";
import { Card, cardName } from "../shared/card.js";
import { COINS, Coins } from "../shared/chips.js";
import { Icon, IconButton } from "../shared/icons.js";
import { classes, html, typed } from "../shared/ui.js";
import { capital } from "../shared/words.js";
import { BOARD, compareSpots, heldAt, layoutOf, nameOf, slotsOf, usualSize, withPlayer } from "./hand.js";
/** @import { Claim, RefereeForm } from "../generated/wire.js" */
/** @import { Hand, Player, Spot } from "./hand.js" */

/**
 * @typedef {object} Editing
 * @property {Hand} hand
 * @property {RefereeForm} form
 * @property {Spot | null} cursor Where the next tap on the deck goes. Null puts the deck away.
 * @property {(spot: Spot | null) => void} moveTo
 * @property {(hand: Hand, after?: Spot) => void} change With `after`, the cursor goes on from there.
 * @property {(seat: number) => void} editRange
 */

/**
 * A spot as it is said: "Ann, down card 2 of 3".
 * @param {Editing} editing
 * @param {Spot} spot
 */
export function spotName({ hand, form }, { seat, part, index }) {
  const size = usualSize(hand, form, part);
  const own = form.boards.filter(({ places }) => part === "board" && places.includes(index + 1));
  if (own[0] && own.length === 1) {
    const { name, places } = own[0];
    if (places.length === 1) return `${capital(name)} card`;
    return `${capital(name)}, card ${places.indexOf(index + 1) + 1} of ${places.length}`;
  }
  if (part === "board") return hand.shared ? "The shared card" : `Board, card ${index + 1} of ${size}`;
  if (part === "coins") return `${nameOf(hand, seat)}, coins`;
  const card = `${form.up ? `${part} ` : ""}card ${index + 1}`;
  return `${nameOf(hand, seat)}, ${card}${index < size && !form.open_ended ? ` of ${size}` : ""}`;
}

/**
 * What players call a claim in this game: "High", "27", "Both".
 * @param {RefereeForm} form
 * @param {Claim} claim
 */
export function claimName(form, claim) {
  const word = claim === "both" ? claim : (form.sides[claim] ?? claim);
  return capital(word);
}

/**
 * The spot after all of a seat's own.
 * @param {number} seat
 * @returns {Spot}
 */
function endOf(seat) {
  return { seat, part: "coins", index: Infinity };
}

/** @param {{editing: Editing}} props */
export function Hands({ editing }) {
  const { hand, form, cursor, change } = editing;
  const layout = layoutOf(hand, form);
  const newcomer = hand.players.length;
  const add = () => change(withPlayer(hand, newcomer, {}), endOf(newcomer - 1));
  const place = (/** @type {number} */ number) =>
    html`<${Slot} editing=${editing} spot=${{ seat: BOARD, part: "board", index: number - 1 }} blank=${!hand.shared && number} />`;
  return html`
    ${layout.length > 0 && html`<div class="felt middle-cloth"><${Board} layout=${layout} boards=${form.boards} wrap=${place} /></div>`}
    <ol class="plain stack holders" aria-label="Players, from the dealer's left">
      ${hand.players.map((player, seat) => html`<${Holder} editing=${editing} player=${player} seat=${seat} />`)}
    </ol>
    ${newcomer < form.seats &&
    html`
      <button type="button" class=${classes("button newcomer", cursor?.seat === newcomer && "cursor")} onClick=${add}>
        <${Icon} name="plus" />Add a player
      </button>
    `}
  `;
}

/** @param {{editing: Editing, player: Player, seat: number}} props */
function Holder({ editing, player, seat }) {
  const { hand, form, cursor, change } = editing;
  const name = nameOf(hand, seat);
  const rename = (/** @type {Event} */ event) => change(withPlayer(hand, seat, { name: typed(event) }));
  const folding = player.folded ? "Folded" : "Fold";
  const leaving = !player.folded && cursor?.seat === seat;
  const fold = () => change(withPlayer(hand, seat, { folded: !player.folded }), leaving ? endOf(seat) : undefined);
  const remove = () => change({ ...hand, players: hand.players.filter((other) => other !== player) }, cursor ? endOf(Math.min(seat, cursor.seat) - 1) : undefined);
  const pile = (/** @type {"down" | "up"} */ part) => html`
    <div class="pile">
      ${slotsOf(hand, form, seat, part).map(
        (spot) => html`<${Slot} editing=${editing} spot=${spot} blank=${spot.spare && html`<${Icon} name="plus" />`} />`,
      )}
      ${form.up > 0 && html`<small aria-hidden="true">${part}</small>`}
    </div>
  `;
  return html`
    <li class=${classes("holder", player.folded && "folded", cursor?.seat === seat && "current")}>
      <div class="holder-head">
        <input aria-label="Name of player ${seat + 1}" placeholder="Player ${seat + 1}" maxlength="20" autocomplete="off"
          value=${player.name} onInput=${rename} />
        ${form.declares && !player.folded && html`<${Fist} editing=${editing} seat=${seat} claim=${player.claim} />`}
        <button type="button" class="pill" aria-label="${folding}: ${name}" aria-pressed=${player.folded} onClick=${fold}>${folding}</button>
        ${hand.players.length > 2 && html`<${IconButton} icon="close" label="Remove ${name}" onClick=${remove} />`}
      </div>
      <div class="piles">
        ${!player.range && pile("down")}${form.up > 0 && pile("up")}
        ${form.ranges && (player.range || !player.folded) &&
        html`
          <button type="button" class=${classes("range", player.range ? "button" : "pill")} aria-label="Range of ${name}${player.range && `: ${player.range}`}"
            onClick=${() => editing.editRange(seat)}>${player.range || "Range"}</button>
        `}
      </div>
    </li>
  `;
}

/** @param {{editing: Editing, spot: Spot, blank: import("../shared/ui.js").Children}} props */
function Slot({ editing, spot, blank }) {
  const card = heldAt(editing.hand, spot);
  return html`
    <button type="button" ...${spotButton(editing, spot, "spot", card ? cardName(card) : "empty")}>
      ${card ? html`<${Card} card=${card} wild=${editing.form.wild.includes(card)} />` : html`<span class="card outline">${blank}</span>`}
    </button>
  `;
}

/** @param {{editing: Editing, seat: number, claim: Claim | null}} props */
function Fist({ editing, seat, claim }) {
  const word = claim && claimName(editing.form, claim);
  return html`
    <button type="button" ...${spotButton(editing, { seat, part: "coins", index: 0 }, "pill", word ?? "not declared")}>
      ${claim ? html`<${Coins} count=${COINS[claim]} />${word}` : html`<${Icon} name="fist" />Coins`}
    </button>
  `;
}

/**
 * The props of a button that takes the cursor to a spot.
 * @param {Editing} editing
 * @param {Spot} spot
 * @param {string} look
 * @param {string} holding
 */
function spotButton(editing, spot, look, holding) {
  const here = editing.cursor !== null && compareSpots(editing.cursor, spot) === 0;
  return {
    class: classes(look, here && "cursor"),
    "aria-label": `${spotName(editing, spot)}: ${holding}`,
    "aria-current": here,
    onClick: () => editing.moveTo(spot),
  };
}
