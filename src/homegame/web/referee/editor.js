/** One hand of a chosen game, being tapped in. */

import { gameUrl } from "../kitchen/games.js";
import { useApi } from "../shared/api.js";
import { Pending, Switch } from "../shared/controls.js";
import { Icon, IconButton } from "../shared/icons.js";
import { OptionsForm } from "../shared/options.js";
import { RulesCard } from "../shared/rules-card.js";
import { Confirm, Sheet } from "../shared/sheet.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../shared/ui.js";
import { counted } from "../shared/words.js";
import { Answer, useFinished } from "./answer.js";
import { Dock } from "./dock.js";
import { edited, fitted, holders, nextSpot, undeclared } from "./hand.js";
import { Hands } from "./hands.js";
import { Pot } from "./pot.js";
import { RangeSheet } from "./range.js";
/** @import { CatalogueGame as Game, GameOption } from "../generated/wire.js" */
/** @import { Hand, Spot } from "./hand.js" */

/**
 * @typedef {object} Props
 * @property {Hand} given
 * @property {boolean} show Whether the answer is open.
 * @property {(change: {hand?: Hand, show?: boolean}) => void} update
 * @property {() => void} clear
 */

/** @param {Props} props */
export function Editor(props) {
  const { given, update } = props;
  const { data, error } = useApi(gameUrl(given.game, given.options));
  // While changed options are being looked up, the game as it was stays on the screen.
  const game = useRef(/** @type {Game | null} */ (null));
  game.current = data ?? game.current;
  if (game.current) return html`<${Loaded} ...${props} game=${game.current} error=${error} />`;
  return html`
    <${Pending} error=${error} />
    ${error && html`<button type="button" class="button" onClick=${() => update({ hand: { ...given, game: "" } })}>Choose a game</button>`}
  `;
}

/** @param {Props & {game: Game, error: string}} props */
function Loaded({ given, show, update, clear, game: { card, form, currency, showdown_options: options }, error }) {
  const hand = fitted(given, form);
  const [cursor, moveTo] = useState(() => (show ? null : nextSpot(hand, form, null)));
  const finished = useFinished(hand, form);
  const [sheet, setSheet] = useState("");
  const [ranging, setRanging] = useState(/** @type {number | null} */ (null));
  const title = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!show) title.current?.focus();
  }, []);
  useEffect(() => {
    document.querySelector(".cursor")?.scrollIntoView({ block: "nearest" });
  }, [cursor]);
  useLayoutEffect(() => moveTo((old) => old && nextSpot(hand, form, null)), [form, hand.shared, hand.players.filter(({ range }) => range).length]);

  const change = (/** @type {Hand} */ next, /** @type {Spot | undefined} */ after = undefined) => {
    update({ hand: edited(given, hand, next) });
    if (after) moveTo(nextSpot(next, form, after));
  };
  const editing = { hand, form, cursor, moveTo, change, editRange: setRanging };
  const setAside = holders(given).size - holders(hand).size;
  const closeAnswer = () => {
    const [seat] = undeclared(hand, form);
    if (seat !== undefined) moveTo({ seat, part: "coins", index: 0 });
    update({ show: false });
  };
  const close = () => setSheet("");
  // A phone's own keyboard is about to need the deck's room.
  const makeRoom = (/** @type {Event} */ { target }) => {
    if (target instanceof HTMLInputElement && target.type === "text" && matchMedia("(pointer: coarse)").matches) moveTo(null);
  };
  const done = html`<button type="button" class="button primary" onClick=${close}>Done</button>`;
  const problem = error && html`<p class="notice error" role="alert">${error}</p>`;
  return html`
    <div class="referee stack" onfocusin=${makeRoom}>
      <div class="game-bar">
        <h2 ref=${title} tabindex="-1">
          <button type="button" title="Change the game" onClick=${() => change({ ...hand, game: "" })}>${card.name}<${Icon} name="down" /></button>
        </h2>
        ${(options.length > 0 || form.shared_last_card) && html`<${IconButton} icon="sliders" label="Options" onClick=${() => setSheet("options")} />`}
        <${IconButton} icon="book" label="Rules of this game" onClick=${() => setSheet("rules")} />
        <${IconButton} icon="trash" label="Clear the hand" onClick=${() => setSheet("clear")} />
      </div>
      <${ChosenOptions} options=${options} hand=${hand} />
      ${setAside > 0 && html`<p class="chosen-options hint">Set aside until you change back: ${counted(setAside, "card")}</p>`}
      ${problem}
      <${Hands} editing=${editing} />
      <${Pot} hand=${hand} currency=${currency} onChange=${change} />
      <${Dock} editing=${editing} finished=${finished} onAsk=${() => update({ show: true })} />
    </div>
    ${sheet === "options" &&
    html`
      <${Sheet} title="Options" onClose=${close} footer=${done}>
        <div class="stack">
          <${OptionsForm} options=${options} values=${hand.options} currency=${currency} onChange=${(/** @type {Hand["options"]} */ values) => change({ ...hand, options: values })} />
          ${form.shared_last_card &&
          html`
            <${Switch} label="The last card was shared" hint="The deck ran short" checked=${hand.shared}
              onChange=${(/** @type {boolean} */ shared) => change({ ...hand, shared })} />
          `}
          ${problem}
        </div>
      <//>
    `}
    ${ranging !== null && html`<${RangeSheet} hand=${hand} seat=${ranging} onChange=${change} onClose=${() => setRanging(null)} />`}
    ${sheet === "rules" && html`<${Sheet} title=${card.name} onClose=${close}><${RulesCard} card=${card} /><//>`}
    ${sheet === "clear" && html`<${Confirm} title="Clear the hand?" yes="Clear" onYes=${clear} onClose=${close}>The cards and the money go. The names stay.<//>`}
    ${show &&
    html`
      <${Answer} hand=${hand} form=${form} finished=${finished} title=${card.name} currency=${currency}
        onChange=${change} onClose=${closeAnswer} onNewHand=${clear} />
    `}
  `;
}

/**
 * The options that differ from the game's own, since each can change who wins.
 * @param {{options: GameOption[], hand: Hand}} props
 */
function ChosenOptions({ options, hand }) {
  const chosen = options.flatMap(({ name, label, default: usual }) => {
    const value = hand.options[name] ?? usual;
    return value === usual ? [] : [value === true ? label : `${label}: ${value === false ? "no" : value}`];
  });
  return chosen.length > 0 && html`<p class="chosen-options hint">${chosen.join(" · ")}</p>`;
}
