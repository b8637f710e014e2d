/**
 * Guards against a tap that was meant for what was there a moment ago. Keys are never held up.
 *
 * Every page drops the second half of a double tap if the first changed what lies under the finger. Quick taps on
 * controls that stay themselves, such as a stepper or a keypad, all count.
 */

import { useMemo } from "../vendor/hooks.js";

const DOUBLE_TAP_MS = 500;
const SETTLING_MS = 350;

/** Each tap notes what lies at these distances from it, across and down, in pixels. */
const STEP = 10;
const OFFSETS = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((steps) => steps * STEP);

/** @typedef {{x: number, y: number, control: Element | null, name: string}} Spot */

export function guardTaps() {
  /** @type {{at: number, spots: Spot[]} | null} */
  let last = null;
  const isStray = (/** @type {MouseEvent} */ { timeStamp, clientX, clientY }) => {
    // A page's time starts with the tap that opened it.
    if (!last) return timeStamp < DOUBLE_TAP_MS;
    return timeStamp - last.at < DOUBLE_TAP_MS && hasChanged(spotAt(clientX, clientY), last.spots);
  };
  const judge = (/** @type {MouseEvent} */ event) => {
    if (isKey(event)) return;
    if (isStray(event)) drop(event);
    else if (event.type === "click") last = { at: event.timeStamp, spots: spotsAround(event.clientX, event.clientY) };
  };
  // A field takes the focus, and a list opens, before the click.
  addEventListener("mousedown", judge, true);
  addEventListener("click", judge, true);
}

/**
 * For buttons that other people's moves change. A handler for the capture phase, which drops even a first tap for a
 * moment after the change.
 * @param {string} buttons Changes whenever the buttons do.
 */
export function useSteady(buttons) {
  const shownAt = useMemo(() => performance.now(), [buttons]);
  return (/** @type {MouseEvent} */ event) => {
    if (!isKey(event) && performance.now() - shownAt < SETTLING_MS) drop(event);
  };
}

/**
 * @param {Spot} now
 * @param {Spot[]} before
 */
function hasChanged(now, before) {
  const near = before.filter(({ x, y }) => Math.abs(x - now.x) < STEP && Math.abs(y - now.y) < STEP);
  return near.length > 0 && !near.some(({ control, name }) => control === now.control && name === now.name);
}

/**
 * @param {number} x
 * @param {number} y
 */
function spotsAround(x, y) {
  return OFFSETS.flatMap((across) => OFFSETS.map((down) => spotAt(x + across, y + down)));
}

/**
 * A control means what its name says. One whose text changes while its meaning stays has an `aria-label`.
 * @param {number} x
 * @param {number} y
 * @returns {Spot}
 */
function spotAt(x, y) {
  const element = document.elementFromPoint(x, y);
  const control = element?.closest("button, a, label, summary");
  const name = control?.getAttribute("aria-label") ?? control?.textContent ?? "";
  return { x, y, control: control ?? element, name };
}

/** @param {MouseEvent} event */
function isKey(event) {
  return event.detail === 0;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}
