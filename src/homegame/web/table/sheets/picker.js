/** The dealer finds a game, sets its options and calls it. */

import { useApi } from "../../shared/api.js";
import { Pending, Switch } from "../../shared/controls.js";
import { Icon } from "../../shared/icons.js";
import { formatMoney, parseMoney } from "../../shared/money.js";
import { OptionsForm } from "../../shared/options.js";
import { RulesCard } from "../../shared/rules-card.js";
import { searchGames } from "../../shared/search.js";
import { Confirm, Sheet } from "../../shared/sheet.js";
import { html, typed, useEffect, useRef, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { crowding, dealable } from "../sitters.js";
import { isHugeAnte } from "../slips.js";
/** @import { Listing, OptionValue } from "../../generated/wire.js" */

/** @param {{onClose: () => void}} props */
export function Picker({ onClose }) {
  const { table, you, online, tell } = useTable();
  const players = dealable(table).length;
  const { data, error } = useApi("/api/table/games", `${players} ${online} ${table.announcements.at(-1)?.number}`);
  const [text, setText] = useState("");
  const [chosen, setChosen] = useState(/** @type {Listing | null} */ (null));
  const calling = table.phase === "calling" && table.dealer === you.player;
  useEffect(() => {
    if (!calling) onClose();
  }, [calling]);
  if (chosen) return html`<${Terms} game=${chosen} onBack=${() => setChosen(null)} onClose=${onClose} />`;

  const footer = html`<button type="button" class="button" onClick=${() => tell({ type: "call", hand: table.hand })}>
    <${Icon} name="dice" />Surprise me</button>`;
  return html`
    <${Sheet} title="Call a game" onClose=${onClose} footer=${footer} tall>
      <label class="search">
        <${Icon} name="search" />
        <input type="search" aria-label="Search the games" placeholder="A name, or “wild”, “draw”…" value=${text}
          onInput=${(/** @type {Event} */ event) => setText(typed(event))} />
      </label>
      ${data ? html`<${Games} picker=${data} text=${text.trim()} onChoose=${setChosen} />` : html`<${Pending}
        error=${error} />`}
    <//>
  `;
}

/** @param {{picker: import("../../generated/wire.js").Picker, text: string, onChoose: (game: Listing) => void}} props */
function Games({ picker: { games, recent }, text, onChoose }) {
  const { table } = useTable();
  const callable = games.filter(({ refusal }) => !refusal);
  const families = [...new Set(callable.map(({ family }) => family))];
  /** @type {[string, Listing[]][]} */
  const groups = text
    ? [["Found", searchGames(games, text)]]
    : [
        ["Played tonight", recent.flatMap((id) => callable.filter((game) => game.id === id))],
        ...families.map(
          (name) => /** @type {[string, Listing[]]} */ ([name, callable.filter(({ family }) => family === name)]),
        ),
        ["Not at this table", games.filter(({ refusal }) => refusal)],
      ];
  const filled = groups.filter(([, listed]) => listed.length > 0);
  if (filled.length === 0) return html`<${NoMatch} text=${text} />`;
  return filled.map(
    ([title, listed]) => html`
      <section class="games" key=${title}>
        <h3 class="eyebrow">${title}</h3>
        ${listed.map((game) =>
          game.refusal
            ? html`<p class="item" data-game=${game.id}><span class="muted"><b>${game.name}</b> <small
              class="loss">${game.refusal}</small></span></p>`
            : html`
                <button type="button" class="item" data-game=${game.id} onClick=${() => onChoose(game)}>
                  <span class="grow"><b>${game.name}</b> <small>${game.about} <b>${crowding(game.seats, table)}</b></small></span><${Icon} name="next" />
                </button>
              `,
        )}
      </section>
    `,
  );
}

/**
 * The server knows more than the list: that a game which is not on it is banned, or what a misspelling meant.
 * @param {{text: string}} props
 */
function NoMatch({ text }) {
  const { error } = useApi(/^[^./\\]+$/.test(text) ? `/api/games/${encodeURIComponent(text)}/card` : null);
  return html`<p class="loading" role="status">${error || `No game matches “${text}”.`}</p>`;
}

/** @param {{game: Listing, onBack: () => void, onClose: () => void}} props */
function Terms({ game, onBack, onClose }) {
  const { table, tell } = useTable();
  const [options, setOptions] = useState(
    /** @type {Record<string, OptionValue>} */ ({}),
  );
  const { data, error } = useApi(
    `/api/games/${encodeURIComponent(game.id)}/card?options=${encodeURIComponent(JSON.stringify(options))}`,
  );
  const card = useRef(null);
  card.current = data ?? card.current;
  const changed = Object.keys(options).length;
  const [orbit, setOrbit] = useState(false);
  const call = () => {
    void tell({ type: "call", hand: table.hand, game: game.id, options, orbit });
    // The dealer has the rules in front of him already. If the call is refused, this does nothing.
    void tell({ type: "ready", hand: table.hand });
  };
  const [asking, setAsking] = useState(false);
  const ante = (typeof options.ante === "string" && parseMoney(options.ante, table.currency)) || 0;
  const callOrAsk = () => (isHugeAnte(ante, table.settings.buy_in) ? setAsking(true) : call());
  const footer = html`<button type="button" class="button primary" onClick=${callOrAsk}>Call ${game.name}</button>`;
  return html`
    <${Sheet} title=${game.name} onClose=${onClose} onBack=${onBack} footer=${footer} tall>
      <div class="stack">
        <${Switch} label="For a whole orbit" hint="Everyone deals it once" checked=${orbit} onChange=${setOrbit} />
        ${
          game.options.length > 0 &&
          html`
          <details class="dealers-options">
            <summary>Dealer's options${changed > 0 && ` (${changed} changed)`}</summary>
            <${OptionsForm} options=${game.options} values=${options} currency=${table.currency} onChange=${setOptions} />
          </details>
        `
        }
        ${card.current && !error ? html`<${RulesCard} card=${card.current} />` : html`<${Pending} error=${error} />`}
      </div>
    <//>
    ${asking && html`<${Confirm} title="An ante of ${formatMoney(ante, table.currency)}?" yes="Call it" onYes=${call}
      onClose=${() => setAsking(false)}>Every player pays that before the deal.<//>`}
  `;
}
