/** The form for a rotation: its games in order, the hands of each, and its seats. */

import { INPUTS } from "../form/inputs.js";
import { List } from "../form/lists.js";
import { only, specsOf } from "../form/specs.js";
import { ROTATION } from "../generated/house-form.js";
import { html } from "../shared/ui.js";
import { counted } from "../shared/words.js";
import { gameChoices, gameName } from "./house-form.js";
/** @import { Props, Table } from "../form/fields.js" */

/** @type {import("../form/lists.js").Kind} */
const GAME = {
  name: "A game",
  start: () => ({ game: "" }),
  says: ({ game }, form) => gameName(game, form) || "No game yet",
  note: ({ game }, { setting }) => (game in setting.seats ? `Up to ${setting.seats[game]} players` : ""),
  fields: { game: { ...INPUTS.choice, label: "Game", choices: [["", "Choose…"]], more: gameChoices } },
};

/** A list's rows are tables, and a rotation's games are plain ids. @param {Props} props */
function Games({ spec, value = [], path, onChange }) {
  return html`<${List}
    spec=${spec}
    value=${value.map((/** @type {string} */ game) => ({ game }))}
    path=${path}
    onChange=${(/** @type {Table[]} */ rows) => onChange(rows.map(({ game }) => game))}
  />`;
}

const SPECS = specsOf(ROTATION, { games: { Control: Games, nests: true, kinds: { game: GAME } } });

/** @type {import("../form/folds.js").Section[]} */
export const SECTIONS = [
  { title: "The rotation", icon: "pencil", says: ({ name }) => name || "No name", fields: only(SPECS, "name", "about") },
  {
    title: "Its games",
    icon: "play",
    says: ({ games = [], seats }) => `${counted(games.length, "game")}, for up to ${seats}`,
    fields: only(SPECS, "games", "hands", "seats"),
  },
];
