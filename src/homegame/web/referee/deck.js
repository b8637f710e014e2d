/** The deck as a keyboard: one tap a card. On a real keyboard the arrows move over it, or a card can be typed. */

import { RANKS, SUITS } from "../generated/constants.js";
import { Card, cardName } from "../shared/card.js";
import { html, useEffect, useRef, useState } from "../shared/ui.js";

/** The suits alternate in colour, and the ace comes first as it does on a packet of cards. */
const KEYS = [..."shcd"].flatMap((suit) => ["A", ...RANKS.slice(0, -1)].map((rank) => rank + suit));

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

/**
 * @param {object} props
 * @param {ReadonlyMap<string | null, string>} props.used Who holds each card that is out of the deck.
 * @param {readonly string[]} props.wild
 * @param {(card: string) => void} props.onPick Called for a used card too.
 */
export function Deck({ used, wild, onPick }) {
  const [focused, setFocused] = useState(0);
  const move = (/** @type {KeyboardEvent} */ event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const keys = /** @type {HTMLElement} */ (event.currentTarget).children;
    /** @type {HTMLElement} */ (keys[(focused + step + KEYS.length) % KEYS.length]).focus();
  };
  return html`
    <div class="deck" role="toolbar" aria-label="The deck" onKeyDown=${move}>
      ${KEYS.map(
        (card, index) => html`
          <button key=${card} type="button" tabindex=${index === focused ? 0 : -1} aria-disabled=${used.has(card)}
            aria-label=${cardName(card)} onFocus=${() => setFocused(index)} onClick=${() => onPick(card)}>
            <${Card} card=${card} wild=${wild.includes(card)} />
          </button>
        `,
      )}
    </div>
  `;
}

/**
 * Hear cards typed anywhere but in a field or a dialog: `as`, `10h`, `th`.
 * @param {{onCard: (card: string) => void, onBackspace: () => void}} handlers
 */
export function useTypedCards(handlers) {
  const latest = useRef(handlers);
  latest.current = handlers;
  useEffect(() => {
    let rank = "";
    const hear = (/** @type {KeyboardEvent} */ event) => {
      const elsewhere = event.target instanceof Element && event.target.closest("input:not([type=checkbox]), dialog");
      if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
      const key = event.key === "0" ? "T" : event.key;
      if (key === "Backspace") latest.current.onBackspace();
      else if (RANKS.includes(key.toUpperCase())) rank = key.toUpperCase();
      else if (rank && SUITS.includes(key.toLowerCase())) {
        latest.current.onCard(rank + key.toLowerCase());
        rank = "";
      }
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}
