/** The host's side of a tournament with real chips, from its set-up to its result. */

import { useApi } from "../../shared/api.js";
import { Pending } from "../../shared/controls.js";
import { Icon } from "../../shared/icons.js";
import { Confirm, Sheet } from "../../shared/sheet.js";
import { html, useLayoutEffect, useState } from "../../shared/ui.js";
import { DealForm } from "../../tournament/deal.js";
import { Figures, LevelClock, OtherStakes, Prizes } from "../../tournament/scoreboard.js";
import { SetUp } from "../../tournament/setup.js";
import { chipCount } from "../../tournament/words.js";
import { useDeskTime } from "./desk.js";
import { PhoneSheet, TvSheet } from "./links.js";
import { Entry, Players } from "./players.js";
import { Ending } from "./watching.js";
/** @import { TournamentPlan } from "../../generated/wire.js" */
/** @import { IconName } from "../../shared/icons.js" */
/** @import { Desk, Props } from "./desk.js" */

/** @typedef {Props & {onClose: () => void}} SheetProps */

const SHEETS = { tv: TvSheet, phone: PhoneSheet, plan: PlanSheet, deal: DealSheet, undo: UndoSheet, abandon: AbandonSheet };
/** @type {(keyof typeof SHEETS)[]} */
const NEED_A_TOURNAMENT = ["plan", "deal", "abandon"];

/** @param {{desk: Desk}} props */
export function Hosting({ desk }) {
  const [sheet, open] = useState(/** @type {keyof typeof SHEETS | null} */ (null));
  const { tournament, news, may_undo } = desk.view;
  const board = tournament?.board;
  const stage = !board ? "none" : board.over ? "over" : board.begun ? "play" : "entries";
  useLayoutEffect(() => scrollTo(0, 0), [stage]);

  const item = (/** @type {keyof typeof SHEETS} */ name, /** @type {IconName} */ icon, /** @type {string} */ label) =>
    html`<button type="button" class="item" onClick=${() => open(name)}><${Icon} name=${icon} />${label}</button>`;
  const lastStep = may_undo && html`
    <div class="last-step">
      <p class="grow" role="status">${news}</p>
      <button type="button" class="button small" onClick=${() => open("undo")}><${Icon} name="undo" />Undo</button>
    </div>
  `;
  const Stage = { none: NewTournament, entries: Entries, play: Play, over: Finished }[stage];
  const showing = sheet && (tournament || !NEED_A_TOURNAMENT.includes(sheet));
  return html`
    <${Stage} desk=${desk} tournament=${tournament} lastStep=${lastStep} />
    <div>
      ${stage === "play" && board && board.left > 1 && item("deal", "scales", "Make a deal")}
      ${stage === "entries" && item("plan", "sliders", "Change the set-up")}
      ${stage === "play" && item("plan", "sliders", "Change the levels")}
      ${tournament && item("tv", "tv", "Show it on the TV")}
      ${item("phone", "share", "Run it from your phone")}
      ${board && !board.over && item("abandon", "trash", "Call it off")}
    </div>
    ${showing && html`<${SHEETS[sheet]} desk=${desk} tournament=${tournament} onClose=${() => open(null)} />`}
  `;
}

/** @typedef {Props & {lastStep: import("../../shared/ui.js").Children}} StageProps */

/** @param {Omit<StageProps, "tournament">} props */
function NewTournament({ desk, lastStep }) {
  const { data: house, error } = useApi("/api/house-rules");
  if (!house) return html`<${Pending} error=${error} />`;
  return html`
    ${lastStep}
    <section class="panel paper stack">
      <h2>A tournament with real chips</h2>
      <${SetUp} currency=${house.currency} action="Take entries"
        onPlan=${(/** @type {TournamentPlan} */ plan) => desk.send({ type: "set_up", plan })} />
    </section>
  `;
}

/** @param {StageProps} props */
function Entries({ desk, tournament, lastStep }) {
  return html`
    <h2>Who is playing?</h2>
    <${Entry} desk=${desk} tournament=${tournament} />
    <${Players} desk=${desk} tournament=${tournament} />
    <button type="button" class="button primary" disabled=${tournament.board.entrants.length < 2}
      onClick=${() => desk.tell({ type: "start" })}><${Icon} name="play" />Start the clock</button>
    ${lastStep}
    <${Clock} desk=${desk} tournament=${tournament} />
    <${Money} tournament=${tournament} />
  `;
}

/** @param {StageProps} props */
function Play({ desk, tournament, lastStep }) {
  const { left, entrants, takes_entries } = tournament.board;
  return html`
    <${Clock} desk=${desk} tournament=${tournament} />
    <${ClockButtons} desk=${desk} tournament=${tournament} />
    ${lastStep}
    ${left === 1 && html`<button type="button" class="button primary" onClick=${() => desk.tell({ type: "finish" })}>No rebuy: ${entrants[0]?.name} wins</button>`}
    <${Players} desk=${desk} tournament=${tournament} />
    ${takes_entries && html`<details><summary>Late entry</summary><${Entry} desk=${desk} tournament=${tournament} /></details>`}
    <${Money} tournament=${tournament} />
  `;
}

/** @param {StageProps} props */
function Finished({ desk, tournament, lastStep }) {
  return html`
    <${Ending} desk=${desk} tournament=${tournament} />
    ${lastStep}
    <div class="row">
      <a class="button grow" href="/nights">Standings and tab</a>
      <button type="button" class="button grow" onClick=${() => desk.tell({ type: "put_away" })}>New tournament</button>
    </div>
  `;
}

/** @param {Props} props */
function Clock({ desk, tournament: { board } }) {
  return html`<${LevelClock} board=${board} now=${useDeskTime(desk)} paused=${desk.view.paused} />`;
}

/** Each is named for what it does now, so the second half of a double tap is dropped. @param {Props} props */
function ClockButtons({ desk, tournament: { board } }) {
  const [{ paused }, { level, on_break }] = [desk.view, board];
  const here = on_break ? `the break after level ${level.number}` : `level ${level.number}`;
  const move = (/** @type {boolean} */ back) => () => desk.tell({ type: "move_clock", level: level.number, on_break, back });
  return html`
    <div class="clock-buttons">
      <button type="button" class="button" aria-label="Back from ${here}" onClick=${move(true)}><${Icon} name="back" />Back</button>
      <button type="button" class="button ${paused ? "primary" : ""}" onClick=${() => desk.tell({ type: "pause", paused: !paused })}>
        <${Icon} name=${paused ? "play" : "pause"} />${paused ? "Go on" : "Pause"}
      </button>
      <button type="button" class="button" aria-label="Skip ${here}" onClick=${move(false)}>Skip<${Icon} name="next" /></button>
    </div>
  `;
}

/** @param {Pick<Props, "tournament">} props */
function Money({ tournament: { board, currency } }) {
  return html`
    <${OtherStakes} board=${board} />
    <${Figures} board=${board} currency=${currency} />
    <${Prizes} board=${board} currency=${currency} />
  `;
}

/** @param {SheetProps} props */
function PlanSheet({ desk, tournament: { board, plan, currency }, onClose }) {
  return html`
    <${Sheet} title=${board.begun ? "Change the levels" : "Change the set-up"} onClose=${onClose} tall>
      <${SetUp} currency=${currency} action="Save" plan=${plan} running=${board.begun}
        onPlan=${(/** @type {TournamentPlan} */ revised) => desk.send({ type: "set_up", plan: revised }).then(onClose)} />
    <//>
  `;
}

/** @param {SheetProps} props */
function DealSheet({ desk, tournament: { board, currency, chips_in_play }, onClose }) {
  const strike = (/** @type {import("../../tournament/deal.js").Deal} */ { stacks, amounts }) => {
    const parts = Object.entries(amounts).map(([player, prize]) => ({ player: Number(player), chips: stacks[Number(player)] ?? 0, prize }));
    return desk.send({ type: "deal", parts }).then(onClose);
  };
  return html`
    <${Sheet} title="Make a deal" onClose=${onClose}>
      <div class="stack">
        <p>It takes everyone who is left to agree. The stacks should come to ${chipCount(chips_in_play)}.</p>
        <${DealForm} board=${board} currency=${currency} action="Everyone agrees" onDeal=${strike} />
      </div>
    <//>
  `;
}

/** @param {{desk: Desk, onClose: () => void}} props */
function UndoSheet({ desk, onClose }) {
  const { news, tournament } = desk.view;
  return html`
    <${Confirm} title="Undo this?" yes="Undo it" onYes=${() => desk.tell({ type: "undo" })} onClose=${onClose}>
      ${news} ${tournament?.board.over && "The result leaves the standings and the tab, and play goes on."}
    <//>
  `;
}

/** @param {SheetProps} props */
function AbandonSheet({ desk, onClose }) {
  return html`
    <${Confirm} title="Call the tournament off?" yes="Call it off" onYes=${() => desk.tell({ type: "put_away" })} onClose=${onClose}>
      Nobody wins or owes anything. To stop early and share the prizes, make a deal instead.
    <//>
  `;
}
