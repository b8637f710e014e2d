/** What a tournament adds to the table's page. A cash night fetches none of it. */

import { onDemand } from "../../shared/on-demand.js";

const styles = ["tournament/tournament.css", "table/tournament/room.css"];
const sheet = { styles, sheet: "The tournament" };

export const LevelBar = onDemand(async () => (await import("./level-bar.js")).LevelBar, { styles });
export const TournamentAid = onDemand(async () => (await import("./dock.js")).TournamentAid, { styles });
export const TournamentButtons = onDemand(async () => (await import("./dock.js")).TournamentButtons);
export const OfferButton = onDemand(async () => (await import("./dock.js")).OfferButton);
export const Finish = onDemand(async () => (await import("./finish.js")).Finish, { styles });

export const TOURNAMENT_SHEETS = {
  cashGame: onDemand(async () => (await import("./hosting.js")).CashGame, sheet),
  deal: onDemand(async () => (await import("./talks.js")).Talks, sheet),
  purchase: onDemand(async () => (await import("./purchase.js")).Purchase, sheet),
  setUp: onDemand(async () => (await import("./set-up.js")).TournamentSetUp, { ...sheet, styles: [...styles, "tournament/setup.css"] }),
  tournament: onDemand(async () => (await import("./overview.js")).Overview, sheet),
};

/** Ahead of need, since a rebuy will not wait for the Wi-Fi. */
export function fetchTournament() {
  const { deal, purchase, tournament } = TOURNAMENT_SHEETS;
  for (const part of [TournamentAid, TournamentButtons, OfferButton, Finish, deal, purchase, tournament]) part.fetchWhenIdle();
}
