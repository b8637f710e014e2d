/** Talk of a deal: asking for it, making an offer, and answering one. */

import { Sheet } from "../../shared/sheet.js";
import { useSteady } from "../../shared/taps.js";
import { html, useEffect, useRef, useState } from "../../shared/ui.js";
import { DealForm } from "../../tournament/deal.js";
import { useTable } from "../context.js";
import { playersHere } from "../shared-phone.js";
import { Countdown } from "../time.js";
import { entrantOf, stacksOf } from "./entrants.js";
import { DealTerms } from "./terms.js";
/** @import { DealTalks, TableTournament } from "../../generated/wire.js" */
/** @import { Table } from "../context.js" */

/**
 * Those who can talk about a deal on this phone: its players who are left, or else the host. The one in hand is first.
 * @param {Table} context
 */
export function voicesOf(context) {
  const { table, you, speakingFor } = context;
  const left = playersHere(you).filter((player) => entrantOf(table.tournament, player)?.place === null);
  left.sort((one, other) => Number(other === you.player) - Number(one === you.player));
  return left.length === 0 && you.host ? [context] : left.map(speakingFor);
}

/** @param {{onClose: () => void}} props */
export function Talks({ onClose }) {
  const context = useTable();
  const { tournament } = context.table;
  const talks = tournament?.talks;
  const begun = useRef(false);
  begun.current ||= Boolean(talks);
  const ended = !tournament || tournament.board.over || (begun.current && !talks);
  useEffect(() => {
    if (ended) onClose();
  }, [ended]);
  if (ended) return null;
  return talks?.players.length
    ? html`<${Haggling} tournament=${tournament} talks=${talks} onClose=${onClose} />`
    : html`<${Asking} talks=${talks} onClose=${onClose} />`;
}

/** @param {{talks: DealTalks | null, onClose: () => void}} props */
function Asking({ talks, onClose }) {
  const context = useTable();
  const [voice] = voicesOf(context);
  const playing = context.table.phase === "playing";
  const ask = async () => (await voice?.tell({ type: "ask_for_deal" })) && playing && onClose();
  const button = talks
    ? html`<${PlayOn} talks=${talks} />`
    : html`<button type="button" class="button primary" onClick=${ask}>${playing ? "Talk after this hand" : "Stop and talk"}</button>`;
  return html`
    <${Sheet} title="A deal" onClose=${onClose} footer=${voice && button}>
      <p>${talks
        ? "An offer can be made once this hand, and any rebuy, is settled."
        : "Those who are left can share the prizes and end the tournament, if every one of them agrees. No hand is dealt while you talk."}</p>
    <//>
  `;
}

/** @param {{tournament: TableTournament, talks: DealTalks, onClose: () => void}} props */
function Haggling({ tournament, talks, onClose }) {
  const context = useTable();
  const { table, you } = context;
  const { number, players, offer, until } = talks;
  const voices = voicesOf(context);
  const [voice] = voices;
  const [countering, counter] = useState(/** @type {number | null} */ (null));
  const drafting = voice && (!offer || countering === number);
  const steady = useSteady(`${number} ${offer?.agreed}`);
  const propose = (/** @type {import("../../tournament/deal.js").Deal} */ { way, amounts }) =>
    voice?.tell({ type: "propose_deal", talks: number, split: way, amounts: way === "own" ? players.map((player) => amounts[player] ?? 0) : [] });
  const next = offer && !drafting && voices.find(({ you: { player } }) => player !== null && players.includes(player) && !offer.agreed.includes(player));
  const footer = voice && html`
    <div class="row" onClickCapture=${steady}>
      <${PlayOn} talks=${talks} />
      ${next && html`<button type="button" class="button primary grow"
        onClick=${() => next.tell({ type: "answer_deal", talks: number, agree: true })}>${you.shared.length > 0 ? `${next.you.name} agrees` : "I agree"}</button>`}
    </div>
  `;
  return html`
    <${Sheet} title="A deal" onClose=${onClose} onBack=${offer && drafting ? () => counter(null) : undefined} footer=${footer} tall>
      <div class="stack">
        ${drafting
          ? html`<${DealForm} board=${tournament.board} currency=${table.currency} stacks=${stacksOf(tournament)} action="Offer this deal" onDeal=${propose} />`
          : html`<${DealTerms} tournament=${tournament} talks=${talks} currency=${table.currency} />`}
        ${voice && !drafting && html`<button type="button" class="button quiet" onClick=${() => counter(number)}>Offer something else</button>`}
        ${until !== null && html`<small class="muted"><${Countdown} deadline=${until} snapshot=${context} label="With no deal, play goes on in" /></small>`}
      </div>
    <//>
  `;
}

/** @param {{talks: DealTalks}} props */
function PlayOn({ talks }) {
  const [voice] = voicesOf(useTable());
  return html`<button type="button" class="button grow"
    onClick=${() => voice?.tell({ type: "answer_deal", talks: talks.number, agree: false })}>No deal</button>`;
}
