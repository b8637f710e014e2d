/** Who is at the table, and what the host can do about each of them. */

import { Avatar } from "../../felt/seat.js";
import { Net } from "../../shared/chips.js";
import { Segmented } from "../../shared/controls.js";
import { Icon } from "../../shared/icons.js";
import { Confirm, Sheet } from "../../shared/sheet.js";
import { html, useEffect, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { isAway } from "../sitters.js";
import { Item } from "./item.js";
/** @import { Strength } from "../../generated/wire.js" */

const STRENGTHS = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

/** @param {{onClose: () => void}} props */
export function Players({ onClose }) {
  const { table, you, chips, tell, open } = useTable();
  const [strength, setStrength] = useState(/** @type {Strength} */ ("medium"));
  const footer =
    you.host &&
    html`
      <${Segmented} label="The new bot's strength" options=${STRENGTHS} value=${strength} onChange=${setStrength} />
      <button type="button" class="button primary"
        onClick=${() => tell({ type: "add_bot", strength })}>Add a bot</button>
    `;
  return html`
    <${Sheet} title="Players" onClose=${onClose} onBack=${() => open("menu")} footer=${footer}>
      ${you.host && table.seats.length > 1 &&
        html`<${Item} icon="dice" label="Arrange the seats" hint="To match the real table, or by a draw"
          onClick=${() => open("seating")} />`}
      ${table.why_left_out && html`<p class="notice">${table.why_left_out}</p>`}
      ${table.seats.map((seat) => {
        const facts = [
          chips(seat.chips),
          seat.host && "host",
          seat.bot && `${seat.bot} bot`,
          seat.standing === "out" && "sitting out",
          table.left_out.includes(seat.player) && "sits this one out",
          seat.plays_on && `on ${seat.plays_on}`,
          isAway(seat) && "away",
        ];
        const row = html`
          <${Avatar} id=${seat.player} name=${seat.name} bot=${seat.bot !== null} />
          <span class="grow"><b>${seat.name}</b> <small>${facts.filter(Boolean).join(" · ")}</small></span>
          <${Net} cents=${seat.net} currency=${table.currency} />
        `;
        return you.host && seat.player !== you.player
          ? html`<button type="button" class="item" key=${seat.player}
            onClick=${() => open("player", seat.player)}>${row}<${Icon} name="next" /></button>`
          : html`<p class="item" key=${seat.player}>${row}${you.host && html`<i class="icon"></i>`}</p>`;
      })}
      ${table.seats.length === 0 && html`<p class="muted">Nobody has sat down yet.</p>`}
    <//>
  `;
}

/** @param {{subject: number, onClose: () => void}} props */
export function Player({ subject: player, onClose }) {
  const { table, tell, open } = useTable();
  const [asking, setAsking] = useState("");
  const seat = table.seats.find((each) => each.player === player);
  const back = () => open("players");
  useEffect(() => {
    if (!seat) back();
  }, [seat]);
  if (!seat) return null;

  const order = (/** @type {"remove" | "hand_over" | "play_on"} */ type) =>
    async () => (await tell({ type, player })) && back();
  const cancel = () => setAsking("");
  if (asking === "remove") {
    return html`
      <${Confirm} title="Remove ${seat.name}?" yes="Remove" onYes=${order("remove")} onClose=${cancel}>
        ${seat.name} folds any hand in play${table.tournament ? "" : " and is cashed out"}, and can come back only if you agree.${table.tournament?.board.begun && seat.chips > 0 && " His chips stay, and post until they are gone."}
      <//>
    `;
  }
  if (asking === "hand over") {
    return html`
      <${Confirm} title="Make ${seat.name} the host?" yes="Hand it over" onYes=${order("hand_over")} onClose=${cancel}>
        ${seat.name} will run the table: the players, the settings and the money.
      <//>
    `;
  }
  return html`
    <${Sheet} title=${seat.name} onClose=${onClose} onBack=${back}>
      ${
        seat.bot
          ? html`<${Segmented} label="Strength" options=${STRENGTHS} value=${seat.bot}
            onChange=${(/** @type {Strength} */ strength) => tell({ type: "set_strength", player, strength })} />`
          : html`
            <p class="muted">On a new phone, ${seat.name} joins under the same name, and you are asked to give the seat back.</p>
            <${Item} icon="pause" label="Play on without ${seat.name}"
              hint="For someone who is away: checks or folds, then sits out" onClick=${order("play_on")} />
            ${!table.settings.practice && html`<${Item} icon="pencil" label="Mend the name" onClick=${() => open("name", player)} />`}
            ${!seat.host && !seat.guest &&
              html`<${Item} icon="crown" label="Make ${seat.name} the host" onClick=${() => setAsking("hand over")} />`}
          `
      }
      <${Item} icon="door" label="Remove from the table" onClick=${() => setAsking("remove")} />
    <//>
  `;
}
