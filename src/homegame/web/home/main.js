/** The home page: back to your table, join one by its code, start one, or go to the other pages. */

import { TITLE_LENGTH } from "../generated/constants.js";
import { api, messageOf } from "../shared/api.js";
import { CardRow } from "../shared/card.js";
import { Icon } from "../shared/icons.js";
import { settleIn } from "../shared/lodging.js";
import { OpenTables, tablePage, useTonight } from "../shared/open-tables.js";
import { PAGES } from "../shared/shell.js";
import { html, mount, submitting, typed, useState } from "../shared/ui.js";
/** @import { Links } from "../generated/wire.js" */

function Home() {
  const { tonight, error } = useTonight();
  const tables = tonight?.tables ?? [];
  return html`
    <main class="home">
      <header>
        <div class="flourish" aria-hidden="true"><${CardRow} cards=${["Ac", "Kd", "Qs", "Jh", "Ts"]} /></div>
        <h1>homegame</h1>
        <p class="muted">Dealer's choice, on everyone's phone.</p>
      </header>
      <div class="stack">
        ${error && html`<p class="notice error" role="alert">${error}</p>`}
        <${OpenTables} tables=${tables} />
        ${tonight?.member && tables.length === 0 && html`<a class="button" href="/club">No table is open. See last time</a>`}
        <${JoinByCode} main=${tables.length === 0} />
        ${tonight?.owner && html`<${NewTable} usual=${tonight.title} />`}
        ${tonight?.link && html`<a class="button quiet" href="/card"><${Icon} name="print" />The weekly link and card</a>`}
      </div>
      <nav aria-label="Pages">
        ${PAGES.map(({ href, name, icon, about }) =>
          html`<a class="panel" href=${href}><${Icon} name=${icon} /><b>${name}</b> <small>${about}</small></a>`)}
      </nav>
    </main>
  `;
}

/** @param {{main: boolean}} props */
function JoinByCode({ main }) {
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState("");
  const enter = (/** @type {"join" | "tv"} */ way) => () =>
    api("/api/join", { body: { code } }).then(
      (/** @type {Links} */ links) => location.assign(links[way].slice(new URL(links[way]).origin.length)),
      (error) => setProblem(messageOf(error)),
    );
  return html`
    <form class="panel paper stack" onSubmit=${submitting(enter("join"))}>
      <label class="field">
        The table's code
        <input class="code-field" value=${code}
          onInput=${(/** @type {Event} */ event) => setCode(typed(event))} required maxlength="12"
          placeholder="Six letters" autocapitalize="characters" autocomplete="off" autocorrect="off" spellcheck=${false} enterkeyhint="go" />
      </label>
      ${problem && html`<p class="notice error" role="alert">${problem}</p>`}
      <div class="row">
        <button class=${main ? "button primary grow" : "button grow"}>Join</button>
        <button type="button" class="button" onClick=${enter("tv")}><${Icon}
          name="tv" />Show on this TV</button>
      </div>
    </form>
  `;
}

/** @param {{usual: string}} props */
function NewTable({ usual }) {
  const [name, setName] = useState("");
  const [state, setState] = useState({ opening: false, problem: "" });
  const open = () => {
    setState({ opening: true, problem: "" });
    api("/api/tables", { body: { name } }).then(
      (links) => {
        setState({ opening: false, problem: "" });
        location.assign(tablePage(links));
      },
      (error) => setState({ opening: false, problem: messageOf(error) }),
    );
  };
  return html`
    <form class="panel stack" onSubmit=${submitting(open)}>
      <label class="field">
        A new table's name
        <input value=${name} onInput=${(/** @type {Event} */ event) => setName(typed(event))} maxlength=${TITLE_LENGTH}
          placeholder=${usual} />
      </label>
      ${state.problem && html`<p class="notice error" role="alert">${state.problem}</p>`}
      <button class="button" disabled=${state.opening}><${Icon} name="plus" />Start a table</button>
    </form>
  `;
}

void settleIn(() => mount(html`<${Home} />`));
