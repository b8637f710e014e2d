/** The host sets a tournament up, or changes the one that is set up or running. */

import { useApi } from "../../shared/api.js";
import { Pending } from "../../shared/controls.js";
import { Sheet } from "../../shared/sheet.js";
import { html, useState } from "../../shared/ui.js";
import { SetUp } from "../../tournament/setup.js";
import { useTable } from "../context.js";
import { GamesField } from "../sheets/games-field.js";
/** @import { TournamentPlan } from "../../generated/wire.js" */

/** @param {{onClose: () => void}} props */
export function TournamentSetUp({ onClose }) {
  const { table, view, tell } = useTable();
  const picker = useApi("/api/table/games");
  // The games change only with the rest, since a cash game may be going on meanwhile.
  const [games, setGames] = useState(/** @type {import("../sheets/games-field.js").Games | null} */ (null));
  const current = table.tournament?.board.over ? null : table.tournament;
  const plan = current?.plan ?? table.next_tournament;
  const running = Boolean(current?.board.begun);
  const usual = { entry: table.settings.buy_in, ...(table.seats.length > 1 && { players: table.seats.length }) };
  const send = async (/** @type {TournamentPlan} */ made) => {
    const taken = (!games || (await tell({ type: "configure", ...games }))) && (await tell({ type: "plan_tournament", plan: made }));
    if (taken) onClose();
    return taken;
  };
  const action = plan ? "Save the changes" : view ? "Set it up after this hand" : "Set it up";
  return html`
    <${Sheet} title=${running ? "Change the levels" : "Set up a tournament"} onClose=${onClose} tall>
      ${!running && (picker.data
        ? html`<${GamesField} picker=${picker.data} chosen=${games} onChange=${setGames} />`
        : html`<div class="games-to-come"><${Pending} error=${picker.error} /></div>`)}
      <${SetUp} currency=${table.currency} usual=${usual} plan=${plan} running=${running} action=${action} onPlan=${send} />
    <//>
  `;
}
