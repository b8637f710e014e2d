/** A link as a QR code, which the server draws. */

import { api } from "./api.js";
import { html, useEffect, useState } from "./ui.js";

/** @param {{link: string, opens: string}} props `opens` is for somebody who cannot see it. */
export function QrCode({ link, opens }) {
  const [drawn, setDrawn] = useState({ link: "", image: "" });
  useEffect(() => {
    // Without the picture, the link still serves.
    api("/api/qr", { body: { text: link } }).then(
      ({ image }) => setDrawn({ link, image }),
      () => undefined,
    );
  }, [link]);
  return html`<div class="qr">${drawn.link === link && html`<img src=${drawn.image} alt="A QR code that opens ${opens}" />`}</div>`;
}
