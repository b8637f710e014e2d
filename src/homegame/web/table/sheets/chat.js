/** The chat, the table's announcements, and the latest of the hand. */

import { CHAT_LENGTH } from "../../generated/constants.js";
import { newRequestId } from "../../shared/api.js";
import { Segmented } from "../../shared/controls.js";
import { Prose } from "../../shared/prose.js";
import { Sheet } from "../../shared/sheet.js";
import { html, submitting, typed, useEffect, useRef, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";

const TABS = [
  ["chat", "Chat"],
  ["hand", "This hand"],
  ["news", "Table news"],
];

/** @param {{onClose: () => void}} props */
export function Chat({ onClose }) {
  const { table, you, lines, tell } = useTable();
  const [tab, setTab] = useState("chat");
  const [draft, setDraft] = useState(() => ({ id: newRequestId(), text: "" }));
  const log = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [tab, table.chat.at(-1)?.number]);
  const say = async () => {
    if (await tell({ type: "say", text: draft.text }, draft.id)) setDraft({ id: newRequestId(), text: "" });
  };
  const footer = you.chat_off
    ? html`<p class="notice">${you.chat_off}</p>`
    : html`
        <form class="say" onSubmit=${submitting(say)}>
          <input aria-label="Say something" placeholder="Say something" value=${draft.text} maxlength=${CHAT_LENGTH}
            enterkeyhint="send" autocomplete="off"
            onInput=${(/** @type {Event} */ event) => setDraft({ ...draft, text: typed(event) })} />
          <button class="button primary" disabled=${!draft.text.trim()}>Send</button>
        </form>
      `;
  const told = tab === "hand" ? lines : table.announcements.map(({ text }) => text);
  const entries =
    tab === "chat"
      ? table.chat.map(
          ({ number, name, text }) =>
            html`<p key=${number} class=${name === you.name ? "message own" : "message"}><b>${name}</b> ${text}</p>`,
        )
      : told.map((text) => html`<p><${Prose} text=${text} /></p>`);
  return html`
    <${Sheet} title="Table talk" onClose=${onClose} footer=${footer}>
      <${Segmented} label="Show" options=${TABS} value=${tab} onChange=${setTab} />
      <div class="messages" key=${tab} role="log" aria-label="Messages" tabindex="0" ref=${log}>
        ${entries.length > 0 ? entries : html`<p class="muted">Nothing yet.</p>`}
      </div>
    <//>
  `;
}
