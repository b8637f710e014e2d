/** Setting a tournament up. The host gives four things, and the server suggests the rest and checks it all. */

import { CHIPS, SEATS } from "../generated/constants.js";
import { useKept } from "../kitchen/kept.js";
import { usePosted } from "../kitchen/posted.js";
import { api, messageOf } from "../shared/api.js";
import { Stepper } from "../shared/controls.js";
import { toast } from "../shared/toast.js";
import { html, typed, useEffect, useRef, useState } from "../shared/ui.js";
import { draftOf, readDraft, USUAL } from "./draft.js";
import { Field, Flaws, FlawsContext } from "./fields.js";
import { SetUpChooser, SetUpKeeper, useSetUps } from "./kept-setups.js";
import { LevelEditor } from "./level-editor.js";
import { OfferEditor } from "./offer-editor.js";
import { PrizeEditor } from "./prize-editor.js";
import { duration } from "./words.js";
/** @import { Appraisal, KeptSetUp, Sketch, TournamentPlan } from "../generated/wire.js" */
/** @import { Draft } from "./draft.js" */

const APPRAISE = "/api/tournaments/plan";
const MINUTES = [30, 45, 60, 90, 120, 150, 180, 210, 240, 300, 360, 480];

/**
 * What is typed outlives the form and the page. Enter does not send it, since a phone's keyboard has that key.
 * @param {object} props
 * @param {string} props.currency
 * @param {string} props.action The words on its button.
 * @param {(plan: TournamentPlan) => Promise<unknown>} props.onPlan Given a plan with no flaw. What it throws is
 *   shown, and false is a refusal that has been shown already.
 * @param {Partial<Sketch>} [props.usual] What is known already, such as `players`.
 * @param {TournamentPlan | null} [props.plan] The one that is being changed.
 * @param {boolean} [props.running] Play has begun, so only what `Tournament.revise` allows is offered.
 */
export function SetUp({ currency, action, onPlan, usual = {}, plan = null, running = false }) {
  const { draft, change, handOver } = useDraft(plan, usual, running);
  const { appraisal, flaws, error, form, checked } = useAppraisal(draft, currency);
  const setups = useSetUps();
  const [name, setName] = useState("");
  const [sending, setSending] = useState({ busy: false, problem: "" });
  const choose = (/** @type {KeptSetUp} */ setup) => {
    change(draftOf(setup.sketch));
    setName(setup.name);
    toast(`The form now holds ${setup.name}.`);
  };
  const send = async () => {
    setSending({ busy: true, problem: "" });
    try {
      const sound = await checked();
      if (sound && (await onPlan(sound.plan)) !== false) handOver(sound.plan);
      setSending({ busy: false, problem: "" });
    } catch (refusal) {
      setSending({ busy: false, problem: messageOf(refusal) });
    }
  };
  const problem = sending.problem || error;
  return html`
    <div class="setup" ref=${form}>
      <${FlawsContext.Provider} value=${flaws}>
        ${!running && html`
          <${SetUpChooser} setups=${setups} currency=${currency} onChoose=${choose} />
          <${Essentials} draft=${draft} currency=${currency} onChange=${change} />
        `}
        ${running && html`<${Flaws} field="chips" />`}
        <${LevelEditor} own=${draft.levels} appraisal=${appraisal} open=${running}
          onChange=${(/** @type {Draft["levels"]} */ levels) => change({ levels })} />
        ${!running && html`<${PrizeEditor} own=${draft.prizes} appraisal=${appraisal} currency=${currency}
          onChange=${(/** @type {Draft["prizes"]} */ prizes) => change({ prizes })} />`}
        <${OfferEditor} draft=${draft} plan=${appraisal?.plan} currency=${currency} running=${running} onChange=${change} />
        ${!running && html`<${SetUpKeeper} setups=${setups} name=${name} onName=${setName} checked=${checked} />`}
      <//>
      ${problem && html`<p class="notice error" role="alert">${problem}</p>`}
      <button type="button" class="button primary" disabled=${sending.busy} onClick=${send}>${action}</button>
    </div>
  `;
}

/** @param {{draft: Draft, currency: string, onChange: (change: Partial<Draft>) => void}} props */
function Essentials({ draft, currency, onChange }) {
  const length = html`
    <select value=${draft.minutes} onChange=${(/** @type {Event} */ event) => onChange({ minutes: Number(typed(event)) })}>
      ${[...new Set([...MINUTES, draft.minutes])].map((minutes) => html`<option value=${minutes}>${duration(minutes)}</option>`)}
    </select>
  `;
  return html`
    <div class="stack essentials">
      <div class="two">
        <${Field} field="entry" label="Entry" currency=${currency} value=${draft.entry}
          onChange=${(/** @type {string} */ entry) => onChange({ entry })} />
        <${Field} field="chips" label="Chips each" currency=${CHIPS} value=${draft.chips}
          onChange=${(/** @type {string} */ chips) => onChange({ chips })} />
      </div>
      ${
        draft.levels
          ? html`<p class="setting"><span>Your own levels set the length.</span>
            <button type="button" class="button small" onClick=${() => onChange({ levels: null })}>Suggest new ones</button></p>`
          : html`<label class="setting"><span>How long</span>${length}</label>`
      }
      <${Stepper} label="Players" value=${draft.players} least=${2} most=${SEATS}
        onChange=${(/** @type {number} */ players) => onChange({ players })} />
    </div>
  `;
}

/**
 * A draft belongs to the plan that it began from or became, and is not shown for any other.
 * @param {TournamentPlan | null} plan
 * @param {Partial<Sketch>} usual
 * @param {boolean} running
 */
function useDraft(plan, usual, running) {
  const [kept, keep] = useKept("setup.1", /** @type {{key: string, draft: Draft} | null} */ (null));
  const key = JSON.stringify([plan, running]);
  const draft = kept?.key === key ? kept.draft : draftOf({ ...USUAL, ...usual, ...plan, ...(running && { players: SEATS }) });
  return {
    draft,
    change: (/** @type {Partial<Draft>} */ change) => keep({ key, draft: { ...draft, ...change } }),
    handOver: (/** @type {TournamentPlan} */ made) => keep({ key: JSON.stringify([made, running]), draft }),
  };
}

/**
 * What the server makes of the draft as it is typed. `checked` asks at once, and leads to the first flaw in the `form`.
 * @param {Draft} draft
 * @param {string} currency
 */
function useAppraisal(draft, currency) {
  const { sketch, unreadable } = readDraft(draft, currency);
  const { data, error } = usePosted(APPRAISE, sketch);
  const shown = useRef(/** @type {Appraisal | null} */ (null));
  if (data?.plan) shown.current = data;
  const flaws = sketch ? (/** @type {Appraisal | null} */ (data)?.flaws ?? []) : unreadable;

  const form = useRef(/** @type {HTMLElement | null} */ (null));
  const [seeking, setSeeking] = useState(false);
  useEffect(() => {
    const flaw = seeking && form.current?.querySelector(".flaw");
    if (!flaw) return;
    flaw.closest("details")?.setAttribute("open", "");
    flaw.scrollIntoView({ block: "center" });
    setSeeking(false);
  });
  const checked = async () => {
    /** @type {Appraisal | null} */
    const now = sketch && (await api(APPRAISE, { body: sketch }));
    if (sketch && now?.plan && now.flaws.length === 0) return { sketch, plan: now.plan };
    setSeeking(true);
    return null;
  };
  return { appraisal: shown.current, flaws, error, form, checked };
}
