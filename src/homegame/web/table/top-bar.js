/** The menu, the game's name (which opens its rules) and the chat. */

import { Icon, IconButton } from "../shared/icons.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { useTable } from "./context.js";
import { Countdown } from "./time.js";
import { wildLine } from "./wild-line.js";

const CLOCK_SHOWS_FROM_SECONDS = 180;

/** @param {{chatOpen: boolean}} props */
export function TopBar({ chatOpen }) {
  const context = useTable();
  const { table, view, you, open } = context;
  const latest = table.chat.at(-1)?.number ?? 0;
  const [read, setRead] = useState(latest);
  useEffect(() => {
    if (chatOpen) setRead(latest);
  }, [chatOpen, latest]);
  const unread = table.chat.filter(({ number, name }) => number > read && name !== you.name).length;
  const wild = wildLine(view);
  const facts = html`
    <small>
      <span>${table.phase === "lobby" ? table.house : table.last_hand ? "Last hand" : `Hand ${table.hand}`}</span>
      ${wild && html`<b>${wild}</b>`}
      ${table.settings.live_odds && html`<span>Odds are on</span>`}
      ${
        table.phase === "playing" &&
        table.deadline !== null &&
        !table.ballot &&
        html`<${Countdown} deadline=${table.deadline} snapshot=${context} within=${CLOCK_SHOWS_FROM_SECONDS}
          label="Vote in" />`
      }
    </small>
  `;
  return html`
    <header class="top-bar">
      <${IconButton} icon="menu" label="Menu" onClick=${() => open("menu")} />
      <h1>
        ${
          table.game
            ? html`
              <button type="button" onClick=${() => open("rules")} aria-keyshortcuts="?">
                <span class="title"><span>${table.game.name}</span><span class="tag"><${Icon}
                  name="book" />Rules</span></span>${facts}
              </button>
            `
            : html`<div><span class="title"><span>${table.settings.title}</span></span>${facts}</div>`
        }
      </h1>
      <button type="button" class="icon-button" aria-label=${unread ? `Chat, ${unread} new` : "Chat"}
        onClick=${() => open("chat")}>
        <${Icon} name="chat" />${unread > 0 && html`<i class="unread"></i>`}
      </button>
    </header>
  `;
}
