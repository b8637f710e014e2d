/** The three ways to bring a friend in: the QR code, the link, and the code to say aloud. */

import { api } from "../shared/api.js";
import { Icon } from "../shared/icons.js";
import { shareText } from "../shared/sharing.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { useTable } from "./context.js";

export function Invitation() {
  const { links } = useTable();
  const [image, setImage] = useState("");
  useEffect(() => {
    // Without the picture, the link and the code still serve.
    if (links)
      api("/api/qr", { body: { text: links.join } }).then(
        (qr) => setImage(qr.image),
        () => setImage(""),
      );
  }, [links]);
  if (!links) return null;
  return html`
    <div class="invitation">
      <div class="qr">${image && html`<img src=${image} alt="A QR code that opens this table" />`}</div>
      <div>
        <p>Scan to join, or open <b>${new URL(links.join).host}</b> and type</p>
        <p class="code">${links.code}</p>
        <button type="button" class="button small" onClick=${() => shareText(links.join)}>
          <${Icon} name="share" />${"share" in navigator ? "Share" : "Copy"} the link
        </button>
      </div>
    </div>
  `;
}
