/** The house's clock, for a table with real cards. A tournament's pages lie under it, and come on demand. */

import { SEATS } from "../generated/constants.js";
import { useKept } from "../kitchen/kept.js";
import { KitchenPage } from "../kitchen/page.js";
import { useApi } from "../shared/api.js";
import { Pending, Stepper } from "../shared/controls.js";
import { Icon } from "../shared/icons.js";
import { onDemand } from "../shared/on-demand.js";
import { html, mount, useLayoutEffect, useRef } from "../shared/ui.js";
import { keepScreenOn, listenForFirstTouch, useAlert, useSilenced } from "../shared/alerts.js";
import { counted } from "../shared/words.js";
import { useNow } from "./now.js";
import { READY, formatTime, phaseOf, started, timeLeft, toggled, voteCalled, voted, votesNeeded } from "./timer.js";
/** @import { ClockRule as Rule } from "../generated/wire.js" */
/** @import { Timer } from "./timer.js" */

/** @typedef {ReturnType<typeof phaseOf>} Phase */

const CAPTIONS = { ready: "for each hand", running: "left", paused: "paused", due: "time is up", voting: "to vote", stopped: "stopped" };

const styles = ["tournament/tournament.css", "shared/ways-in.css", "clock/tournament/desk.css"];
/** @type {Record<string, ReturnType<typeof onDemand>>} By the last part of the address. */
const PAGES = {
  tournament: onDemand(async () => (await import("./tournament/page.js")).TournamentPage, { styles: [...styles, "tournament/setup.css"] }),
  tv: onDemand(async () => (await import("./tournament/tv.js")).TournamentTv, { styles }),
};

function ClockPage() {
  const { data: house, error } = useApi("/api/house-rules");
  const none = html`<p class="notice">This house plays with no clock. The host can <a href="/house">give it one</a>.</p>`;
  return html`
    <${KitchenPage} title="Clock">
      ${!house ? html`<${Pending} error=${error} />` : house.clock ? html`<${Clock} rule=${house.clock} />` : none}
      <a class="button quiet" href="/clock/tournament"><${Icon} name="crown" />A tournament with real chips</a>
    <//>
  `;
}

/** @param {{rule: Rule}} props */
function Clock({ rule }) {
  const [timer, setTimer] = useKept("clock.1", READY);
  const now = useNow();
  const phase = phaseOf(timer, now);
  const left = timeLeft(timer, rule, now);
  useAlert(phase === "due" ? `due ${timer.ends}` : null, { sound: true, buzz: true });
  const silenced = useSilenced() && phase !== "ready";
  return html`
    <div class="clock stack ${phase}">
      <div class="dial">
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <circle class="track" cx="50" cy="50" r="46" />
          <circle class="rest" cx="50" cy="50" r="46" pathLength="1" stroke-dasharray="${phase === "ready" ? 1 : left / timer.length} 1" />
        </svg>
        <p role="timer"><b>${formatTime(left)}</b><span class="eyebrow">${CAPTIONS[phase]}</span></p>
      </div>
      <p class="word" role="status">${word(phase, timer, rule)}</p>
      <${Controls} phase=${phase} timer=${timer} rule=${rule} onChange=${setTimer} />
      ${silenced && html`<p class="notice">Tap anywhere, or the clock cannot ring.</p>`}
    </div>
  `;
}

/**
 * @param {Phase} phase
 * @param {Timer} timer
 * @param {Rule} rule
 */
function word(phase, timer, rule) {
  const more = counted(rule.extension, "more minute");
  if (phase === "due") return `Stop play. Those still in vote on ${more}.`;
  if (phase === "voting") return `Tap once each. It takes ${votesNeeded(timer)} of ${timer.players} to go on, and silence counts as stop.`;
  if (phase === "stopped") return "The hand is over. Share each pot, with the bets on the table, equally among the live players in it.";
  if (phase === "ready") return `When the time is up, those still in the hand vote on ${more}.`;
  if (timer.extensions) return `The table voted for ${more}${timer.extensions > 1 ? ` (extension ${timer.extensions})` : ""}.`;
  return "It keeps time while the phone is locked, but rings only while this page is showing.";
}

/** @param {{phase: Phase, timer: Timer, rule: Rule, onChange: (timer: Timer) => void}} props */
function Controls({ phase, timer, rule, onChange }) {
  const controls = useFocusWithin(phase);
  const button = (/** @type {import("../shared/ui.js").Children} */ label, /** @type {(now: number) => Timer} */ next, look = "") =>
    html`<button type="button" class="button ${look}" onClick=${() => onChange(next(Date.now()))}>${label}</button>`;
  const vote = (/** @type {string} */ label, /** @type {boolean} */ goOn) =>
    button(html`${label}<span class="tally">${timer.votes.filter((cast) => cast === goOn).length}</span>`, (now) => voted(timer, rule, now, goOn), goOn ? "primary" : "danger");
  const start = (/** @type {string} */ label, look = "primary") => button(label, (now) => started(timer, rule, now), look);
  const pause = (/** @type {"play" | "pause"} */ icon, /** @type {string} */ label) => button(html`<${Icon} name=${icon} />${label}`, (now) => toggled(timer, now));
  const reset = button("Put the clock away", () => ({ ...READY, players: timer.players }), "quiet whole");
  const players = html`
    <${Stepper} label="Players still in" value=${timer.players} least=${2} most=${SEATS}
      onChange=${(/** @type {number} */ count) => onChange({ ...timer, players: count })} />
  `;
  const outcome = (/** @type {string} */ text) => html`<p class="outcome">${text}</p>`;
  // The votes have the upper row to themselves, so a vote that comes too late falls on no button.
  const rows = {
    ready: () => [null, start("Start the hand")],
    running: () => [timer.extensions > 0 && outcome("The vote is to go on"), [pause("pause", "Pause"), start("Next hand"), reset]],
    paused: () => [null, [pause("play", "Go on"), start("Next hand"), reset]],
    due: () => [players, [button("Call the vote", (now) => voteCalled(timer, rule, now), "primary"), start("Next hand", "")]],
    voting: () => [[vote("Go on", true), vote("Stop", false)], null],
    stopped: () => [outcome("The vote is to stop"), [start("Next hand"), reset]],
  };
  const [upper, lower] = rows[phase]();
  return html`
    <div class="stack" ref=${controls} tabindex="-1">
      <div class="controls upper">${upper}</div>
      <div class="controls">${lower}</div>
    </div>
  `;
}

/**
 * Keeps a keyboard's place when the buttons change under it.
 * @param {Phase} phase
 */
function useFocusWithin(phase) {
  const group = useRef(/** @type {HTMLElement | null} */ (null));
  const hadFocus = group.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && !group.current?.contains(document.activeElement)) group.current?.focus();
  }, [phase]);
  return group;
}

listenForFirstTouch();
keepScreenOn();
addEventListener("hashchange", () => location.reload());
mount(html`<${PAGES[location.pathname.toLowerCase().split("/")[2] ?? ""] ?? ClockPage} />`);
