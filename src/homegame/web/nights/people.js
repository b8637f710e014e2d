/** The owner's list of the regulars, where names are mended and people merged or split. */

import { useApi } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { Icon } from "../shared/icons.js";
import { Confirm, Sheet } from "../shared/sheet.js";
import { html, submitting, useState } from "../shared/ui.js";
import { counted, formatDay } from "../shared/words.js";
import { useChange } from "./change.js";
import { apartFrom, NameField, Pick } from "./names.js";
import { SeatName } from "./seat-name.js";
/** @import { Profile, Regular, Sitting } from "../generated/wire.js" */

/** @param {{version: number, onChange: () => void}} props */
export function People({ version, onChange }) {
  /** @type {{data: Regular[] | null, error: string}} */
  const { data: regulars, error } = useApi("/api/people", version);
  const [listed, setListed] = useState(false);
  const [chosen, choose] = useState(0);
  const regular = regulars?.find(({ person }) => person === chosen);
  const draw = (/** @type {Regular} */ { person, name, nights }) => html`
    <button type="button" class="item" key=${person} onClick=${() => choose(person)}>
      <span class="grow"><b>${name}</b><small>${counted(nights, "night")}</small></span><${Icon} name="next" />
    </button>
  `;
  const byName = [...(regulars ?? [])].sort((one, other) => one.name.localeCompare(other.name));
  return html`
    <button type="button" class="button" onClick=${() => setListed(true)}><${Icon} name="people" />Mend names, merge people</button>
    ${listed && html`<${Sheet} title="The regulars" onClose=${() => setListed(false)}>${regulars ? byName.map(draw) : html`<${Pending} error=${error} />`}<//>`}
    ${regular && html`<${Person} key=${chosen} regular=${regular} regulars=${regulars} onChange=${onChange} onClose=${() => choose(0)} />`}
  `;
}

/** @param {{regular: Regular, regulars: Regular[], onChange: () => void, onClose: () => void}} props */
function Person({ regular, regulars, onChange, onClose }) {
  const url = `/api/people/${regular.person}`;
  /** @type {{data: Profile | null, error: string}} */
  const { data: profile, error } = useApi(url, regular);
  const [name, setName] = useState(regular.name);
  const [double, setDouble] = useState(/** @type {Regular | null} */ (null));
  const [sitting, setSitting] = useState(/** @type {Sitting | null} */ (null));
  const { change, busy, problem } = useChange(onChange);
  const line = (/** @type {string} */ label, /** @type {string} */ hint, /** @type {string} */ action, /** @type {() => void} */ act) => html`
    <li class="item">
      <span class="grow"><b>${label}</b><small>${hint}</small></span>
      <button type="button" class="button small" disabled=${busy} aria-label="${action}: ${label}" onClick=${act}>${action}</button>
    </li>
  `;
  const merge = () => change(`/api/people/${double?.person}/merge`, { body: { into: regular.person } });
  const leaveSitting = () => {
    setSitting(null);
    onChange();
  };
  return html`
    <${Sheet} title=${regular.name} onClose=${onClose} tall>
      <div class="stack person">
        <form onSubmit=${submitting(() => change(`${url}/name`, { body: { name } }))}>
          <${NameField} label="Name" value=${name} onChange=${setName} />
          <button class="button primary" disabled=${busy || name.trim() === regular.name}>Save</button>
        </form>
        ${problem}
        ${profile
          ? html`
              <ul class="plain">
                ${profile.merged.map((part) =>
                  line(part.name, `Merged in, with ${counted(part.nights, "night")}`, "Split off", () => change(`/api/people/${part.person}/merge`, { method: "DELETE" })))}
                ${profile.former.map((former) =>
                  line(former, `An old name, which still leads to ${regular.name}`, "Forget", () => change(`${url}/name`, { method: "DELETE", body: { name: former } })))}
              </ul>
              <${Pick} label="Is ${regular.name} here under another name too?" regulars=${apartFrom(regulars, [regular.name])} onPick=${setDouble} />
              <details>
                <summary>Nights played (${regular.nights})</summary>
                <ul class="plain">${profile.sittings.map((each) => line(formatDay(each.day, true), each.title, "Somebody else", () => setSitting(each)))}</ul>
              </details>
            `
          : html`<${Pending} error=${error} />`}
      </div>
    <//>
    ${double &&
    html`
      <${Confirm} title="Merge ${double.name} into ${regular.name}?" yes="Merge" onYes=${merge} onClose=${() => setDouble(null)}>
        ${double.name}'s nights and debts become ${regular.name}'s. You can split them again.
      <//>
    `}
    ${sitting &&
    html`<${SeatName} title="Who played on ${formatDay(sitting.day)}?" seat=${{ ...sitting, name: regular.name }} respellable=${false} onClose=${leaveSitting} />`}
  `;
}
