/** Single keys. A button offers one by naming it in `aria-keyshortcuts`, which also tells screen readers. */

import { useEffect } from "../shared/ui.js";

export function useShortcuts() {
  useEffect(() => {
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, []);
}

/** @param {KeyboardEvent} event */
function press(event) {
  const typing =
    event.target instanceof Element && event.target.matches("input:not([type=radio], [type=range]), textarea, select");
  if (
    typing ||
    event.repeat ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    document.querySelector("dialog[open]")
  )
    return;
  const button = document.querySelector(`[aria-keyshortcuts~="${CSS.escape(event.key.toUpperCase())}"]`);
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  button.click();
}
