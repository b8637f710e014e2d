/** The hands that a player may hold, for the odds against someone whose cards are not known. The server reads them. */

import { usePosted } from "../kitchen/posted.js";
import { Sheet } from "../shared/sheet.js";
import { classes, html, typed, useState } from "../shared/ui.js";
import { counted } from "../shared/words.js";
import { nameOf, withPlayer } from "./hand.js";
/** @import { Hand } from "./hand.js" */

const KINDS = {
  "Big pairs": "TT+",
  "Small pairs": "22-99",
  "Big aces": "AT+",
  "Suited aces": "A2s+",
  "Two high cards": "KT+ QT+ JT",
  "Suited neighbours": "54s-KQs",
};

/** @param {{hand: Hand, seat: number, onChange: (hand: Hand) => void, onClose: () => void}} props */
export function RangeSheet({ hand, seat, onChange, onClose }) {
  const [text, setText] = useState(hand.players[seat]?.range ?? "");
  const range = text.trim();
  const { data, error } = usePosted("/api/referee/range", range ? { game: hand.game, options: hand.options, range } : null);
  const write = (/** @type {string} */ next) => {
    setText(next);
    onChange(withPlayer(hand, seat, { range: next.trim() }));
  };
  const parts = range.split(",").map((part) => part.trim()).filter(Boolean);
  const kind = (/** @type {[string, string]} */ [name, part]) => {
    const chosen = parts.includes(part);
    const toggle = () => write((chosen ? parts.filter((other) => other !== part) : [...parts, part]).join(", "));
    return html`<button type="button" class="button small" aria-pressed=${chosen} onClick=${toggle}>${name}</button>`;
  };
  const useCards = () => {
    write("");
    onClose();
  };
  const footer = html`
    <button type="button" class="button" onClick=${useCards}>Use cards</button>
    <button type="button" class="button primary" onClick=${onClose}>Done</button>
  `;
  return html`
    <${Sheet} title="What might ${nameOf(hand, seat)} hold?" onClose=${onClose} footer=${footer} tall>
      <div class="stack">
        <label class="field">
          <span>Range</span>
          <input value=${text} placeholder="QQ+, AKs" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck=${false}
            aria-invalid=${Boolean(range && error)} onInput=${(/** @type {Event} */ event) => write(typed(event))} />
        </label>
        <div class="range-kinds" role="group" aria-label="Kinds of hand">${Object.entries(KINDS).map(kind)}</div>
        <p class=${classes(range && error && "notice error")} role="status">${range ? error || (data && counted(data.hands, "hand")) : "Tap some kinds of hand, or type them."}</p>
        <p class="muted hint">QQ+ is queens or better, and 22-99 the pairs from twos to nines. AKs is suited and AKo is not. AT+ is an ace with a ten or better.</p>
      </div>
    <//>
  `;
}
