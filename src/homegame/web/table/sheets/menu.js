/** The menu, and the two small sheets behind it: inviting, and a player's own settings. */

import { CardRow } from "../../shared/card.js";
import { Net } from "../../shared/chips.js";
import { Switch } from "../../shared/controls.js";
import { leavePage } from "../../shared/history.js";
import { Icon } from "../../shared/icons.js";
import { Confirm, Sheet } from "../../shared/sheet.js";
import { PAGES } from "../../shared/shell.js";
import { html, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { StandingChoices } from "../dock/plans.js";
import { FullInvitation } from "../invitation.js";
import { Item } from "./item.js";
import { Motions } from "./motions.js";

/** @param {{onClose: () => void}} props */
export function Menu({ onClose }) {
  const { table, you, me, money, tell, open } = useTable();
  const [leaving, setLeaving] = useState(false);
  const order = (/** @type {import("../../generated/wire.js").Command} */ command) => () => tell(command).then(onClose);
  const tile = (
    /** @type {string} */ sheet,
    /** @type {import("../../shared/icons.js").IconName} */ icon,
    /** @type {string} */ label,
  ) => html`<button type="button" class="tile" onClick=${() => open(sheet)}><${Icon} name=${icon} />${label}</button>`;
  const { tournament } = table;
  const planned = tournament ? !tournament.board.over : table.next_tournament !== null;
  const competing = planned && tournament?.board.begun;
  if (leaving) {
    return html`
      <${Confirm} title="Leave the table?" yes="Leave" onYes=${order({ type: "leave" })} onClose=${onClose}>
        If you are in a hand, you fold it. ${competing ? "Your chips stay, and post until they are gone" : "Your chips are cashed out"}, and one tap brings you back.
      <//>
    `;
  }
  return html`
    <${Sheet} title=${table.settings.title} onClose=${onClose}>
      <div class="stack">
        ${me && html`<p class="muted">${me.name}, you are in for ${money(me.bought_in)} and stand at <${Net}
          cents=${me.net} currency=${table.currency} />.</p>`}
        <div class="tiles">
          ${tile("money", "chips", "Money")} ${tile("hands", "history", "Past hands")} ${tile("players", "people", "Players")}
          ${tile("invite", "share", "Invite")} ${tile("preferences", "sliders", "My settings")} ${you.host && tile("settings", "crown", "Table")}
        </div>
        <div>
          ${planned && html`<${Item} icon="star" label="The tournament" hint="Levels, prizes and a deal" onClick=${() => open("tournament")} />`}
          ${!planned && you.host &&
            html`<${Item} icon="star" label="Set up a tournament" hint="Rising stakes, and prizes" onClick=${() => open("setUp")} />`}
          ${table.settings.practice &&
            html`<${Item} icon="back" label="Stop practising" onClick=${leavePage} />`}
          ${you.host && table.proposals.map(({ number, name, by }) =>
            html`<${Item} icon="pencil" label=${name} hint="Proposed by ${by}"
              onClick=${() => open("proposal", number)} />`)}
          ${!table.settings.practice && you.role !== "tv" &&
            html`<${Item} icon="people" label="Share this phone" hint="With a guest, or someone whose battery is flat"
              onClick=${() => open("share")} />`}
          ${you.standing === "in" &&
            html`<${Item} icon="pause" label="Sit out" hint=${sittingOut(table)}
              onClick=${order({ type: "sit_out" })} />`}
          ${(you.standing === "out" || you.standing === "left") &&
            html`<${Item} icon="play" label="Come back" onClick=${order({ type: "come_back" })} />`}
          ${(you.standing === "in" || you.standing === "out") &&
            html`<${Item} icon="door" label="Leave the table" onClick=${() => setLeaving(true)} />`}
          ${table.orbit && table.orbit.hands_left > 0 && (you.host || table.orbit.caller === you.player) &&
            html`<${Item} icon="dice" label="End the orbit" hint="${table.orbit.hands_left} more to deal after this hand"
              onClick=${order({ type: "end_orbit" })} />`}
          ${you.host && !table.paused && html`<${Motions} />`}
          ${you.host && !table.paused &&
            html`<${Item} icon="clock" label="Pause the table" hint="Stops play and every clock"
              onClick=${order({ type: "pause" })} />`}
          ${you.host && table.last_hand &&
            html`<${Item} icon="play" label="Keep playing" hint="The night is set to end after this hand"
              onClick=${order({ type: "keep_playing" })} />`}
          ${you.host &&
            html`<${Item} icon="check" label="End the night" hint=${competing ? "Stop the tournament and settle up" : "Cash everyone out and settle up"}
              onClick=${() => open("end")} />`}
        </div>
        <nav class="elsewhere" aria-label="Other pages">
          <a href="/" target="_blank">Home</a>${PAGES.map(({ href, name }) =>
            html`<a href=${href} target="_blank">${name}</a>`)}
        </nav>
      </div>
    <//>
  `;
}

/** @param {import("../../generated/wire.js").Public} table */
function sittingOut({ tournament }) {
  if (!tournament || tournament.board.over) return "Keep your seat, and skip hands";
  return tournament.board.begun ? "You still post, and your hands are folded" : "Keep your seat, and stay out of the tournament";
}

/** @param {{onClose: () => void}} props */
export function Invite({ onClose }) {
  const { open } = useTable();
  return html`
    <${Sheet} title="Invite" onClose=${onClose} onBack=${() => open("menu")}>
      <${FullInvitation} />
    <//>
  `;
}

/** @type {[keyof import("../preferences.js").Preferences, label: string, hint: string][]} */
const SWITCHES = [
  ["sound", "Chime on my turn", ""],
  ["buzz", "Buzz on my turn", "On phones that allow it"],
  ["confirmFold", "Tap twice to fold", "Folding when you could check always asks"],
  ["peek", "Hold to peek", "Your cards stay face down until you press them"],
  ["fourColour", "Four-colour deck", "Blue diamonds and green clubs"],
];

/** @param {{onClose: () => void}} props */
export function Preferences({ onClose }) {
  const { table, me, preferences, prefer, open } = useTable();
  return html`
    <${Sheet} title="My settings" onClose=${onClose} onBack=${() => open("menu")}>
      <div class="stack">
        <${StandingChoices} lasting=${["hand", "game", "night"]} />
        ${me && !me.plays_on && !table.settings.practice &&
          html`<${Item} icon="pencil" label="Mend my name" hint=${me.name} onClick=${() => open("name", me.player)} />`}
        ${SWITCHES.map(
          ([name, label, hint]) =>
            html`<${Switch} label=${label} hint=${hint} checked=${preferences[name]}
              onChange=${(/** @type {boolean} */ on) => prefer({ [name]: on })} />`,
        )}
        <${CardRow} cards=${["As", "Kh", "Qd", "Jc"]} />
        <small class="muted keys">Keys: F fold, C check or call, R bet or raise, Z take back, 1 to 0 pick a card, ? the rules.</small>
      </div>
    <//>
  `;
}
