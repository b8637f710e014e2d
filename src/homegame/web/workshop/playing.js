/** The ways to play a finished draft: against bots, proposed to the table, or saved by the host. */

import { api, messageOf, newRequestId } from "../shared/api.js";
import { credentials } from "../shared/credentials.js";
import { Icon } from "../shared/icons.js";
import { Confirm, Sheet } from "../shared/sheet.js";
import { html, useState } from "../shared/ui.js";
import { useTrial } from "./playtest.js";
/** @import { GameReview as Review } from "../generated/wire.js" */
/** @import { Children } from "../shared/ui.js" */

const PRACTICE_PLAYERS = 4;

/** @param {{review: Review, setting: import("../generated/wire.js").WorkshopSetting, onSaved: () => void, onClose: () => void}} props */
export function PlaySheet({ review, setting, onSaved, onClose }) {
  return html`
    <${Sheet} title="Play it" onClose=${onClose}>
      <div class="stack">
        <${Practice} review=${review} />
        ${(setting.table || !setting.owner) && html`<${Proposal} review=${review} table=${setting.table} />`}
        ${setting.owner && html`<${Saving} review=${review} onSaved=${onSaved} />`}
      </div>
    <//>
  `;
}

/**
 * One request at a time, and what came of it.
 * @param {() => Promise<Children>} request Gives the news of its success.
 */
function useAttempt(request) {
  const [{ busy, news, error }, setOutcome] = useState({
    busy: false,
    news: /** @type {Children} */ (null),
    error: "",
  });
  const attempt = () => {
    if (busy) return;
    setOutcome({ busy: true, news: null, error: "" });
    request().then(
      (told) => setOutcome({ busy: false, news: told, error: "" }),
      (refusal) => setOutcome({ busy: false, news: null, error: messageOf(refusal) }),
    );
  };
  const outcome = html`
    ${error && html`<p class="notice error" role="alert">${error}</p>`}
    <div role="status" class=${news ? "notice success" : "visually-hidden"}>${news}</div>
  `;
  return { attempt, outcome, done: Boolean(news) };
}

/** @param {{icon: import("../shared/icons.js").IconName, title: string, children: Children}} props */
function Way({ icon, title, children }) {
  return html`<section class="way">
    <h3><${Icon} name=${icon} />${title}</h3>
    ${children}
  </section>`;
}

/** @param {{review: Review}} props */
function Practice({ review }) {
  const [trial, controls] = useTrial(review, PRACTICE_PLAYERS);
  const { attempt, outcome } = useAttempt(async () => {
    location.assign((await api("/api/workshop/practice", { body: trial })).url);
    return null;
  });
  return html`
    <${Way} icon="bot" title="By yourself">
      <div>${controls}</div>
      ${outcome}<button type="button" class="button" onClick=${attempt}>Try it against bots</button>
    <//>
  `;
}

/** @param {{review: Review, table: string | null}} props */
function Proposal({ review: { text }, table }) {
  const [id] = useState(newRequestId);
  const { attempt, outcome, done } = useAttempt(async () => {
    await api("/api/workshop/proposals", { body: { id, text } });
    return html`<p>Proposed. Once the host accepts it, any dealer can call it.</p>
      <a href="/table#t=${credentials().table}">Back to the table</a>`;
  });
  return html`
    <${Way} icon="people" title="With your friends">
      ${
        table
          ? html`
              <p class="muted">It goes to the host of ${table}, who reads the rules card and decides.</p>
              ${outcome}${!done && html`<button type="button" class="button primary" onClick=${attempt}>Propose it to the table</button>`}
            `
          : html`<p class="muted">
              <a href="/">Sit down at a table</a> and come back to propose it. Your draft will be here.
            </p>`
      }
    <//>
  `;
}

/** @param {{review: Review, onSaved: () => void}} props */
function Saving({ review: { text, namesake }, onSaved }) {
  const [asking, setAsking] = useState(false);
  const replacing = namesake?.version ?? null;
  const { attempt, outcome, done } = useAttempt(async () => {
    const { id } = await api("/api/workshop/games", { body: { text, replacing } }).finally(onSaved);
    return html`<p>Saved. Any dealer can call it.</p>
      <a href="/rules/${encodeURIComponent(id)}">See its page</a>`;
  });
  return html`
    <${Way} icon="crown" title="As the host">
      <p class="muted">Keep it on this server, for tonight and every night after.</p>
      ${outcome}
      ${!done && html`<button type="button" class="button" onClick=${replacing ? () => setAsking(true) : attempt}>${replacing ? "Replace the saved game" : "Add it to our games"}</button>`}
      ${
        asking &&
        html`
          <${Confirm}
            title="Replace ${namesake?.name}?"
            yes="Replace"
            onYes=${attempt}
            onClose=${() => setAsking(false)}
          >
            This version is dealt from now on. The old file is kept in the data folder, under games/previous.
          <//>
        `
      }
    <//>
  `;
}
