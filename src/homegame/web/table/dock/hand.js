/** The player's own cards, his plaque, and the best that he holds so far. */

import { pilesOf } from "../../felt/blind.js";
import { latestRun } from "../../felt/runs.js";
import { handOf, Plaque, sideName } from "../../felt/seat.js";
import { RANKS } from "../../generated/constants.js";
import { Card, marksOf } from "../../shared/card.js";
import { formatShare } from "../../shared/chart.js";
import { Icon } from "../../shared/icons.js";
import { classes, html, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";
/** @import { Sitter, Spotlight } from "../../felt/seat.js" */
/** @import { Draft } from "./draft.js" */

const KEYED_CARDS = "1234567890";

/** @param {{sitter: Sitter, draft: Draft, spotlight: Spotlight | null}} props */
export function Hand({ sitter, draft, spotlight }) {
  const { table, view, preferences } = useTable();
  const hand = handOf(sitter, view);
  const [holding, setHolding] = useState(false);
  const [uncoveredFor, setUncoveredFor] = useState("");
  const secret = preferences.peek && hand !== undefined && pilesOf(hand).own.length > 0 && !view?.settlement;
  const covered = secret && !holding && !(draft.pick && uncoveredFor === draft.key);
  const look = (/** @type {boolean} */ looking) => () => setHolding(looking);
  const keyed = (/** @type {boolean} */ looking) => (/** @type {KeyboardEvent} */ event) => {
    if (event.key === " " || event.key === "Enter") setHolding(looking);
  };
  return html`
    <section class=${classes("hand", (hand?.folded || hand?.mucked) && "folded", !hand && "empty")}
      aria-label="Your hand">
      <div class="held">
        ${hand && html`<${Held} hand=${hand} draft=${draft} covered=${covered} lit=${spotlight?.cards ?? []} />`}
        ${
          secret &&
          !draft.pick &&
          html`
          <button type="button" class=${classes("peek", holding && "holding")} onPointerDown=${look(true)}
            onPointerUp=${look(false)}
            onPointerCancel=${look(false)} onPointerLeave=${look(false)} onBlur=${look(false)} onKeyDown=${keyed(true)} onKeyUp=${keyed(false)}
            onContextMenu=${(/** @type {Event} */ event) => event.preventDefault()}>
            <span><${Icon} name="eye" />Hold to peek</span>
          </button>
        `
        }
        ${
          covered &&
          draft.pick &&
          html`<button type="button" class="peek" onClick=${() => setUncoveredFor(draft.key)}><span><${Icon}
            name="eye" />Tap to see and choose</span></button>`
        }
      </div>
      <div class="own-seat">
        <${Plaque} sitter=${sitter} view=${view} currency=${table.unit} spotlight=${spotlight} />
      </div>
      ${hand && !hand.folded && !covered && html`<${Best} draft=${draft} />`}
    </section>
  `;
}

/** @param {{hand: import("../../generated/wire.js").SeatView, draft: Draft, covered: boolean, lit: readonly string[]}} props */
function Held({ hand, draft, covered, lit }) {
  const { view } = useTable();
  // An up card that is wild only because of a hole card would give that card away.
  const wild = covered
    ? hand.wild.filter((card) => view?.wild_ranks.includes(RANKS.indexOf(card.charAt(0))))
    : hand.wild;
  const all = [...hand.down, ...hand.up];
  const { own, forehead, unseen } = pilesOf(hand);
  const draw = (/** @type {string | null} */ card, /** @type {boolean} */ hidden, /** @type {string} */ look) => {
    const marks = marksOf(hidden ? null : card, wild, lit);
    const pickable = card !== null && !covered && draft.pick?.among.includes(card);
    const dim =
      marks.dim || (card !== null && hand.dropped.includes(card)) || (Boolean(draft.pick) && !covered && !pickable);
    const received = card !== null && view?.received.includes(card);
    const face = html`<${Card} ...${marks} dim=${dim} />${received && html`<span class="received">New</span>`}`;
    if (!pickable) return html`<span key=${card} class=${classes("slot", look, !card && "hidden")}>${face}</span>`;
    const order = draft.cards.indexOf(card);
    return html`
      <span key=${card} class="slot">
        <button type="button" class="pickable" aria-pressed=${order >= 0}
          aria-keyshortcuts=${KEYED_CARDS[all.indexOf(card)]} onClick=${() => draft.toggle(card)}>
          ${face} ${order >= 0 &&
            html`<span class="order">${draft.pick?.ordered ? order + 1 : html`<${Icon} name="check" />`}</span>`}
        </button>
      </span>
    `;
  };
  const group = (
    /** @type {string} */ name,
    /** @type {readonly (string | null)[]} */ cards,
    /** @type {boolean} */ hidden,
    look = "",
  ) =>
    cards.length > 0 &&
    html`
      <div class="held-group ${look}" role="group" aria-label="${name} cards" style=${{ "--count": cards.length }}>
        ${all.length > own.length && html`<span class="caption" aria-hidden="true">${name}</span>`}
        <div class="card-row">${cards.map((card) => draw(card, hidden, look))}</div>
      </div>
    `;
  return html`
    <div class="held-cards" style=${{ "--held": all.length - Math.max(0, unseen.length - 1) * 0.6 }}>
      ${group("Hidden", own, covered)} ${group("Your forehead", forehead, false, "forehead")}
      ${group("Unseen", unseen, false, "unseen")} ${group("Showing", hand.up, false)}
    </div>
  `;
}

/**
 * The best that all his cards make or, once he has picked those that he will stack, what they do.
 * @param {{draft: Draft}} props
 */
function Best({ draft }) {
  const { view, odds, previews } = useTable();
  const picked = previews.find(({ cards }) => cards.every((card) => draft.cards.includes(card)));
  const run = view && latestRun(view);
  const sides = /** @type {const} */ ([
    ["high", picked ? picked.high : run?.high?.name, !picked && odds?.high],
    ["low", picked ? picked.low : run?.low?.name, !picked && odds?.low],
  ]);
  if (!sides.some(([, holding, chance]) => holding || chance)) return null;
  return html`
    <dl class=${classes("best", picked && "picked")} aria-label=${picked ? "What the picked cards make" : "Your best so far"}>
      ${sides.map(
        ([side, holding, chance]) =>
          (holding || chance) &&
          html`
            <div>
              <dt>${view && sideName(view, side)}</dt>
              <dd><span>${holding ?? "none yet"}</span>${chance &&
                html`<b title="Your chance of winning it">${formatShare(chance.value)}</b>`}</dd>
            </div>
          `,
      )}
      ${odds && view?.pots[0] && html`<div><dt>All pots</dt><dd><span>your share</span><b>${formatShare(odds.share.value)}</b></dd></div>`}
    </dl>
  `;
}
