/** Bots play the draft, and a report says what it is like. */

import { api, messageOf } from "../shared/api.js";
import { BarChart, formatShare } from "../shared/chart.js";
import { Pending, Stepper } from "../shared/controls.js";
import { formatMoney } from "../shared/money.js";
import { OptionsForm } from "../shared/options.js";
import { Sheet } from "../shared/sheet.js";
import { classes, html, useEffect, useState } from "../shared/ui.js";
import { counted } from "../shared/words.js";
/** @import { Chart, Finding, GameReview, Job as WholeJob, OptionValue, Report } from "../generated/wire.js" */

/** @typedef {Partial<WholeJob>} Job Until the server has answered, only its state is known. */
/** @typedef {{text: string, seats: number, options: Record<string, OptionValue>}} Trial */

const POLL_MS = 400;
const USUAL_PLAYERS = 6;

const unfinished = (/** @type {Job} */ job) => job.state === "queued" || job.state === "running";

/**
 * The playtest of one trial, which goes on while its sheet is closed. One that is given up is cancelled on the server.
 * @returns {{trial: Trial | null, job: Job, run: (trial: Trial | null) => void}}
 */
export function usePlaytest() {
  const [trial, setTrial] = useState(/** @type {Trial | null} */ (null));
  const [job, setJob] = useState(/** @type {Job} */ ({ state: "queued" }));
  useEffect(() => {
    if (!trial) return undefined;
    let wanted = true;
    const follow = async () => {
      /** @type {Job} */
      let latest = await api("/api/workshop/playtest", { body: trial });
      for (; wanted && unfinished(latest); latest = await api(`/api/jobs/${latest.id}`)) {
        setJob(latest);
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
      if (wanted) setJob(latest);
      else if (unfinished(latest)) await api(`/api/jobs/${latest.id}`, { method: "DELETE" });
    };
    follow().catch((error) => wanted && setJob({ state: "failed", error: messageOf(error) }));
    return () => (wanted = false);
  }, [trial]);
  const run = (/** @type {Trial | null} */ next) => {
    setJob({ state: "queued" });
    setTrial(next);
  };
  return { trial, job, run };
}

/**
 * How many play and with which options, and the controls that set them.
 * @param {GameReview} review
 * @param {number} [usual] Players.
 * @returns {[Trial, import("../shared/ui.js").Children]}
 */
export function useTrial({ text, card, options: offered, currency }, usual = USUAL_PLAYERS) {
  const most = card?.facts.seats ?? usual;
  const [seats, setSeats] = useState(Math.min(usual, most));
  const [options, setOptions] = useState({});
  const controls = html`
    <${Stepper} label="Players" value=${seats} least=${2} most=${most} onChange=${setSeats} />
    ${
      offered.length > 0 &&
      html`<details>
        <summary>Dealer's options</summary>
        <${OptionsForm} options=${offered} values=${options} currency=${currency} onChange=${setOptions} />
      </details>`
    }
  `;
  return [{ text, seats, options }, controls];
}

/** @param {{review: GameReview, playtest: ReturnType<typeof usePlaytest>, onClose: () => void}} props */
export function PlaytestSheet({ review, playtest: { trial, job, run }, onClose }) {
  const [next, controls] = useTrial(review, trial?.seats);
  const running = trial !== null && unfinished(job);
  const footer = html`
    <button type="button" class=${classes("button", !running && "primary")} onClick=${() => run(running ? null : next)}>
      ${running ? "Stop" : trial ? "Playtest again" : "Start the playtest"}
    </button>
  `;
  return html`
    <${Sheet} title="Playtest" onClose=${onClose} footer=${footer} tall=${Boolean(job.result)}>
      <div class="stack">
        ${!trial && html`<p>Bots play your game and tell you how long a hand takes, what it costs, what usually wins, and whether it is fair.</p>`}
        ${trial && trial.text !== review.text && html`<p class="notice">You have changed the game since this playtest began.</p>`}
        <p role="status" class=${classes("verdict", !trial && "visually-hidden")}>${trial && standing(job)}</p>
        ${running && html`<${Progress} job=${job} />`} ${job.error && html`<${Pending} error=${job.error} />`}
        ${job.result && html`<${Findings} report=${job.result} />`} ${!running && html`<div>${controls}</div>`}
      </div>
    <//>
  `;
}

/** @param {Job} job */
function standing({ state, ahead, done, result }) {
  if (state === "failed") return "";
  if (result)
    return `${result.seats} bots played ${counted(result.hands, "hand")}${result.cut_short ? ", which is all there was time for" : ""}.`;
  if (ahead) return `Waiting for ${counted(ahead, "other playtest")}…`;
  return done ? "The bots are playing…" : "The bots are learning the rules…";
}

/** @param {{job: Job}} props */
function Progress({ job: { done, total } }) {
  return total
    ? html`<progress aria-label="Hands played" value=${done} max=${total} /><small class="muted"
          >Hand ${done} of about ${total}</small
        >`
    : html`<progress aria-label="Hands played" />`;
}

/** @param {{report: Report}} props */
function Findings({ report: { findings, currency } }) {
  const formats = {
    share: formatShare,
    cents: (/** @type {number} */ cents) => formatMoney(Math.round(cents), currency),
  };
  const warningsFirst = [...findings].sort((one, other) => Number(other.warning) - Number(one.warning));
  return warningsFirst.map(
    ({ title, text, warning, chart }) => html`
      <section class=${classes("finding", warning && "warning")}>
        <h3 class="eyebrow">${warning && "Look at this: "}${title}</h3>
        <p>${text}</p>
        ${chart && html`<${BarChart} title=${chart.title} bars=${chart.bars} format=${formats[chart.unit]} />`}
      </section>
    `,
  );
}
