/** What stays under the thumb: the deck or the coins, what they will fill, and the way to the answer. */

import { cardName } from "../shared/card.js";
import { COINS, Coins } from "../shared/chips.js";
import { IconButton } from "../shared/icons.js";
import { toast } from "../shared/toast.js";
import { html, useLayoutEffect, useRef } from "../shared/ui.js";
import { Deck, useTypedCards } from "./deck.js";
import { heldAt, holders, nameOf, nextSpot, put, spotToClear, undeclared, usualSize } from "./hand.js";
import { claimName, spotName } from "./hands.js";

/** @param {{editing: import("./hands.js").Editing, finished: boolean, onAsk: () => void}} props */
export function Dock({ editing, finished, onAsk }) {
  const { hand, form, cursor, moveTo, change } = editing;
  const used = holders(hand);
  const clearing = cursor && spotToClear(hand, form, cursor);
  const fill = (/** @type {string} */ held) => cursor && change(put(hand, form, cursor, held), cursor);
  const pick = (/** @type {string} */ card) => {
    if (!form.deck.includes(card)) toast(`This game's deck has no ${cardName(card)}.`);
    else if (used.has(card)) toast(`The ${cardName(card)} is used: see ${used.get(card)}.`);
    else if (cursor?.part !== "coins") fill(card);
  };
  const clear = () => {
    if (!clearing) return;
    change(put(hand, form, clearing, null));
    moveTo(clearing);
  };
  const skip = () => cursor && moveTo(nextSpot(hand, form, { ...cursor, index: Infinity }));
  useTypedCards({ onCard: pick, onBackspace: clear });
  const dock = useKeptFocus();

  const adding = cursor?.seat === hand.players.length;
  return html`
    <section class="dock" aria-label="Tap in the hand" ref=${dock}>
      <div class="dock-bar">
        <p role="status">${promptFor(editing)}</p>
        ${cursor && html`<${IconButton} icon="backspace" label="Take back" disabled=${!clearing} onClick=${clear} />`}
        ${cursor && html`<button type="button" class="button small" onClick=${skip}>${adding ? "No" : "Next"}</button>`}
        <button type="button" class="button small ask ${finished ? "primary" : ""}" onClick=${onAsk}>${finished ? "Settle" : "Odds"}</button>
      </div>
      ${cursor && (cursor.part === "coins" ? html`<${Claims} form=${form} onPick=${fill} />` : html`<${Deck} cards=${form.deck} used=${used} wild=${form.wild} onPick=${pick} />`)}
      ${cursor && html`<p class="typing muted hint">Or type each card, as <kbd>as</kbd> or <kbd>10h</kbd>.</p>`}
    </section>
  `;
}

/** @param {import("./hands.js").Editing} editing */
function promptFor(editing) {
  const { hand, form, cursor } = editing;
  const [awaited] = undeclared(hand, form);
  if (!cursor && awaited !== undefined) return `${nameOf(hand, awaited)}'s coins are missing`;
  if (!cursor) return "Tap a card to change it";
  if (cursor.seat === hand.players.length) return "Anyone else? Tap their cards";
  const optional = cursor.index >= usualSize(hand, form, cursor.part) && !heldAt(hand, cursor);
  return optional ? `${nameOf(hand, cursor.seat)}: another card, or Next` : spotName(editing, cursor);
}

/** @param {{form: import("../generated/wire.js").RefereeForm, onPick: (claim: string) => void}} props */
function Claims({ form, onPick }) {
  return html`
    <div class="claims" role="group" aria-label="What was in the fist">
      ${Object.entries(COINS).map(
        ([claim, count]) => html`
          <button type="button" class="button" data-claim=${claim} onClick=${() => onPick(claim)}>
            <${Coins} count=${count} />${claimName(form, /** @type {import("../generated/wire.js").Claim} */ (claim))}
          </button>
        `,
      )}
    </div>
  `;
}

/**
 * The deck and the coins replace each other, which would drop a keyboard's focus. Hand it to the newcomer.
 */
function useKeptFocus() {
  const dock = useRef(/** @type {HTMLElement | null} */ (null));
  const hadFocus = dock.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!hadFocus || dock.current?.contains(document.activeElement)) return;
    /** @type {HTMLElement | null | undefined} */
    const heir = dock.current?.querySelector(".claims button, .deck [tabindex='0']") ?? dock.current?.querySelector(".ask");
    heir?.focus({ preventScroll: true });
  });
  return dock;
}
