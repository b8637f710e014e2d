/** Getting a tournament with real chips onto the TV, and into the host's hand. */

import { credentials } from "../../shared/credentials.js";
import { Icon } from "../../shared/icons.js";
import { QrCode } from "../../shared/qr.js";
import { copyText } from "../../shared/sharing.js";
import { Sheet } from "../../shared/sheet.js";
import { html } from "../../shared/ui.js";

/** @typedef {{desk: import("./desk.js").Desk, onClose: () => void}} Props */

/** @param {Props} props */
export function TvSheet({ desk: { links }, onClose }) {
  return html`
    <${Sheet} title="Show it on the TV" onClose=${onClose}>
      <div class="stack desk-links">
        <p>In the TV's browser open <b>${new URL(links.tv).host}</b>, type this code, and choose “Show on this TV”.</p>
        <p class="code">${links.code}</p>
        <div class="row">
          <a class="button grow" href=${links.tv} target="_blank"><${Icon} name="tv" />Open it here</a>
          <button type="button" class="button grow" onClick=${() => copyText(links.tv)}><${Icon} name="copy" />Copy its link</button>
        </div>
        <p>Friends can scan this to follow it. They can change nothing.</p>
        <${QrCode} link=${links.join} opens="this tournament" />
      </div>
    <//>
  `;
}

/** @param {Props} props */
export function PhoneSheet({ desk: { links }, onClose }) {
  const link = `${links.join.split("#")[0]}#owner=${credentials().owner}`;
  return html`
    <${Sheet} title="Run it from your phone" onClose=${onClose}>
      <div class="stack desk-links">
        <p><b>Only for you.</b> A phone that scans this can do all that you can: run the tournament, host any table, and change the standings.</p>
        <${QrCode} link=${link} opens="this page as the host" />
        <button type="button" class="button" onClick=${() => copyText(link)}><${Icon} name="copy" />Copy the link</button>
      </div>
    <//>
  `;
}
