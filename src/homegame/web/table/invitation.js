/** The three ways to bring a friend in: the QR code, the link, and the code to say aloud. */

import { api, messageOf } from "../shared/api.js";
import { Icon } from "../shared/icons.js";
import { useWaited } from "../shared/patience.js";
import { QrCode } from "../shared/qr.js";
import { copyText, shareText } from "../shared/sharing.js";
import { toast } from "../shared/toast.js";
import { classes, html, useEffect, useState } from "../shared/ui.js";
import { useTable } from "./context.js";
import { Networks, Trouble } from "./network.js";
/** @import { Hosting, Links } from "../generated/wire.js" */

const ASK_EVERY_MS = 5000;
const FIRST_GUEST_SECONDS = 30;

/** The links at the host's present address, which is asked for again and again because it can change. */
function useInvitation() {
  const { links } = useTable();
  const [latest, setLatest] = useState(/** @type {{links: Links, hosting: Hosting | null} | null} */ (null));
  useEffect(() => {
    if (!links) return undefined;
    const ask = () => api("/api/invitation").then(setLatest, () => undefined);
    const timer = setInterval(ask, ASK_EVERY_MS);
    void ask();
    return () => clearInterval(timer);
  }, [links]);
  const choose = (/** @type {string} */ address) =>
    api("/api/invitation", { body: { address } }).then(setLatest, (error) => toast(messageOf(error), "error"));
  return { links, hosting: null, ...latest, choose };
}

/** The short form, beside other things. */
export function Invitation() {
  const { open } = useTable();
  const { links, hosting } = useInvitation();
  const waited = useWaited(FIRST_GUEST_SECONDS);
  const help =
    hosting?.trouble &&
    (waited || hosting.trouble === "no-network") &&
    html`<button type="button" class="help" onClick=${() => open("invite")}>Nobody has connected. What to try</button>`;
  return links && html`<${Ways} links=${links} help=${help} />`;
}

/** The whole of it, with the TV's link, and for the owner the choice of address. */
export function FullInvitation() {
  const { links, hosting, choose } = useInvitation();
  if (!links) return null;
  return html`
    <div class="stack large-invitation">
      <${Ways} links=${links} />
      ${hosting && html`<${Networks} hosting=${hosting} address=${new URL(links.join).origin} onChoose=${choose} />`}
      ${hosting && html`<${Trouble} hosting=${hosting} />`}
      ${hosting && html`<a class="button" href="/card"><${Icon} name="print" />The weekly link and card</a>`}
      <h3 class="eyebrow">On the TV</h3>
      <p>Type the same address and code into the TV's browser, and choose “Show on this TV”. It shows only what everyone may see.</p>
      <div class="row">
        <a class="button grow" href=${links.tv} target="_blank"><${Icon} name="tv" />Open it here</a>
        <button type="button" class="button grow" onClick=${() => copyText(links.tv)}><${Icon}
          name="copy" />Copy its link</button>
      </div>
    </div>
  `;
}

/** @param {{links: Links, help?: import("../shared/ui.js").Children}} props */
function Ways({ links: { join, code }, help }) {
  return html`
    <div class=${classes("invitation", help && "helping")}>
      <${QrCode} link=${join} opens="this table" />
      <div>
        <p>Scan to join, or open <b>${new URL(join).host}</b> and type</p>
        <p class="code">${code}</p>
        <button type="button" class="button small" onClick=${() => shareText(join)}>
          <${Icon} name="share" />${"share" in navigator ? "Share" : "Copy"} the link
        </button>
      </div>
      ${help}
    </div>
  `;
}
