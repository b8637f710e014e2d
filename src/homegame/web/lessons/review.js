/** A player's decisions in a finished hand, each with the table as he saw it then. It opens at the costliest. */

import { Felt } from "../felt/felt.js";
import { CHIPS } from "../generated/constants.js";
import { Icon, IconButton } from "../shared/icons.js";
import { briefMoney, formatMoney, formatNet } from "../shared/money.js";
import { Prose } from "../shared/prose.js";
import { Sheet } from "../shared/sheet.js";
import { classes, html, useState } from "../shared/ui.js";
import { useTable } from "../table/context.js";
import { Awaited, useAnswer } from "./answer.js";
/** @import { Lesson, Review as Reviewed } from "../generated/wire.js" */

/** @type {Record<Lesson["verdict"], string>} */
const VERDICTS = { sound: "Well played", close: "A close one", different: "Another way", costly: "Costs" };

/** @param {{subject: number, onClose: () => void}} props */
export function Review({ subject, onClose }) {
  const { table, open } = useTable();
  const answer = useAnswer(`/api/table/hands/${subject}/review`, table.phase === "playing");
  const [chosen, choose] = useState(/** @type {number | null} */ (null));
  /** @type {Reviewed | null} */
  const review = answer.data;
  const at = chosen ?? review?.marked[0] ?? 0;
  const footer = review && review.lessons.length > 1 && html`<${Steps} review=${review} at=${at} onChoose=${choose} />`;
  return html`
    <${Sheet} title="Review of hand ${subject}" onClose=${onClose} onBack=${() => open("replay", subject)} footer=${footer} tall>
      ${review ? html`<${Moment} review=${review} at=${at} />` : html`<${Awaited} ...${answer} />`}
    <//>
  `;
}

/** @param {{review: Reviewed, at: number}} props */
function Moment({ review: { summary, lessons, currency }, at }) {
  const lesson = lessons[at];
  if (!lesson) return html`<p class="review">${summary}</p>`;
  const cost = lesson.cost > 0 && ` ${formatMoney(lesson.cost, currency)}${currency === CHIPS ? " chips" : ""} on average`;
  return html`
    <div class="review">
      <p>${summary}</p>
      <div class="replay-felt"><${Felt} view=${lesson.view} currency=${currency} /></div>
      <div class=${classes("notice", lesson.verdict)} role="status">
        <p class="verdict"><b>${VERDICTS[lesson.verdict]}${cost}</b> <span>${at + 1} of ${lessons.length}</span></p>
        <p><b><${Prose} text=${lesson.deed} /></b> <${Prose} text=${lesson.why} /></p>
      </div>
    </div>
    <small class="muted">Judged from what you could see then, and never by how the hand came out. The figures are the bot's estimates.</small>
  `;
}

/** @param {{review: Reviewed, at: number, onChoose: (at: number) => void}} props */
function Steps({ review: { lessons, marked, currency }, at, onChoose }) {
  const mark = (/** @type {number} */ place) => {
    const cost = lessons[place]?.cost;
    return html`
      <button type="button" class=${classes("button small", cost && "costly")} key=${place} aria-pressed=${place === at}
        onClick=${() => onChoose(place)}>
        <span class="visually-hidden">Decision ${place + 1} </span>${cost ? formatNet(-cost, currency, briefMoney) : html`<${Icon} name="bulb" />`}
      </button>
    `;
  };
  return html`
    <div class="review-steps">
      <${IconButton} icon="back" label="Earlier decision" disabled=${at === 0} onClick=${() => onChoose(at - 1)} />
      ${marked.length > 0 ? [...marked].sort((a, b) => a - b).map(mark) : html`<span class="muted">Your decisions</span>`}
      <${IconButton} icon="next" label="Later decision" disabled=${at === lessons.length - 1} onClick=${() => onChoose(at + 1)} />
    </div>
  `;
}
