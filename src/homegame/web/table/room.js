/** The room: a bar along the top, the felt, and under the thumb the player's own hand and choices. */

import { Felt } from "../felt/felt.js";
import { useAlert } from "../shared/alerts.js";
import { toast } from "../shared/toast.js";
import { classes, html, useEffect, useState } from "../shared/ui.js";
import { Banners } from "./banners.js";
import { TableContext, useTable } from "./context.js";
import { Cover } from "./cover.js";
import { Dock } from "./dock/dock.js";
import { useDraft } from "./dock/draft.js";
import { Hand } from "./dock/hand.js";
import { useFresh } from "./news.js";
import { Notice } from "./notice.js";
import { isCovered, speakerOf, wantedOf } from "./shared-phone.js";
import { CalledRules } from "./sheets/rules.js";
import { useShortcuts } from "./shortcuts.js";
import { sittersOf } from "./sitters.js";
import { useTableStory } from "./story.js";
import { Talk } from "./talk.js";
import { TopBar } from "./top-bar.js";
import { Finish, LevelBar } from "./tournament/parts.js";

const BUBBLE_SECONDS = 6;
/** These sheets hold nothing that is half typed, so they give way to the next game's rules. */
const LOOKING_BACK = ["replay", "hands", "review"];

/**
 * @param {object} props
 * @param {string | undefined} props.sheet The name of the sheet that is open.
 * @param {(() => void) | null} props.onJoin For someone who is only watching.
 */
export function Room({ sheet, onJoin }) {
  const phone = useTable();
  const covered = isCovered(phone.you);
  const context = covered ? phone.speakingFor(speakerOf(phone)?.player ?? null) : phone;
  const { table, view, me, preferences, open } = context;
  const { you } = phone;
  const chat = useFresh(table.chat, BUBBLE_SECONDS);
  const sitters = sittersOf(context, chat);
  const mine = sitters.find(({ id }) => id === you.player);
  const draft = useDraft(table.hand, view?.decision ?? null);
  const story = useTableStory(context);
  const awaited = table.phase === "showdown" && me?.ready === false && me.standing === "in";
  const studying = awaited && (story.handled || sheet === "replay");
  useEffect(() => {
    if (studying) void context.tell({ type: "linger", hand: table.hand });
  }, [studying]);
  const [readFor, setReadFor] = useState(0);
  const mustRead = table.phase === "reading" && me?.ready === false && table.lineup.includes(me.player);
  const turn = turnOf(context);
  useAlert(turn, preferences);
  useEffect(() => {
    document.title = `${turn ? "● Your turn · " : ""}${table.settings.title} · homegame`;
  }, [turn, table.settings.title]);
  useShortcuts();
  useEffect(() => {
    if (turn && sheet && (table.ballot || (sheet === "review" && !table.settings.practice))) open(null);
    else if (turn && sheet && sheet !== "deal") toast("It's your turn");
  }, [turn]);
  useEffect(() => {
    if (!mustRead || !sheet || sheet === "rules") return;
    if (LOOKING_BACK.includes(sheet)) open(null);
    else toast(`${table.game?.name} is next. Close this to read its rules.`);
  }, [mustRead]);
  const { tournament } = table;
  const finished = tournament?.board.over;

  return html`
    <div class=${classes("room", finished && "finished")} data-phase=${table.phase} data-hand=${table.hand} data-version=${context.version}>
      <${TopBar} chatOpen=${sheet === "chat"} />
      ${(tournament || table.next_tournament) && !finished && html`<div class="level"><${LevelBar} /></div>`}
      <main>
        <div class="stage">
          ${finished
            ? html`<${Finish} table=${table} tournament=${tournament} online=${context.online} />`
            : html`
              <${Felt} view=${view} currency=${table.unit} sitters=${sitters} viewer=${you.player ?? you.shared[0] ?? you.lent}
                openBelow=${Boolean(mine)} spotlight=${story.spotlight}>
                <${Notice} table=${table} />
              <//>
              ${mine && html`<${Hand} sitter=${mine} draft=${draft} spotlight=${story.spotlight} />`}
            `}
          <${Cover} />
          <${Banners} />
        </div>
        <div class="aside">
          <${Talk} fresh=${chat} />
          <${TableContext.Provider} value=${context}>
            <${Dock} draft=${draft} story=${story} yourTurn=${turn !== null} onJoin=${onJoin} />
          <//>
        </div>
      </main>
      ${mustRead && readFor !== table.hand && !sheet &&
        html`<${TableContext.Provider} value=${context}><${CalledRules} onClose=${() => setReadFor(table.hand)} /><//>`}
    </div>
  `;
}

/**
 * A name for what is wanted of this player now, or null if nothing is.
 * @param {import("./context.js").Table} context
 */
function turnOf({ table, me }) {
  const wanted = me && wantedOf(me, table);
  if (!me || !wanted || wanted === "ready") return null;
  return `${wanted} ${table.hand} ${table.ballot?.number ?? me.turn?.decision ?? table.tournament?.talks?.number}`;
}
