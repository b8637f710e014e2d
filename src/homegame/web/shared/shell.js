/** The frame of every page but the table and the TV: the wordmark, the way to the other pages, a heading. */

import { Icon } from "./icons.js";
import { classes, html, useEffect } from "./ui.js";

/** @type {{href: string, name: string, icon: import("./icons.js").IconName, about: string}[]} */
export const PAGES = [
  { href: "/rules", name: "Rules", icon: "book", about: "Every game, and how to deal it" },
  { href: "/referee", name: "Referee", icon: "scales", about: "Settle a hand played with real cards" },
  { href: "/workshop", name: "Workshop", icon: "pencil", about: "Invent a game and try it out" },
  { href: "/nights", name: "Nights", icon: "chart", about: "Past nights and the standings" },
];

/** @type {Record<string, string>} Pages that are reached from one of the above. */
const UNDER = { "/ledger": "/referee", "/clock": "/referee", "/house": "/workshop" };

export function Wordmark() {
  return html`<a class="wordmark" href="/"><img src="/static/shared/icon.svg" alt="" /><span>homegame</span></a>`;
}

/**
 * @param {object} props
 * @param {string} props.title The page's heading, and its name in the browser's tab.
 * @param {string} [props.lead] A line under the heading.
 * @param {boolean} [props.wide] Room for two columns on a large screen.
 * @param {import("./ui.js").Children} props.children
 */
export function Page({ title, lead, wide = false, children }) {
  useEffect(() => {
    document.title = `${title} · homegame`;
  }, [title]);
  const path = `/${location.pathname.split("/")[1]}`;
  const section = UNDER[path] ?? path;
  return html`
    <header class="masthead">
      <${Wordmark} />
      <nav aria-label="Pages">
        ${PAGES.map(
          ({ href, name, icon }) => html`
            <a href=${href} aria-current=${section === href ? "page" : undefined}>
              <${Icon} name=${icon} />${name}
            </a>
          `,
        )}
      </nav>
    </header>
    <main class=${classes("page", wide && "wide")}>
      <div class="page-head">
        <h1>${title}</h1>
        ${lead && html`<p class="muted">${lead}</p>`}
      </div>
      ${children}
    </main>
  `;
}
