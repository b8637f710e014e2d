/** The frame around a form: panes that lie side by side on a laptop, and a bar that says how the file stands. */

import { Segmented } from "../shared/controls.js";
import { Icon } from "../shared/icons.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../shared/ui.js";
import { counted } from "../shared/words.js";
/** @import { Children } from "../shared/ui.js" */

const FOLDED_HEAD = ":scope > .fold-head[aria-expanded=false], :scope > h2 > .fold-head[aria-expanded=false]";

/**
 * @param {object} props
 * @param {[name: string, content: Children][]} props.panes A phone shows one at a time.
 * @param {number} props.problems How many there are.
 * @param {string} props.status What the bar says when there are none.
 * @param {Children} props.children The bar's buttons.
 */
export function Desk({ panes, problems, status, children }) {
  const [shown, setShown] = useState(0);
  const [sought, setSought] = useState(0);
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const scrolled = useRef(/** @type {number[]} */ ([]));
  useLayoutEffect(() => {
    scrollTo(0, scrolled.current[shown] ?? 0);
  }, [shown]);
  useLayoutEffect(() => {
    if (sought) leadTo(root.current);
  }, [sought]);
  const show = (/** @type {number} */ pane) => {
    scrolled.current[shown] = scrollY;
    setShown(pane);
  };
  const seek = () => {
    if (!visibleProblem(root.current)) show(0);
    setSought(sought + 1);
  };
  return html`
    <div class="desk" ref=${root} style=${{ "--panes": panes.length }}>
      <div class="pane-tabs">
        <${Segmented}
          label="Show"
          options=${panes.map(([name], index) => [index, name])}
          value=${shown}
          onChange=${show}
        />
      </div>
      ${panes.map(([name, content], index) => html`<section key=${name} class=${classes("pane", index === shown && "shown")} aria-label=${name}>${content}</section>`)}
    </div>
    <div class="desk-bar">
      <div class="standing" role="status">
        ${problems > 0 ? html`<button type="button" class="loss" onClick=${seek}><${Icon} name="info" />${counted(problems, "problem")}</button>` : status}
      </div>
      ${children}
    </div>
  `;
}

/** @param {Element | null} within */
function visibleProblem(within) {
  return [...(within?.querySelectorAll(".problem") ?? [])].find((one) => one.getClientRects().length > 0);
}

/**
 * Go to the first problem. One that stands in for a folded part is followed inwards, to its field.
 * @param {Element | null} within
 */
function leadTo(within) {
  const problem = visibleProblem(within);
  if (!(problem instanceof HTMLElement)) return;
  const part = problem.parentElement;
  const folded = part?.querySelector(FOLDED_HEAD);
  if (folded instanceof HTMLElement) {
    folded.click();
    requestAnimationFrame(() => leadTo(part));
    return;
  }
  problem.focus({ preventScroll: true });
  problem.scrollIntoView({ block: "center" });
}

/**
 * The latest value that there was, for showing while there is none.
 * @template T
 * @param {T | null | undefined} value
 */
export function useLatest(value) {
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  return latest.current;
}

/** @param {{name: string, stale: boolean, children: Children}} props */
export function Preview({ name, stale, children }) {
  return html`
    <div class="panel paper stack preview" tabindex="0">
      ${stale && html`<p class="notice">${name ? "This is how it read before the problem." : "The rules will show here once there is no problem."}</p>`}
      ${name && html`<h2>${name}</h2>`} ${children}
    </div>
  `;
}
