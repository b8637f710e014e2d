/** Choosing files, and sending their bytes. Only the server turns them into text. */

import { Icon } from "./icons.js";
import { classes, html } from "./ui.js";

/** @param {{label: string, multiple?: boolean, small?: boolean, onFiles: (files: File[]) => Promise<unknown>}} props */
export function Upload({ label, multiple = false, small = false, onFiles }) {
  const choose = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    // It is emptied so that the same file can be chosen again.
    if (input.files?.length) onFiles([...input.files]).finally(() => (input.value = ""));
  };
  return html`
    <label class=${classes("button upload", small && "small")}><${Icon} name="upload" />${label}<input type="file" multiple=${multiple} onChange=${choose} /></label>
  `;
}

/**
 * A file's first bytes, in Base64.
 * @param {File} file
 * @param {number} most
 */
export async function contentOf(file, most) {
  const bytes = new Uint8Array(await file.slice(0, most).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
