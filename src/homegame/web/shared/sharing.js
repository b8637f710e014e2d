/** Getting text out of the page. Plain HTTP has no clipboard or share API, so each has a fallback. */

import { toast } from "./toast.js";

/**
 * Copy to the clipboard and say whether that worked. Call it from a tap.
 * @param {string} text
 */
export async function copyText(text) {
  const copied = window.isSecureContext
    ? await navigator.clipboard.writeText(text).then(
        () => true,
        () => copyBySelection(text),
      )
    : copyBySelection(text);
  toast(copied ? "Copied" : "This browser would not copy it. Press and hold the text to select it.");
}

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "visually-hidden";
  // Everything outside an open dialog is inert, and cannot be selected.
  (focused?.closest("dialog") ?? [...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/**
 * Open the phone's share sheet, or else copy.
 * @param {string} text
 */
export async function shareText(text) {
  if (!("share" in navigator)) return copyText(text);
  return navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copyText(text)));
}

/** On plain HTTP, Chromium blocks a download unless its name has an ending that it knows to be harmless. */
const HARMLESS = /\.(txt|csv|json)$/;

/**
 * Save text as a file.
 * @param {string} name
 * @param {string} text
 * @param {string} [type]
 */
export function download(name, text, type = "application/octet-stream") {
  if (!window.isSecureContext && !HARMLESS.test(name)) {
    toast(`Saving it as ${name}.txt. If a program wants ${name}, take off the .txt.`);
    download(`${name}.txt`, text, "text/plain");
    return;
  }
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
