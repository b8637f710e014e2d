/** A game's rules as the server words them, with a picture of the board. The page around it gives the game's name. */

import { Board } from "./board.js";
import { Prose } from "./prose.js";
import { classes, html } from "./ui.js";
import { counted } from "./words.js";
/** @import { NamedBoard, Section } from "../generated/wire.js" */

/** @param {{card: import("../generated/wire.js").RulesCard}} props */
export function RulesCard({ card }) {
  const { facts } = card;
  const tags = [
    facts.wild && "Wild cards",
    facts.split && "Split pot",
    facts.declare && "Declare with coins",
    facts.betting_rounds > 0 && counted(facts.betting_rounds, "betting round"),
    `Up to ${facts.seats} players`,
  ];
  return html`
    <div class="rules-card">
      <div class="stack">
        ${card.about && html`<p class="about">${card.about}</p>`}
        ${card.also_called.length > 0 && html`<small class="muted">Also called ${card.also_called.join(", ")}.</small>`}
        <p class="row">${tags.map((tag) => tag && html`<span class="tag">${tag}</span>`)}</p>
      </div>
      ${card.board.length > 0 && html`<${BoardPicture} layout=${card.board} lines=${card.board_lines}
        boards=${card.boards} />`}
      <${Sections} sections=${[...card.sections].sort((one, other) => other.urgency - one.urgency)} />
      ${
        card.rulings.length + card.general_rulings.length > 0 &&
        html`
        <section>
          <h3 class="eyebrow">Our rulings</h3>
          <${Rulings} rulings=${card.rulings} />
          ${
            card.general_rulings.length > 0 &&
            html`
            <details>
              <summary>Rulings for every game (${card.general_rulings.length})</summary>
              <${Rulings} rulings=${card.general_rulings} />
            </details>
          `
          }
        </section>
      `
      }
    </div>
  `;
}

/**
 * Titled lists, as in a rules card or a house's card.
 * @param {{sections: readonly Section[]}} props
 */
export function Sections({ sections }) {
  return sections.map(({ title, lines, numbered }) => {
    const items = lines.map(
      ({ text, depth = 0 }) =>
        html`<li class=${classes(depth > 0 && "nested")} style=${{ "--depth": depth }}><${Prose} text=${text} /></li>`,
    );
    return html`
      <section class="rule-section">
        <h3 class="eyebrow">${title}</h3>
        ${numbered ? html`<ol class="plain">${items}</ol>` : html`<ul class="plain">${items}</ul>`}
      </section>
    `;
  });
}

/** @param {{rulings: readonly string[]}} props */
export function Rulings({ rulings }) {
  return html`<ul class="rulings plain">${rulings.map((text) =>
    html`<li><span class="star">★</span><span><${Prose} text=${text} /></span></li>`)}</ul>`;
}

/** @param {{layout: readonly (readonly number[])[], lines: readonly (readonly number[])[], boards: readonly NamedBoard[]}} props */
function BoardPicture({ layout, lines, boards }) {
  const only = (/** @type {readonly number[]} */ line) => (/** @type {number} */ place) =>
    html`<i class=${classes("dot", line.includes(place) && "on")}></i>`;
  return html`
    <figure class="board-picture felt">
      <${Board} layout=${layout} boards=${boards} numbered />
      ${
        lines.length > 0 &&
        html`
        <figcaption>
          <small>A hand may use one of these</small>
          <div class="board-lines" role="img"
            aria-label=${lines.map((line) => `cards ${line.join(", ")}`).join("; or ")}>
            ${lines.map((line) => html`<${Board} layout=${layout} wrap=${only(line)} />`)}
          </div>
        </figcaption>
      `
      }
    </figure>
  `;
}
