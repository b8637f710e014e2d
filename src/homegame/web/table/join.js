/** The way in: a greeting for a phone that is known, the regulars or a new name for any other, and a seat. */

import { Avatar } from "../felt/seat.js";
import { apartFrom, NameField, Pick } from "../nights/names.js";
import { messageOf, Refusal } from "../shared/api.js";
import { CardRow } from "../shared/card.js";
import { Wordmark } from "../shared/shell.js";
import { recall } from "../shared/storage.js";
import { html, submitting, useState } from "../shared/ui.js";
import { useTable } from "./context.js";
import { Reconnecting } from "./doorway.js";
import { rememberSitting, useGreeting } from "./greeting.js";
import { Invitation } from "./invitation.js";
import { SeatRequest } from "./seat-request.js";
import { admission } from "./tournament/entrants.js";

/** @param {{send: (command: import("../generated/wire.js").Command) => Promise<void>, onWatch: () => void}} props */
export function Join({ send, onWatch }) {
  const { table, you, money, online } = useTable();
  const greeting = useGreeting(!table.settings.practice);
  const [said, say] = useState(/** @type {{name: string, picked: boolean} | null} */ (null));
  const [problem, setProblem] = useState({ text: "", taken: false });
  const request = you.requests.find(({ own }) => own);
  const removed = you.standing === "removed";
  const known = removed || you.notice ? null : greeting?.name;
  const { name, picked } = said ?? { name: known ?? you.name ?? recall("name", ""), picked: Boolean(known) };
  const here = table.seats.filter(({ connected }) => connected).map((seat) => seat.name);
  const regulars = removed || request ? [] : apartFrom(greeting?.regulars ?? [], here);
  const ask = (/** @type {"sit" | "ask_for_seat"} */ type) =>
    send({ type, name }).then(
      () => {
        rememberSitting(table.night, name.trim());
        setProblem({ text: "", taken: false });
      },
      (error) => setProblem({ text: messageOf(error), taken: error instanceof Refusal && error.code === "name-taken" }),
    );
  const rename = (/** @type {string} */ to, fromList = false) => {
    say({ name: to, picked: fromList });
    setProblem({ text: "", taken: false });
  };
  const price = table.tournament ? admission(table.tournament, table.currency) : `You start with ${money(table.settings.buy_in)} in chips.`;
  const stakes = table.settings.practice ? "Practice: nobody owes anything." : price;
  return html`
    <main class="join">
      <div class="banners" aria-live="polite"><${SeatRequest} /></div>
      <header>
        <${Wordmark} />
        ${(picked || regulars.length === 0) &&
          html`<div class="flourish" aria-hidden="true"><${CardRow} cards=${["Ac", "Kd", "Qs", "Jh", "Ts"]} /></div>`}
        <h1>${table.settings.title}</h1>
        <${Company} seats=${table.seats} />
      </header>
      <form class="panel paper stack" hidden=${!greeting} onSubmit=${submitting(() => ask(removed ? "ask_for_seat" : "sit"))}>
        ${removed && html`<p class="notice">The host has taken you off the table.</p>`}
        ${you.notice && html`<p class="notice" role="alert">${you.notice}</p>`}
        ${
          picked
            ? html`
              <h2 class="greeting">Welcome back, ${name}</h2>
              <button type="button" class="button small quiet" onClick=${() => rename("")}>I'm not ${name}</button>
            `
            : html`
              <${Pick} label="Played here before?" regulars=${regulars}
                onPick=${(/** @type {{name: string}} */ regular) => rename(regular.name, true)} />
              <${NameField} label=${regulars.length > 0 ? "New here? Your name" : "Your name"} value=${name} onChange=${rename} />
            `
        }
        ${problem.text && html`<p class="notice error" role="alert">${problem.text}</p>`}
        ${problem.taken &&
          html`<button type="button" class="button"
            onClick=${() => ask("ask_for_seat")}>That's me, on a new phone</button>`}
        ${
          request
            ? html`<p class="notice" role="status">Waiting for ${request.present ? "your old phone or " : ""}the host to give you ${request.name}'s seat. Your number is <b>${request.number}</b>.</p>`
            : html`<button class="button primary">${removed ? "Ask to come back" : "Sit down"}</button>`
        }
        <small class="muted" role="status">${online ? stakes : html`<${Reconnecting} />`}</small>
      </form>
      <button type="button" class="button quiet"
        onClick=${onWatch}>${you.host ? "Host without playing" : "Just watch"}</button>
      ${you.host && html`<section class="panel" aria-label="Invite your friends"><${Invitation} /></section>`}
    </main>
  `;
}

/** @param {{seats: readonly import("../generated/wire.js").Seat[]}} props */
function Company({ seats }) {
  if (seats.length === 0) return html`<p class="muted">You are the first one here.</p>`;
  const names = new Intl.ListFormat("en-GB").format(seats.map(({ name }) => name));
  return html`
    <div class="company">${seats.map(({ player, name, bot }) =>
      html`<${Avatar} id=${player} name=${name} bot=${bot !== null} />`)}</div>
    <p class="muted">${names} ${seats.length === 1 ? "is" : "are"} at the table.</p>
  `;
}
