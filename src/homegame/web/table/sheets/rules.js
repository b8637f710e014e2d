/** Rules cards: of the game that has been called, and of a game that a player proposes. */

import { useApi } from "../../shared/api.js";
import { Pending } from "../../shared/controls.js";
import { RulesCard } from "../../shared/rules-card.js";
import { Sheet } from "../../shared/sheet.js";
import { html, useEffect } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { NextHand } from "../dock/next-hand.js";
import { StandingChoices } from "../dock/plans.js";
import { Countdown } from "../time.js";

/** @param {{onClose: () => void}} props */
export function CalledRules({ onClose }) {
  const context = useTable();
  const { table, me, view, online, tell } = context;
  const card = useApi(table.game && "/api/table/card", `${table.game?.rules} ${online}`);
  useEffect(() => {
    if (!table.game) onClose();
  }, [table.game]);
  const ready = () => tell({ type: "ready", hand: table.hand }).then(onClose);
  let footer = null;
  if (table.phase === "reading" && me?.ready === false && table.lineup.includes(me.player)) {
    footer = html`
      <button type="button" class="button primary" onClick=${ready}>
        Deal me in ${table.deadline !== null && html`<${Countdown} deadline=${table.deadline} snapshot=${context} />`}
      </button>
    `;
  } else if (view?.decision) {
    footer = html`<button type="button" class="button primary" onClick=${onClose}>It's your turn</button>`;
  }
  return html`
    <${Sheet} title=${table.game?.name ?? "Rules"} onClose=${onClose} footer=${footer} tall>
      <div class="stack">
        ${table.phase === "reading" && html`<${NextHand} />`}
        <${StandingChoices} lasting=${["game"]} />
        ${card.data ? html`<${RulesCard} card=${card.data} />` : html`<${Pending} error=${card.error} />`}
      </div>
    <//>
  `;
}

/** @param {{subject: number, onClose: () => void}} props */
export function Proposal({ subject, onClose }) {
  const { table, tell } = useTable();
  const proposal = table.proposals.find(({ number }) => number === subject);
  const { data, error } = useApi(`/api/table/proposals/${subject}`);
  const judge = (/** @type {boolean} */ accept) => async () =>
    (await tell({ type: "judge", proposal: subject, accept })) && onClose();
  const footer = html`
    <button type="button" class="button" onClick=${judge(false)}>Decline</button>
    <button type="button" class="button primary" disabled=${!data} onClick=${judge(true)}>Accept</button>
  `;
  return html`
    <${Sheet} title=${proposal?.name ?? "A proposed game"} onClose=${onClose} footer=${footer} tall>
      <div class="stack">
        ${proposal &&
          html`<p class="notice">${proposal.by} proposes this game. If you accept it, any dealer can call it.</p>`}
        ${data ? html`<${RulesCard} card=${data.card} />` : html`<${Pending} error=${error} />`}
      </div>
    <//>
  `;
}
