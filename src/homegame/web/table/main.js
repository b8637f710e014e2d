/** The table's page: the way in, then the room, then the night's result. */

import { keepScreenOn, listenForFirstTouch } from "../shared/alerts.js";
import { messageOf } from "../shared/api.js";
import { keepTable, linkedTable } from "../shared/credentials.js";
import { settleIn } from "../shared/lodging.js";
import { formatMoney } from "../shared/money.js";
import { onDemand } from "../shared/on-demand.js";
import { recall } from "../shared/storage.js";
import { toast } from "../shared/toast.js";
import { html, mount, useEffect, useState } from "../shared/ui.js";
import { useConnection } from "./connection.js";
import { TableContext } from "./context.js";
import { useCover } from "./cover.js";
import { Doorway } from "./doorway.js";
import { Join } from "./join.js";
import { usePreferences } from "./preferences.js";
import { Room } from "./room.js";
import { useRunout } from "./runout.js";
import { requestToAnswer } from "./seat-request.js";
import { sendersOf, sharers } from "./shared-phone.js";
import { fetchTournament } from "./tournament/parts.js";

const SLOW_ANSWER_MS = 2000;
/** These sheets hold no cards, so they keep what was typed. Any other starts afresh when a seat is covered. */
const TYPED_IN = ["chat", "rebuy", "setUp", "share"];

const Ended = onDemand(async () => (await import("./ended.js")).Ended);
const NamedSheet = onDemand(async () => (await import("./sheets/sheets.js")).NamedSheet, {
  styles: ["table/sheets/sheets.css"],
  sheet: "One moment",
});

/** @param {{table: string}} props */
function App({ table }) {
  const [{ snapshot: sent, refusal, ...link }, send] = useConnection(table);
  const latest = useCover(sent, link);
  const [snapshot, skipBeat] = useRunout(latest);
  const [preferences, prefer] = usePreferences();
  const [sheet, setSheet] = useState(/** @type {{name: string, subject?: number, player: number | null} | null} */ (null));
  const [watching, setWatching] = useState(false);
  const forReal = snapshot?.table.settings.practice === false && snapshot.you.role !== "tv";
  useEffect(() => {
    if (forReal) keepTable(table);
  }, [forReal]);
  useEffect(() => {
    if (snapshot?.you.notice) setWatching(false);
  }, [snapshot?.you.notice]);
  useEffect(() => {
    if (snapshot) for (const part of [NamedSheet, Ended]) part.fetchWhenIdle();
  }, [Boolean(snapshot)]);
  const competing = Boolean(snapshot?.table.tournament ?? snapshot?.table.next_tournament);
  useEffect(() => {
    if (competing) fetchTournament();
  }, [competing]);
  const request = snapshot && requestToAnswer(snapshot.you);
  useEffect(() => {
    if (request && sheet && sheet.name !== "share") toast(`A phone asks for ${request.name}'s seat. Close this to answer.`);
  }, [request?.number]);
  if (refusal || !snapshot) return html`<${Doorway} refusal=${refusal} />`;

  /** @type {import("./context.js").Table["speakingFor"]} */
  const speakingFor = (wanted) => {
    const named = sharers(snapshot).find(({ player }) => player === wanted);
    const you = { ...snapshot.you, ...(named && { player: named.player, name: named.name, standing: named.standing }) };
    return {
      ...snapshot,
      ...link,
      you,
      runningOut: snapshot !== latest,
      odds: snapshot === sent ? link.odds : null,
      me: snapshot.table.seats.find(({ player }) => player === you.player),
      tell: (command, id) => {
        const answers = sendersOf(command, you.player, snapshot).map((player) => send(command, id, player));
        return outcomeOf(Promise.all(answers), link.online);
      },
      speakingFor,
      money: (cents) => formatMoney(cents, snapshot.table.currency),
      chips: (amount) => formatMoney(amount, snapshot.table.unit),
      open: (name, subject) => setSheet(name ? { name, subject, player: you.player } : null),
      skipBeat,
      preferences,
      prefer,
    };
  };
  const { player, standing, shared, lent } = snapshot.you;
  const outside = shared.length === 0 && lent === null && (player === null || standing === "removed");
  const sheetKey = sheet && (TYPED_IN.includes(sheet.name) ? sheet.name : `${sheet.name} ${player}`);
  let page = html`<${Room} sheet=${sheet?.name} onJoin=${outside ? () => setWatching(false) : null} />`;
  if (snapshot.table.phase === "ended") page = html`<${Ended} />`;
  else if (outside && !watching) page = html`<${Join} send=${send} onWatch=${() => setWatching(true)} />`;
  return html`
    <${TableContext.Provider} value=${speakingFor(null)}>${page}<//>
    ${
      sheet &&
      html`
      <${TableContext.Provider} value=${speakingFor(sheet.player)}>
        <${NamedSheet} key=${sheetKey} name=${sheet.name} subject=${sheet.subject} onClose=${() => setSheet(null)} />
      <//>
    `
    }
  `;
}

/**
 * Whether a command was taken. The player is told of a refusal, and of a wait.
 * @param {Promise<unknown>} answer
 * @param {boolean} online
 */
async function outcomeOf(answer, online) {
  const reassure = () => toast("The table has not got that yet. It is sent when you are back, and counts once.");
  const slow = setTimeout(reassure, online ? SLOW_ANSWER_MS : 0);
  try {
    await answer;
    return true;
  } catch (refusal) {
    toast(messageOf(refusal), "error");
    return false;
  } finally {
    clearTimeout(slow);
  }
}

const table = linkedTable ?? recall("table", "");
window.addEventListener("hashchange", () => location.reload());
listenForFirstTouch();
keepScreenOn();
const CLIPPED = "Part of the link is missing. Scan the code again, or ask the host for it.";
void settleIn(() => mount(table ? html`<${App} table=${table} />` : html`<${Doorway} refusal=${CLIPPED} />`));
