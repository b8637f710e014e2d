/** The group's house rules, set to print on one page. */

import { useApi } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { Icon } from "../shared/icons.js";
import { Rulings, Sections } from "../shared/rules-card.js";
import { Page } from "../shared/shell.js";
import { html } from "../shared/ui.js";

/** @typedef {{name: string, about: string, sections: import("../shared/types.js").Section[], rulings: string[]}} HouseCard */

const LARGEST_POINTS = 10.5;
const LETTERS_THAT_FIT = 5200;
const LINE_END_LETTERS = 35;
const HEADING_LETTERS = 110;

export function HousePage() {
  const { data: house, error } = useApi("/api/house-rules");
  return html`<${Page} title="House rules">${house ? html`<${House} card=${house.card} />` : html`<${Pending} error=${error} />`}<//>`;
}

/** @param {{card: HouseCard}} props */
function House({ card }) {
  return html`
    <div class="row no-print">
      <button type="button" class="button primary" onClick=${() => print()}><${Icon} name="print" />Print on one page</button>
      <a class="button" href="/house"><${Icon} name="pencil" />Edit</a>
    </div>
    <article class="panel paper house" style=${{ "--print-size": `${printSize(card)}pt` }}>
      <header><h2>${card.name}</h2><p class="muted">${card.about}</p></header>
      <div class="clauses">
        <${Sections} sections=${card.sections} />
        <section class="rule-section"><h3 class="eyebrow">Our rulings</h3><${Rulings} rulings=${card.rulings} /></section>
      </div>
    </article>
  `;
}

/**
 * The size of type, in points, at which the rules fit one sheet of A4 or Letter.
 * The room that text takes goes with the square of its size; headings and the ends of lines take room too.
 * @param {HouseCard} card
 */
function printSize({ about, sections, rulings }) {
  const lines = [about, ...sections.flatMap((section) => section.lines.map(({ text }) => text)), ...rulings];
  const letters = lines.reduce((sum, line) => sum + line.length + LINE_END_LETTERS, HEADING_LETTERS * (sections.length + 1));
  return LARGEST_POINTS * Math.min(1, Math.sqrt(LETTERS_THAT_FIT / letters));
}
