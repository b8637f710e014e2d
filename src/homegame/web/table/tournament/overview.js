/** The sheet behind the level bar: how the tournament stands, its terms, and what this viewer can do about it. */

import { Sheet } from "../../shared/sheet.js";
import { classes, html, useEffect } from "../../shared/ui.js";
import { counted } from "../../shared/words.js";
import { Scoreboard } from "../../tournament/scoreboard.js";
import { blinds, ordinal } from "../../tournament/words.js";
import { useTable } from "../context.js";
import { playersHere } from "../shared-phone.js";
import { Item } from "../sheets/item.js";
import { useLevelTime } from "./clock.js";
import { bargain, offerTo, stacksOf, waresOf } from "./entrants.js";
import { Hosting } from "./hosting.js";
import { voicesOf } from "./talks.js";
/** @import { TableTournament, TournamentPlan } from "../../generated/wire.js" */

/** @param {{onClose: () => void}} props */
export function Overview({ onClose }) {
  const { table: { tournament, next_tournament }, you, speakingFor } = useTable();
  const plan = tournament?.board.over ? null : (tournament?.plan ?? next_tournament);
  useEffect(() => {
    if (!plan) onClose();
  }, [!plan]);
  if (!plan) return null;
  const offers = playersHere(you).map(speakingFor).flatMap(({ you: { player, name }, open }) => {
    const offer = offerTo(tournament, player);
    const label = you.shared.length > 0 ? `${name}: ${offer?.name}…` : `${offer?.name}…`;
    return offer ? html`<button type="button" key=${player} class="button primary" onClick=${() => open("purchase")}>${label}</button>` : [];
  });
  return html`
    <${Sheet} title="The tournament" onClose=${onClose} footer=${offers.length > 0 && html`<div class="offers row">${offers}</div>`} tall>
      <div class="stack">
        ${tournament ? html`<${Standing} tournament=${tournament} />` : html`<p class="notice">It is set up when this hand is over.</p>`}
        <div>
          <details class="structure" open=${!tournament?.board.begun}>
            <summary>Its terms and levels</summary>
            <${Terms} plan=${plan} /><${Levels} plan=${plan} current=${tournament?.board.begun && tournament.board.level.number} />
          </details>
          ${tournament?.board.begun && html`<${DealItem} tournament=${tournament} />`}
          ${you.host && html`<${Hosting} />`}
        </div>
      </div>
    <//>
  `;
}

/** @param {{tournament: TableTournament}} props */
function Standing({ tournament }) {
  const context = useTable();
  const { currency, paused } = context.table;
  const now = useLevelTime(context, tournament.board);
  return html`<${Scoreboard} board=${tournament.board} now=${now} currency=${currency} paused=${Boolean(paused)} stacks=${stacksOf(tournament)} />`;
}

/** @param {{tournament: TableTournament}} props */
function DealItem({ tournament: { talks } }) {
  const context = useTable();
  if (!talks && voicesOf(context).length === 0) return null;
  return html`<${Item} icon="scales" label=${talks ? "The talk of a deal" : "Talk about a deal"} hint="Those who are left share the prizes"
    onClick=${() => context.open("deal")} />`;
}

/** @param {{plan: TournamentPlan}} props */
function Terms({ plan }) {
  const { table: { currency }, money } = useTable();
  const { entry, rebuy, addOn } = waresOf(plan);
  const terms = {
    Entry: `${bargain(entry, currency)}${plan.late_entry ? `, until level ${plan.late_entry} ends` : ""}`,
    Rebuys: rebuy && `${bargain(rebuy, currency)}, ${rebuy.most} each, until level ${rebuy.until} ends`,
    "Add-on": addOn && `${bargain(addOn, currency)}, ${addOn.most} each, at level ${addOn.until}`,
    Bounty: entry.bounty > 0 && `${money(entry.bounty)} of each entry${rebuy ? " and rebuy" : ""}`,
    Prizes: plan.prizes.map((share, index) => `${ordinal(index + 1)} ${share}%`).join(", "),
  };
  return html`<dl>${Object.entries(terms).map(([name, text]) => text && html`<dt>${name}</dt><dd>${text}</dd>`)}</dl>`;
}

/** @param {{plan: TournamentPlan, current: number | false | undefined}} props */
function Levels({ plan, current }) {
  return html`
    <table>
      <thead><tr><th scope="col">Level</th><th scope="col">Blinds</th><th scope="col" class="number">Minutes</th></tr></thead>
      <tbody>
        ${plan.levels.map((level, index) => html`
          <tr class=${classes(index + 1 === current && "current")} aria-current=${index + 1 === current}>
            <th scope="row">${index + 1}</th><td>${blinds(level)}</td><td class="number">${level.minutes}</td>
          </tr>
          ${level.break_minutes ? html`<tr><td></td><td colspan="2" class="muted">A break of ${counted(level.break_minutes, "minute")}</td></tr>` : null}
        `)}
      </tbody>
    </table>
  `;
}
