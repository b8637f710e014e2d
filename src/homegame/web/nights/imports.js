/** Bringing in past nights from files. The owner sees what will be recorded, and who is taken for whom, first. */

import { api, keepAsking, messageOf, useApi } from "../shared/api.js";
import { Net } from "../shared/chips.js";
import { Pending, Segmented, Switch } from "../shared/controls.js";
import { IconButton } from "../shared/icons.js";
import { Sheet } from "../shared/sheet.js";
import { toast } from "../shared/toast.js";
import { html, typed, useEffect, useMemo, useState } from "../shared/ui.js";
import { contentOf, Upload } from "../shared/upload.js";
import { counted, formatDay } from "../shared/words.js";
import { useChange } from "./change.js";
/** @import { Answers, FileReport, Imported, Match, Regular } from "../generated/wire.js" */

/** @typedef {{name: string, content: string, answers: Answers}} Chosen */
/** @typedef {Record<string, string | null>} Names */

/** More than a request may hold, so that the server can say that it is too large. */
const BYTES_SENT = 2 ** 18;
/** No name is blank, so this stands for somebody new in a list of names. */
const SOMEBODY_NEW = "";

/** @param {{onChange: () => void}} props */
export function Import({ onChange }) {
  const [files, setFiles] = useState(/** @type {Chosen[]} */ ([]));
  const read = async (/** @type {File} */ file) => ({ name: file.name, content: await contentOf(file, BYTES_SENT), answers: {} });
  const choose = (/** @type {File[]} */ chosen) => Promise.all(chosen.map(read)).then(setFiles, (error) => toast(messageOf(error), "error"));
  return html`
    <${Upload} label="Import past nights" multiple onFiles=${choose} />
    ${files.length > 0 && html`<${Preview} files=${files} setFiles=${setFiles} onChange=${onChange} />`}
  `;
}

/** @param {{files: Chosen[], setFiles: (files: Chosen[]) => void, onChange: () => void}} props */
function Preview({ files, setFiles, onChange }) {
  const [names, setNames] = useState(/** @type {Names} */ ({}));
  const [paid, setPaid] = useState(true);
  const asked = useMemo(() => ({ files: files.map(({ content, answers }) => ({ content, answers })), names }), [files, names]);
  const [shown, setShown] = useState({ asked: /** @type {unknown} */ (null), of: files, data: /** @type {Imported | null} */ (null), error: "" });
  useEffect(() => {
    const stop = new AbortController();
    const ask = () => api("/api/imports", { body: { ...asked, preview: true }, signal: stop.signal });
    keepAsking(ask, stop.signal, ({ data, error }) => setShown({ asked, of: files, data, error }));
    return () => stop.abort();
  }, [asked]);
  const { change, busy, problem } = useChange(onChange);
  const reports = shown.of.length === files.length ? (shown.data?.files ?? []) : [];
  const count = reports.filter(isRecorded).length;
  const record = async () => {
    if (!(await change("/api/imports", { body: { ...asked, paid } }))) return;
    setFiles([]);
    requestAnimationFrame(() => toast(`${counted(count, "night")} imported`));
  };
  const draw = (/** @type {Chosen} */ file, /** @type {number} */ index) => html`
    <${FilePreview} key=${file.name} file=${file} report=${reports[index]}
      onAnswer=${(/** @type {Answers} */ more) => setFiles(files.map((each) => (each === file ? { ...file, answers: { ...file.answers, ...more } } : each)))}
      onRemove=${() => setFiles(files.filter((each) => each !== file))} />
  `;
  const footer = html`
    <button type="button" class="button primary" disabled=${busy || count === 0 || shown.asked !== asked} onClick=${record}>
      ${count > 0 ? `Import ${counted(count, "night")}` : "Nothing to import"}
    </button>
  `;
  return html`
    <${Sheet} title="Import past nights" onClose=${() => setFiles([])} footer=${footer} tall>
      <div class="stack importing">
        ${!shown.data && html`<${Pending} error=${shown.error} />`} ${problem}
        <ul class="plain">${files.map(draw)}</ul>
        ${count > 0 &&
        html`
          <${Matches} matches=${shown.data?.matches} names=${names} onChange=${setNames} />
          <${Switch} label="Already paid" hint="Turn it off to put the new nights on the tab." checked=${paid} onChange=${setPaid} />
        `}
      </div>
    <//>
  `;
}

/** @param {FileReport | undefined} report */
function isRecorded(report) {
  return report?.outcome?.fate === "new" || report?.outcome?.fate === "updated";
}

/** @param {{file: Chosen, report?: FileReport, onAnswer: (answers: Answers) => void, onRemove: () => void}} props */
function FilePreview({ file: { name, answers }, report, onAnswer, onRemove }) {
  const { outcome, refusal, question, unit } = report ?? {};
  const night = isRecorded(report) ? outcome?.night : undefined;
  const units = [["cents", "100 is 1.00"], ["whole", "100 is 100.00"]];
  return html`
    <li class="stack">
      <div class="row">
        <span class="grow"><b>${night ? formatDay(night.day, true) : name}</b>${night && html`<small class="muted">${name}</small>`}</span>
        <${IconButton} icon="trash" label="Leave out ${name}" onClick=${onRemove} />
      </div>
      ${refusal && html`<p class="notice error" role="alert">${refusal}</p>`}
      ${outcome && outcome.fate !== "new" && html`<p class="notice">${outcome.told}</p>`}
      ${night && html`<p class="results">${night.results.map(([who, cents]) => html`<span>${who} <${Net} cents=${cents} currency=${night.currency} /></span>`)}</p>`}
      ${(question === "unit" || answers.unit || (night && unit)) &&
      html`<${Segmented} label="The amounts in ${name}" options=${units} value=${answers.unit ?? unit} onChange=${(/** @type {Answers["unit"]} */ chosen) => onAnswer({ unit: chosen })} />`}
      ${(question === "day" || answers.day) &&
      html`<label class="field">Which day was it?<input type="date" max="2199-12-31" onChange=${(/** @type {Event} */ event) => onAnswer({ day: typed(event) || null })} /></label>`}
      ${(outcome?.fate === "twin" || outcome?.fate === "doubtful" || answers.another) &&
      html`<${Switch} label="It is another night" checked=${Boolean(answers.another)} onChange=${(/** @type {boolean} */ another) => onAnswer({ another })} />`}
    </li>
  `;
}

/** @param {{matches: Match[], names: Names, onChange: (names: Names) => void}} props */
function Matches({ matches, names, onChange }) {
  /** @type {Regular[]} */
  const regulars = useApi("/api/people").data ?? [];
  const newcomers = matches.filter((match) => match.new).map(({ name }) => name);
  const everybody = [...new Set([...regulars, ...matches].map(({ name }) => name))].sort((one, other) => one.localeCompare(other));
  const draw = (/** @type {Match} */ { key, key_is_id: isId, nicknames, name }) => {
    const hasNamesake = matches.some((other) => other.key !== key && other.nicknames.some((each) => nicknames.includes(each)));
    return html`
      <label class="setting" key=${key}>
        <span>${nicknames.join(" / ")}${hasNamesake && html`<small>${isId ? `PokerNow id ${key}` : "From a homegame CSV"}</small>`}</span>
        <select value=${name} onChange=${(/** @type {Event} */ event) => onChange({ ...names, [key]: typed(event) || null })}>
          ${everybody.map((each) => html`<option key=${each} value=${each}>${each}${newcomers.includes(each) && " (new)"}</option>`)}
          <option value=${SOMEBODY_NEW}>Somebody else, new</option>
        </select>
      </label>
    `;
  };
  return html`<section><h3>Who is who</h3>${[...matches].sort((one, other) => String(one.nicknames).localeCompare(String(other.nicknames))).map(draw)}</section>`;
}
