/** The file's text. A see-through box lies over a coloured copy, which numbers the lines and marks those with problems. */

import { classes, html, typed, useId, useMemo, useRef } from "../shared/ui.js";
import { sentence } from "../shared/words.js";
/** @import { Flaw as Problem } from "../generated/wire.js" */

/** Split on this, a line is plain text, a string, a comment and a key, in turn. */
const TOKENS = /("(?:\\.|[^"\\])*"?)|(#.*)|([\w.-]{1,80}(?=\s?=)|^\[[^"]*\]$)/;
const LOOKS = ["", "string", "comment", "key"];

/** @param {Problem} problem */
export function inFilesWords({ line, cause, suggestion }) {
  return html`${line && html`<b>Line ${line}: </b>`}${sentence(cause + (suggestion && `; ${suggestion}`))}`;
}

/** @param {{text: string, problems: Problem[], locked: boolean, onChange: (text: string) => void}} props */
export function FileText({ text, problems, locked, onChange }) {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const id = useId();
  const lines = text.split("\n");
  const goTo = (/** @type {number} */ line) => {
    const start = lines.slice(0, line - 1).join("\n").length + Number(line > 1);
    box.current?.focus({ preventScroll: true });
    box.current?.setSelectionRange(start, start);
    box.current?.previousElementSibling?.children[line - 1]?.scrollIntoView({ block: "center" });
  };
  const coloured = (/** @type {string} */ line, /** @type {number} */ index) => html`
    <div class=${classes(problems.some((problem) => problem.line === index + 1) && "wrong")}>
      ${line.split(TOKENS).map((piece, at) => piece && html`<span class=${LOOKS[at % LOOKS.length]}>${piece}</span>`)}
    </div>
  `;
  const copy = useMemo(() => lines.map(coloured), [text, problems]);
  const told = (/** @type {Problem} */ problem) =>
    html`<button type="button" onClick=${() => goTo(problem.line ?? 1)}>${inFilesWords(problem)}</button>`;
  return html`
    <div class="file">
      <div class="file-lines">
        <div class="copy" aria-hidden="true">${copy}</div>
        <textarea
          ref=${box}
          aria-label="The file's text"
          value=${text}
          readonly=${locked}
          spellcheck=${false}
          autocapitalize="off"
          autocorrect="off"
          autocomplete="off"
          aria-invalid=${problems.length > 0}
          aria-describedby=${problems.length > 0 ? id : undefined}
          onInput=${(/** @type {Event} */ event) => onChange(typed(event))}
        />
      </div>
      ${problems.length > 0 && html`<div class="problem" id=${id} tabindex="-1">${problems.map(told)}</div>`}
    </div>
  `;
}
