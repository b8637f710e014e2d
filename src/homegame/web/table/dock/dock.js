/** Under the thumb: one plain line, and whatever the player can do about it. */

import { IconButton } from "../../shared/icons.js";
import { Prose } from "../../shared/prose.js";
import { Showdown } from "../../shared/showdown.js";
import { useSteady } from "../../shared/taps.js";
import { classes, html, useEffect, useRef, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { CoverButton, handover, Speaker } from "../cover.js";
import { Invitation } from "../invitation.js";
import { wantedOf } from "../shared-phone.js";
import { Countdown } from "../time.js";
import { TournamentAid } from "../tournament/parts.js";
import { Choices } from "./choices.js";
import { Latest } from "./latest.js";
import { Lesson } from "./lesson.js";
import { Hurry, Meanwhile } from "./meanwhile.js";
import { NextHand } from "./next-hand.js";
import { TakeBack } from "./take-back.js";

const WARNING_SECONDS = 60;
const SHOWDOWN_WARNING_SECONDS = 10;

/**
 * @param {object} props
 * @param {import("./draft.js").Draft} props.draft
 * @param {import("../../shared/story.js").Story} props.story
 * @param {boolean} props.yourTurn
 * @param {(() => void) | null} props.onJoin
 */
export function Dock({ draft, story, yourTurn, onJoin }) {
  const context = useTable();
  const { table, view, me, status, showdown } = context;
  const decision = table.paused || table.ballot ? null : view?.decision;
  const offer = [table.ballot?.number, decision?.number, showdown && view?.series?.deal, context.you.plans.map(({ id }) => id)];
  const { tournament } = table;
  const stage = tournament && [me && wantedOf(me, table), tournament.talks?.number, tournament.board.on_break];
  const steady = useSteady(`${table.phase} ${me?.player} ${offer} ${stage}`);
  const dock = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    // The button that had the focus is gone, and the next Tab should reach the new ones.
    if (yourTurn && document.activeElement === document.body) dock.current?.focus({ preventScroll: true });
  }, [yourTurn, draft.key]);

  const deadline = table.ballot?.deadline ?? (table.phase === "playing" ? me?.turn?.deadline : table.deadline) ?? waitsUntil(tournament);
  const receiver = decision && view?.seats[view.receiver ?? -1];
  const idle = html`<${NextHand}><${Latest} /><//>`;
  const aid = context.you.host && table.phase === "playing" ? html`<${Hurry}>${idle}<//>` : idle;
  const Gathering = tournament ? TournamentAid : Invitation;
  const between = table.phase === "playing" && showdown && !table.paused;
  const gathering = table.phase === "lobby" || table.phase === "waiting";
  return html`
    <section class=${classes("dock", yourTurn && "your-turn", between && "between-deals")} aria-label="Your move" tabindex="-1" ref=${dock}>
      <div class="status">
        <${TakeBack} /><${CoverButton} />
        <p role="status"><${Speaker} /><${Prose} text=${status} />${receiver && ` Your pass goes to ${receiver.name}.`}</p>
        ${deadline !== null &&
          html`<${Countdown} deadline=${deadline} snapshot=${context}
            within=${showdown ? SHOWDOWN_WARNING_SECONDS : WARNING_SECONDS} />`}
        <${Lesson} key=${`${me?.player} ${draft.key}`} decision=${decision} />
      </div>
      ${showdown && html`<${Told} story=${story} />`}
      ${
        decision
          ? html`<${Choices} key=${draft.key} decision=${decision} draft=${draft} />`
          : html`
            ${!showdown && html`<div class="aid" onClickCapture=${steady}>${gathering ? html`<${Gathering} tournament=${tournament} />` : aid}</div>`}
            ${table.phase === "showdown" && html`<${NextHand} />`}
            <div class="buttons" onClickCapture=${steady}>${handover(context) ??
              html`<${Meanwhile} key=${me?.player} onJoin=${onJoin} />`}</div>
          `
      }
    </section>
  `;
}

/** @param {import("../../generated/wire.js").TableTournament | null} tournament */
function waitsUntil(tournament) {
  return tournament?.decide_by ?? tournament?.talks?.until ?? null;
}

/**
 * The showdown under the felt. A long one can be pulled up over it.
 * @param {{story: import("../../shared/story.js").Story}} props
 */
function Told({ story }) {
  const { table, showdown } = useTable();
  const [whole, setWhole] = useState(false);
  const takeOver = () => story.current && story.show(story.current);
  const toggle = () => {
    takeOver();
    setWhole(!whole);
  };
  return html`
    <div class=${classes("story paper", whole && "whole")}>
      <div class="story-sheet">
        <${IconButton} icon=${whole ? "down" : "up"} label=${whole ? "Back to the table" : "Read the whole showdown"}
          onClick=${toggle} />
        <div onTouchMove=${takeOver} onWheel=${takeOver}><${Showdown} explanation=${showdown} currency=${table.unit} story=${story} /></div>
      </div>
    </div>
  `;
}
