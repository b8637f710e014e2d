/** A showdown explained pot by pot, with the cards that each sentence is about. */

import { CardRow } from "./card.js";
import { Chips } from "./chips.js";
import { Prose } from "./prose.js";
import { linesOf } from "./story.js";
import { classes, html, useEffect, useRef } from "./ui.js";
/** @import { PotStory, StoryLine } from "../generated/wire.js" */

/**
 * @param {object} props
 * @param {readonly PotStory[]} props.explanation
 * @param {string} props.currency
 * @param {import("./story.js").Story} [props.story] With it, the lines unfold and each can be tapped.
 */
export function Showdown({ explanation, currency, story }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const box = element.current?.parentElement;
    const line = element.current?.querySelector('[aria-current="true"]');
    if (!box || !line) return;
    const [outer, inner] = [box.getBoundingClientRect(), line.getBoundingClientRect()];
    box.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom + 4));
  }, [story?.current]);
  const told = (/** @type {StoryLine} */ line) => !story || story.told.includes(line);
  return html`
    <div class="showdown" ref=${element} aria-live=${story && "polite"}>
      ${explanation
        .map((pot) => ({ ...pot, lines: linesOf(pot) }))
        .filter(({ lines }) => lines.some(told))
        .map(
          ({ title, amount, lines }) => html`
          <section>
            <p class="pot-title"><span class="eyebrow">${title}</span>${amount > 0 &&
              html`<${Chips} cents=${amount} currency=${currency} />`}</p>
            ${lines.filter(told).map((line) => {
              const said = html`<${Sentence} line=${line} />`;
              return story
                ? html`<button type="button" class="sentence ${line.kind}" aria-current=${line === story.current}
                  onClick=${() => story.show(line)}>${said}</button>`
                : html`<p class=${classes("sentence", line.kind)}>${said}</p>`;
            })}
          </section>
        `,
        )}
    </div>
  `;
}

/** @param {{line: StoryLine}} props */
function Sentence({ line: { kind, text, caption, cards, wilds } }) {
  const drawn = cards && (kind === "win" || caption);
  return html`
    <span><${Prose} text=${caption ?? text} /></span>
    ${drawn && html`<${CardRow} cards=${cards} wilds=${wilds} />`}
  `;
}
