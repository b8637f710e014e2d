/** The dealer finds a game, sets its options and calls it. */

import { useApi } from "../../shared/api.js";
import { Pending, Switch } from "../../shared/controls.js";
import { Icon } from "../../shared/icons.js";
import { formatMoney, parseMoney } from "../../shared/money.js";
import { OptionsForm } from "../../shared/options.js";
import { RulesCard } from "../../shared/rules-card.js";
import { Confirm, Sheet } from "../../shared/sheet.js";
import { html, typed, useEffect, useRef, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { crowding, dealable } from "../sitters.js";
import { isHugeAnte } from "../slips.js";
import { GameList } from "./game-list.js";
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
      ${data ? html`<${GameList} picker=${data} text=${text} onChoose=${setChosen} />` : html`<${Pending}
        error=${error} />`}
    <//>
  `;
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
  const crowded = crowding(data?.seats ?? game.seats, table);
  // A tournament's level sets every price.
  const offered = game.options.filter(({ kind }) => kind !== "amount" || !table.tournament);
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
  const footer = html`<button type="button" class="button primary" disabled=${Boolean(crowded && table.tournament)}
    onClick=${callOrAsk}>Call ${game.name}</button>`;
  return html`
    <${Sheet} title=${game.name} onClose=${onClose} onBack=${onBack} footer=${footer} tall>
      <div class="stack">
        <${Switch} label="For a whole orbit" hint="Everyone deals it once" checked=${orbit} onChange=${setOrbit} />
        ${crowded && html`<p class="notice" role="status">${crowded}</p>`}
        ${crowded && !options.more_seats && game.options.some(({ name, default: usual }) => name === "more_seats" && !usual) &&
          html`<button type="button" class="button"
            onClick=${() => setOptions({ ...options, more_seats: true })}>Add seats, as far as the deck allows</button>`}
        ${
          offered.length > 0 &&
          html`
          <details class="dealers-options">
            <summary>Dealer's options${changed > 0 && ` (${changed} changed)`}</summary>
            <${OptionsForm} options=${offered} values=${options} currency=${table.currency} onChange=${setOptions} />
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
