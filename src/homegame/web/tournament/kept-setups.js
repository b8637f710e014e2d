/** The set-ups that the server keeps by name: choosing one, deleting one, and keeping the form as another. */

import { TITLE_LENGTH } from "../generated/constants.js";
import { api, messageOf, useApi } from "../shared/api.js";
import { IconButton } from "../shared/icons.js";
import { formatMoney } from "../shared/money.js";
import { Confirm } from "../shared/sheet.js";
import { toast } from "../shared/toast.js";
import { html, typed, useState } from "../shared/ui.js";
import { Fold } from "./fields.js";
import { chipCount } from "./words.js";
/** @import { KeptSetUp, Sketch } from "../generated/wire.js" */

const SETUPS = "/api/tournaments/setups";

/** @typedef {ReturnType<typeof useSetUps>} SetUps */

export function useSetUps() {
  const first = useApi(SETUPS).data;
  const [latest, setLatest] = useState(null);
  /** @type {KeptSetUp[]} */
  const all = latest ?? first ?? [];
  const change = (/** @type {"POST" | "DELETE"} */ method, /** @type {object} */ body) => api(SETUPS, { method, body }).then(setLatest);
  return { all, change };
}

/** @param {{setups: SetUps, currency: string, onChoose: (setup: KeptSetUp) => void}} props */
export function SetUpChooser({ setups, currency, onChoose }) {
  const [doomed, setDoomed] = useState("");
  const forget = () => setups.change("DELETE", { name: doomed }).catch((error) => toast(messageOf(error), "error"));
  if (setups.all.length === 0) return null;
  const row = (/** @type {KeptSetUp} */ { name, sketch }) => html`
    <div class="kept-setup" key=${name}>
      <button type="button" class="item" onClick=${() => onChoose({ name, sketch })}>
        <span class="grow">${name} <small>${formatMoney(sketch.entry, currency)} for ${chipCount(sketch.chips)} chips</small></span>
      </button>
      <${IconButton} icon="trash" label="Delete ${name}" onClick=${() => setDoomed(name)} />
    </div>
  `;
  return html`
    <${Fold} title="Use one that you kept" gist=${setups.all.map(({ name }) => name).join(", ")}><div>${setups.all.map(row)}</div><//>
    ${doomed && html`<${Confirm} title="Delete ${doomed}?" yes="Delete" onYes=${forget} onClose=${() => setDoomed("")}>
      No tournament that was played by it changes.<//>`}
  `;
}

/**
 * @param {object} props
 * @param {SetUps} props.setups
 * @param {string} props.name
 * @param {(name: string) => void} props.onName
 * @param {() => Promise<{sketch: Sketch} | null>} props.checked The form, unless it has a flaw.
 */
export function SetUpKeeper({ setups, name, onName, checked }) {
  const [problem, setProblem] = useState("");
  const taken = setups.all.some((setup) => setup.name.toLowerCase() === name.trim().toLowerCase());
  const keep = async () => {
    setProblem("");
    try {
      const sound = await checked();
      if (!sound) return;
      await setups.change("POST", { name, sketch: sound.sketch });
      toast(`${name.trim()} is kept for next time.`);
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return html`
    <${Fold} title="Keep it for next time" gist="">
      <div class="keeper">
        <label class="field">A name for it<input value=${name} maxlength=${TITLE_LENGTH} autocomplete="off"
          onInput=${(/** @type {Event} */ event) => onName(typed(event))} /></label>
        <button type="button" class="button" onClick=${keep}>${taken ? "Replace" : "Keep"}</button>
      </div>
      ${problem && html`<small class="flaw" role="alert">${problem}</small>`}
    <//>
  `;
}
