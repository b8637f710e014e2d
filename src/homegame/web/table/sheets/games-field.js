import { html, typed } from "../../shared/ui.js";
import { useTable } from "../context.js";

/** @typedef {{rotation: string | null, game: string | null}} Games Ids. With neither, it is dealer's choice. */

/**
 * What the table plays: dealer's choice, a rotation or one game.
 * @param {object} props
 * @param {import("../../generated/wire.js").Picker} props.picker
 * @param {Games | null} [props.chosen] What is shown in place of the table's own setting.
 * @param {(games: Games) => void} props.onChange
 */
export function GamesField({ picker: { games, rotations }, chosen, onChange }) {
  const { settings } = useTable().table;
  const only = games.find(({ name }) => name === settings.game);
  const { rotation, game } = chosen ?? { rotation: settings.rotation, game: settings.game && `${only?.id}` };
  const choose = (/** @type {Event} */ event) => {
    const [kind, id = null] = typed(event).split(":");
    onChange({ rotation: kind === "rotation" ? id : null, game: kind === "game" ? id : null });
  };
  return html`
    <label class="field">
      Games
      <select value=${rotation ? `rotation:${rotation}` : game ? `game:${game}` : ""} onChange=${choose}>
        <option value="">Dealer's choice</option>
        <optgroup label="A rotation">${rotations.map(({ id, name }) =>
          html`<option value="rotation:${id}">${name}</option>`)}</optgroup>
        <optgroup label="One game all night">
          ${games.filter((each) => !each.refusal || each === only).map(({ id, name }) =>
            html`<option value="game:${id}">${name}</option>`)}
        </optgroup>
      </select>
    </label>
  `;
}
