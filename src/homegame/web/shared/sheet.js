/** A dialog on ivory paper. It rises from the bottom of a phone and is centred on a larger screen. */

import { closeOnBack } from "./history.js";
import { IconButton } from "./icons.js";
import { classes, html, useId, useLayoutEffect, useRef } from "./ui.js";

/**
 * It is open for as long as it is drawn. Escape, the browser's Back, the cross and a tap outside call `onClose`.
 * @param {object} props
 * @param {string} props.title
 * @param {() => void} props.onClose
 * @param {() => void} [props.onBack] Adds a back arrow, for a sheet with several pages.
 * @param {import("./ui.js").Children} props.children
 * @param {import("./ui.js").Children} [props.footer] Stays under the thumb while the rest scrolls.
 * @param {boolean} [props.tall] Keeps its full height as its content changes.
 */
export function Sheet({ title, onClose, onBack, children, footer, tall = false }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack(() => close.current()), []);
  const cancel = (/** @type {Event} */ event) => {
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose();
  };
  return html`
    <dialog ref=${dialog} class=${classes("sheet paper", tall && "tall")} aria-labelledby=${heading} onCancel=${cancel}
      onClick=${cancel}>
      <div class="sheet-head">
        ${onBack && html`<${IconButton} icon="back" label="Back" onClick=${onBack} />`}
        <h2 id=${heading} tabindex="-1" autofocus>${title}</h2>
        <${IconButton} icon="close" label="Close" onClick=${onClose} />
      </div>
      <div class="sheet-body" tabindex="0">${children}</div>
      ${footer && html`<div class="sheet-foot">${footer}</div>`}
    </dialog>
  `;
}

/**
 * Ask before something that cannot be undone.
 * @param {{title: string, yes: string, onYes: () => void, onClose: () => void, children: import("./ui.js").Children}} props
 */
export function Confirm({ title, yes, onYes, onClose, children }) {
  const agree = () => {
    onClose();
    onYes();
  };
  const footer = html`
    <button type="button" class="button" onClick=${onClose}>Cancel</button>
    <button type="button" class="button danger" onClick=${agree}>${yes}</button>
  `;
  return html`<${Sheet} title=${title} onClose=${onClose} footer=${footer}><p>${children}</p><//>`;
}
