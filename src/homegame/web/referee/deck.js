/** The deck as a keyboard: one tap a card. On a real keyboard the arrows move over it, or a card can be typed. */

import { JOKERS, RANKS, SUITS } from "../generated/constants.js";
import { Card, cardName, readCard } from "../shared/card.js";
import { html, useEffect, useRef, useState } from "../shared/ui.js";

/** The suits alternate in colour, and the ace comes first as it does on a packet of cards. The jokers come last. */
const KEYS = [...[..."shcd"].flatMap((suit) => ["A", ...RANKS.slice(0, -1)].map((rank) => rank + suit)), ...JOKERS];

/**
 * @param {object} props
 * @param {readonly string[]} props.cards The game's deck.
 * @param {ReadonlyMap<string | null, string>} props.used Who holds each card that is out of the deck.
 * @param {readonly string[]} props.wild
 * @param {(card: string) => void} props.onPick Called for a used card too.
 */
export function Deck({ cards, used, wild, onPick }) {
  const keys = KEYS.filter((card) => cards.includes(card));
  const columns = Math.floor(keys.length / SUITS.length);
  const [last, setLast] = useState("");
  const focused = Math.max(keys.indexOf(last), 0);
  const move = (/** @type {KeyboardEvent} */ event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = /** @type {HTMLElement} */ (event.currentTarget).children;
    /** @type {HTMLElement} */ (buttons[(focused + step + keys.length) % keys.length]).focus();
  };
  return html`
    <div class="deck" style=${{ "--columns": columns }} role="toolbar" aria-label="The deck" onKeyDown=${move}>
      ${keys.map(
        (card, index) => html`
          <button key=${card} type="button" tabindex=${index === focused ? 0 : -1} aria-disabled=${used.has(card)}
            aria-label=${cardName(card)} onFocus=${() => setLast(card)} onClick=${() => onPick(card)}>
            <${Card} card=${card} wild=${wild.includes(card)} />
          </button>
        `,
      )}
    </div>
  `;
}

/**
 * Hear cards typed anywhere but in a field or a dialog: `as`, `10h`, `th`, `jk`.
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
      const card = key.length === 1 && readCard(rank + key);
      if (key === "Backspace") latest.current.onBackspace();
      else if (card) {
        latest.current.onCard(card);
        rank = "";
      } else if (RANKS.includes(key.toUpperCase())) rank = key.toUpperCase();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}
