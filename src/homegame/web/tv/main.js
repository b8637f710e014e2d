/** The shared screen. Its key gets only what is public, and can change nothing. */

import { Felt } from "../felt/felt.js";
import { keepScreenOn, listenForFirstTouch } from "../shared/alerts.js";
import { useApi } from "../shared/api.js";
import { Chips, Net } from "../shared/chips.js";
import { linkedTable } from "../shared/credentials.js";
import { onDemand } from "../shared/on-demand.js";
import { Prose } from "../shared/prose.js";
import { RulesCard } from "../shared/rules-card.js";
import { Wordmark } from "../shared/shell.js";
import { Showdown } from "../shared/showdown.js";
import { classes, html, mount } from "../shared/ui.js";
import { useConnection } from "../table/connection.js";
import { Doorway, Reconnecting } from "../table/doorway.js";
import { useFresh } from "../table/news.js";
import { Notice } from "../table/notice.js";
import { useRunout } from "../table/runout.js";
import { sittersOf } from "../table/sitters.js";
import { useTableStory } from "../table/story.js";
import { Countdown } from "../table/time.js";
import { wildLine } from "../table/wild-line.js";
import { Ending } from "./ending.js";
/** @import { Snapshot } from "../generated/wire.js" */

const NEWS_SECONDS = 8;

/** @type {Record<string, string>} What happens at each phase's deadline. */
const COUNTDOWNS = {
  calling: "Time to call",
  reading: "Dealing in",
  playing: "A vote in",
  showdown: "Next hand in",
};

const Tournament = onDemand(async () => (await import("./tournament.js")).Tournament, {
  styles: ["tournament/tournament.css", "table/tournament/room.css", "tv/tournament.css"],
});

/** @param {{table: string}} props */
function App({ table }) {
  const [{ snapshot: latest, refusal, receivedAt, online }] = useConnection(table);
  const [snapshot] = useRunout(latest);
  if (refusal || !snapshot) return html`<${Doorway} refusal=${refusal} />`;
  if (snapshot.you.role !== "tv")
    return html`<${Doorway} refusal="This is a player's link. The TV has its own, under Invite in the table's menu." />`;
  if (snapshot.table.phase === "ended") return html`<${Ending} snapshot=${snapshot} online=${online} />`;
  return html`<${Screen} snapshot=${{ ...snapshot, receivedAt }} online=${online} />`;
}

/** @param {{snapshot: Snapshot & {receivedAt: number}, online: boolean}} props */
function Screen({ snapshot, online }) {
  const { table, view, status, showdown } = snapshot;
  const chat = useFresh(table.chat, NEWS_SECONDS);
  const announcement = useFresh(table.announcements, NEWS_SECONDS).at(-1);
  const story = useTableStory(snapshot);
  const deadline = table.ballot?.deadline ?? table.deadline;
  const { tournament } = table;
  const idle = tournament && (table.phase === "lobby" || table.phase === "waiting");
  return html`
    <main class=${classes("tv", tournament && "in-tournament")} data-phase=${table.phase} data-version=${snapshot.version}>
      <header>
        <h1>${table.game?.name ?? table.settings.title}</h1>
        ${table.game && html`<span class="muted">${table.last_hand ? "Last hand" : `Hand ${table.hand}`}</span>`}
        <b>${wildLine(view)}</b>
        ${table.settings.live_odds && html`<span class="tag">Odds are on</span>`}
        <span class="grow"><${Prose} text=${announcement?.text ?? ""} /></span>
        ${deadline !== null && html`<${Countdown} deadline=${deadline} snapshot=${snapshot} within=${180}
          label=${table.ballot ? "The vote ends in" : COUNTDOWNS[table.phase]} />`}
      </header>
      ${tournament && html`<${Tournament} snapshot=${snapshot} tournament=${tournament} whole=${idle} online=${online} />`}
      ${!idle && html`
        <${Felt} view=${view} currency=${table.unit} sitters=${sittersOf(snapshot, chat)} viewer=${null}
          spotlight=${story.spotlight}>
          <${Notice} table=${table} />
        <//>
      `}
      <p class="tv-status" role="status">${online ? html`<${Prose} text=${status} />` : html`<${Reconnecting} />`}</p>
      <aside class="paper" hidden=${idle} tabindex="0" aria-label="About the hand">
        ${
          showdown
            ? html`<${Showdown} explanation=${showdown} currency=${table.unit} story=${story} />`
            : html`<${Beside} snapshot=${snapshot} online=${online} />`
        }
      </aside>
      <footer><${Wordmark} /></footer>
    </main>
  `;
}

/** @param {{snapshot: Snapshot, online: boolean}} props */
function Beside({ snapshot: { table, lines }, online }) {
  const { data: card } = useApi(table.phase === "reading" ? "/api/table/card" : null, `${table.game?.rules} ${online}`);
  if (card) return html`<${RulesCard} card=${card} />`;
  const { tournament } = table;
  const standings = [...table.seats].sort((a, b) => (tournament ? b.chips - a.chips : b.net - a.net));
  return html`
    <div class="tv-notes">
      ${table.game && html`<p class="about">${table.game.about}</p>`}
      ${
        lines.length > 0
          ? html`<section><h2 class="eyebrow">Just now</h2>${lines.map((line) =>
            html`<p><${Prose} text=${line} /></p>`)}</section>`
          : html`
            <section>
              <h2 class="eyebrow">${tournament ? "Chips" : "Tonight"}</h2>
              ${standings.map(({ name, net, chips }) =>
                html`<p class="standing"><b>${name}</b>${tournament
                  ? html`<${Chips} cents=${chips} currency=${table.unit} />`
                  : html`<${Net} cents=${net} currency=${table.currency} />`}</p>`)}
              ${standings.length === 0 && html`<p>Scan the code on the host's screen to sit down.</p>`}
            </section>
          `
      }
    </div>
  `;
}

window.addEventListener("hashchange", () => location.reload());
listenForFirstTouch();
keepScreenOn();
mount(
  linkedTable
    ? html`<${App} table=${linkedTable} />`
    : html`<${Doorway} refusal="Type the table's code, and choose “Show on this TV”." />`,
);
