/** Mending the name at one seat of one night: it was misspelt, or it was somebody else's. */

import { useApi } from "../shared/api.js";
import { Segmented } from "../shared/controls.js";
import { Sheet } from "../shared/sheet.js";
import { html, submitting, useState } from "../shared/ui.js";
import { useChange } from "./change.js";
import { apartFrom, NameField, Pick } from "./names.js";
/** @import { Regular } from "../generated/wire.js" */

/**
 * @param {object} props
 * @param {string} props.title
 * @param {{night: number, player: number, name: string}} props.seat
 * @param {readonly string[]} [props.company] The others who sat there, whom it cannot be.
 * @param {boolean} [props.respellable] Whether a mistake of spelling is offered too.
 * @param {() => void} props.onClose
 */
export function SeatName({ title, seat, company = [], respellable = true, onClose }) {
  const [stranger, setStranger] = useState(!respellable);
  const [name, setName] = useState(respellable ? seat.name : "");
  const regulars = useApi("/api/people").data ?? [];
  const { change, busy, problem } = useChange(() => {});
  const choose = (/** @type {boolean} */ other) => {
    setStranger(other);
    setName(other ? "" : seat.name);
  };
  const save = async () => {
    if (await change(`/api/nights/${seat.night}/players/${seat.player}/name`, { body: { name, stranger } })) onClose();
  };
  return html`
    <${Sheet} title=${title} onClose=${onClose}>
      <form class="stack" onSubmit=${submitting(save)}>
        ${respellable &&
        html`<${Segmented} label="What is wrong" options=${[[false, "Misspelt"], [true, "Somebody else"]]} value=${stranger} onChange=${choose} />`}
        ${stranger &&
        html`<${Pick} label="One of the regulars?" regulars=${apartFrom(regulars, [seat.name, ...company])}
          onPick=${(/** @type {Regular} */ regular) => setName(regular.name)} />`}
        <${NameField} label="The right name" value=${name} onChange=${setName} />
        <small class="muted">
          ${stranger ? `This night's result goes to that person. Any other nights stay ${seat.name}'s.` : "It changes on every night, past ones too."}
        </small>
        ${problem}
        <button class="button primary" disabled=${busy}>Save the name</button>
      </form>
    <//>
  `;
}
