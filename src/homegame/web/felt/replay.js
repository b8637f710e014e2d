/** A finished hand, one step at a time. It draws only the views that it is given, so it knows no more than they do. */

import { formatShare, LineChart, roundedShares } from "../shared/chart.js";
import { IconButton } from "../shared/icons.js";
import { Prose } from "../shared/prose.js";
import { Showdown } from "../shared/showdown.js";
import { useStory } from "../shared/story.js";
import { html, typed, useEffect, useState } from "../shared/ui.js";
import { Felt } from "./felt.js";
/** @import { Moment, Step } from "../generated/wire.js" */

const STEP_MS = 1100;
const RESULT_MS = 4000;

/**
 * @param {object} props
 * @param {import("../generated/wire.js").Replay} props.replay
 * @param {string} props.currency
 * @param {readonly Moment[] | null} [props.chances] Everyone's share of the money, card by card.
 */
export function Replay({ replay: { steps, showdown }, currency, chances }) {
  const [at, setAt] = useState(0);
  const [playing, setPlaying] = useState(false);
  const last = steps.length - 1;
  const ofTheDeal = steps[at]?.story;
  const explanation = at === last ? showdown : ofTheDeal ? [ofTheDeal] : null;
  const story = useStory(at === last ? steps : steps[at], explanation, null, at < last);
  useEffect(() => {
    if (at === last) setPlaying(false);
    const timer = playing && at < last ? setTimeout(() => setAt(at + 1), ofTheDeal ? RESULT_MS : STEP_MS) : 0;
    return () => clearTimeout(timer);
  }, [playing, at]);
  const step = steps[at];
  if (!step) return null;

  const go = (/** @type {number} */ to) => {
    setPlaying(false);
    setAt(Math.min(last, Math.max(0, to)));
  };
  const play = () => {
    if (at === last) setAt(0);
    setPlaying(!playing);
  };
  return html`
    <div class="replay">
      <div class="replay-felt"><${Felt} view=${step.view} currency=${currency} spotlight=${story.spotlight} /></div>
      <div class="replay-controls">
        <${IconButton} icon=${playing ? "pause" : "play"} label=${playing ? "Pause" : "Play"} onClick=${play} />
        <input type="range" aria-label="Step" aria-valuetext="${at + 1} of ${steps.length}" min="0" max=${last}
          value=${at}
          onInput=${(/** @type {Event} */ event) => go(Number(typed(event)))} />
        <${IconButton} icon="back" label="Step back" disabled=${at === 0} onClick=${() => go(at - 1)} />
        <${IconButton} icon="next" label="Step forward" disabled=${at === last} onClick=${() => go(at + 1)} />
        <${IconButton} icon="last" label="To the end" disabled=${at === last} onClick=${() => go(last)} />
      </div>
      <div>
        ${
          explanation
            ? html`<${Showdown} explanation=${explanation} currency=${currency} story=${story} />`
            : html`<p class="replay-lines" role="status"><${Prose}
              text=${step.lines.join(" ") || "The cards are dealt."} /></p>`
        }
      </div>
      ${chances && chances.length > 1 && html`<${Chances} moments=${chances} step=${step} />`}
    </div>
  `;
}

/** @param {{moments: readonly Moment[], step: Step}} props */
function Chances({ moments, step }) {
  const reached = moments.filter(({ event }) => event <= step.event).length;
  const rounded = moments.map(({ shares }) => roundedShares(shares.map((share) => share ?? 0)));
  const series = step.view.seats.map(({ name }, seat) => ({
    name,
    values: moments.map(({ shares }, point) => (typeof shares[seat] === "number" ? rounded[point]?.[seat] : null)),
  }));
  return html`
    <${LineChart} title="Each player's chances, card by card" labels=${moments.map(({ label }) => label)}
      series=${series}
      range=${[0, 1]} format=${formatShare} marked=${Math.max(0, reached - 1)} />
    <small class="muted">The share to expect if everyone stayed, pot by pot, from the cards that you were allowed to see. It ends at what was paid.</small>
  `;
}
