/** Getting text and pictures out of the page. Plain HTTP has no clipboard or share API, so each has a fallback. */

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

/** @param {File} file */
export function canShare(file) {
  return "canShare" in navigator && navigator.canShare({ files: [file] });
}

/**
 * Open the phone's share sheet, or else save.
 * @param {File} file
 */
export async function shareFile(file) {
  return navigator.share({ files: [file] }).catch((error) => (error.name === "AbortError" ? undefined : downloadFile(file)));
}

/** On plain HTTP, Chromium blocks a download unless its name has an ending that it knows to be harmless. */
const HARMLESS = /\.(txt|csv|json|png)$/;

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
  downloadFile(new File([text], name, { type }));
}

/** @param {File} file Its name must be a harmless one. */
export function downloadFile(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
