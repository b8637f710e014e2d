/** A short message that shows itself and goes away. */

const LEAST_MS = 2500;
const MS_PER_LETTER = 50;

/**
 * @param {string} message
 * @param {"note" | "error"} [kind]
 */
export function toast(message, kind = "note") {
  const element = Object.assign(document.createElement("div"), { className: `toast ${kind}` });
  element.setAttribute("role", kind === "error" ? "alert" : "status");
  document.querySelector(".toast")?.remove();
  // An open dialog covers the rest of the page and hides it from screen readers.
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(element);
  requestAnimationFrame(() => element.append(message));
  setTimeout(() => element.remove(), LEAST_MS + message.length * MS_PER_LETTER);
}
