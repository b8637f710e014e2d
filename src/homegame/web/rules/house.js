/** The group's house rules, set to print on one page. */

import { useApi } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { Icon } from "../shared/icons.js";
import { Rulings, Sections } from "../shared/rules-card.js";
import { Page } from "../shared/shell.js";
import { html, useLayoutEffect, useRef } from "../shared/ui.js";
/** @import { HouseCard } from "../generated/wire.js" */

const POINTS = { most: 11, least: 4, step: 0.25, forThreeColumns: 8 };

export function HousePage() {
  const { data: house, error } = useApi("/api/house-rules");
  if (!house) return html`<${Page} title="House rules"><${Pending} error=${error} /><//>`;
  const { card } = house;
  return html`
    <div class="no-print">
      <${Page} title="House rules">
        <div class="row">
          <button type="button" class="button primary" onClick=${() => print()}><${Icon} name="print" />Print on one page</button>
          <a class="button" href="/house"><${Icon} name="pencil" />Edit</a>
        </div>
        <article class="panel paper house">
          <h2>${card.name}</h2>
          <p class="muted">${card.about}</p>
          <${Clauses} card=${card} />
        </article>
      <//>
    </div>
    <${Printed} card=${card} />
  `;
}

/** @param {{card: HouseCard}} props */
function Clauses({ card }) {
  return html`
    <div class="clauses">
      <${Sections} sections=${card.sections} />
      <section class="rule-section"><h3 class="eyebrow">Our rulings</h3><${Rulings} rulings=${card.rulings} /></section>
    </div>
  `;
}

/**
 * The sheet of paper. It is laid out unseen at its real size, and its type is made smaller until all fits.
 * @param {{card: HouseCard}} props
 */
function Printed({ card }) {
  const sheet = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const paper = /** @type {HTMLElement} */ (sheet.current);
    for (let points = POINTS.most; points >= POINTS.least; points -= POINTS.step) {
      paper.style.fontSize = `${points}pt`;
      paper.style.setProperty("--columns", points > POINTS.forThreeColumns ? "2" : "3");
      if (paper.scrollHeight <= paper.clientHeight) break;
    }
  }, [card]);
  return html`
    <div class="print-tray">
      <article class="printed paper" ref=${sheet}>
        <header><h1>House rules: ${card.name}</h1><p>${card.about}</p></header>
        <${Clauses} card=${card} />
      </article>
    </div>
  `;
}
