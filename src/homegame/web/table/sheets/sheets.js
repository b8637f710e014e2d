/** Every sheet that `open` can name. Each takes `onClose`, and some the `subject`: a hand, a player or a proposal. */

import { onDemand } from "../../shared/on-demand.js";
import { html } from "../../shared/ui.js";
import { TOURNAMENT_SHEETS } from "../tournament/parts.js";
import { Chat } from "./chat.js";
import { Correction } from "./correction.js";
import { PastHand, PastHands } from "./hands.js";
import { Invite, Menu, Preferences } from "./menu.js";
import { EndNight, Money, Rebuy } from "./money.js";
import { Misdeal, WindBack } from "./motions.js";
import { Name } from "./name.js";
import { Picker } from "./picker.js";
import { Player, Players } from "./players.js";
import { CalledRules, Proposal } from "./rules.js";
import { Seating } from "./seating.js";
import { SharePhone } from "./share-phone.js";
import { ShowCards } from "./show-cards.js";
import { TableSettings } from "./table-settings.js";

const Review = onDemand(async () => (await import("../../lessons/review.js")).Review, {
  styles: ["lessons/lessons.css"],
  sheet: "Review",
});

/** @type {Record<string, (props: any) => import("../../shared/ui.js").Children>} */
const SHEETS = {
  chat: Chat,
  correction: Correction,
  end: EndNight,
  hands: PastHands,
  invite: Invite,
  menu: Menu,
  misdeal: Misdeal,
  money: Money,
  name: Name,
  picker: Picker,
  player: Player,
  players: Players,
  preferences: Preferences,
  proposal: Proposal,
  rebuy: Rebuy,
  replay: PastHand,
  review: Review,
  rules: CalledRules,
  seating: Seating,
  settings: TableSettings,
  share: SharePhone,
  show: ShowCards,
  windBack: WindBack,
  ...TOURNAMENT_SHEETS,
};

/** @param {{name: string, subject?: number, onClose: () => void}} props */
export function NamedSheet({ name, ...props }) {
  return html`<${SHEETS[name]} ...${props} />`;
}
