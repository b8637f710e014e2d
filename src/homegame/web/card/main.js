/** The club's link as a card to print, and for the owner the way to replace it. */

import { api, messageOf } from "../shared/api.js";
import { CardRow } from "../shared/card.js";
import { Pending } from "../shared/controls.js";
import { Icon } from "../shared/icons.js";
import { useTonight } from "../shared/open-tables.js";
import { QrCode } from "../shared/qr.js";
import { shareText } from "../shared/sharing.js";
import { Confirm } from "../shared/sheet.js";
import { Page } from "../shared/shell.js";
import { toast } from "../shared/toast.js";
import { html, mount, useState } from "../shared/ui.js";
/** @import { WeeklyLink } from "../generated/wire.js" */

function CardPage() {
  const [replaced, setReplaced] = useState(0);
  const { tonight, error } = useTonight(replaced);
  const content = () => {
    if (!tonight) return html`<${Pending} error=${error} />`;
    const { link, title, owner } = tonight;
    if (!link) return html`<p class="notice">Ask the host for the link. He finds it at his table, under Invite.</p>`;
    return html`
      <${Card} link=${link} title=${title} />
      <div class="stack no-print">
        <div class="row">
          <button type="button" class="button primary grow" onClick=${() => print()}><${Icon} name="print" />Print</button>
          <button type="button" class="button grow" onClick=${() => shareText(link.url)}>
            <${Icon} name="share" />${"share" in navigator ? "Share" : "Copy"} the link
          </button>
        </div>
        ${!link.lasting && html`<p class="notice">This address may be another next time. If it is, print the card again.</p>`}
        <p class="muted">Whoever has this link can sit down at any of your tables and read every night's ledger.</p>
        ${owner && html`<${Replace} link=${link} onReplaced=${() => setReplaced(replaced + 1)} />`}
      </div>
    `;
  };
  return html`<${Page} title="One link, every week">${content()}<//>`;
}

/** @param {{link: WeeklyLink, title: string}} props */
function Card({ link: { url, fallback }, title }) {
  return html`
    <section class="panel paper stack club-card" aria-label="The card">
      <div class="flourish" aria-hidden="true"><${CardRow} cards=${["Ac", "Kd", "Qs", "Jh", "Ts"]} /></div>
      <h2>${title}</h2>
      <${QrCode} link=${url} opens="tonight's table" />
      <p><b>Scan to play</b>${url.startsWith("http:") && ", on the host's Wi-Fi"}.</p>
      <small class="muted link">${url}</small>
      ${fallback &&
      html`
        <div class="row fallback">
          <${QrCode} link=${fallback} opens="the same table by its numbers" />
          <small>If that does not open on your phone, try this one, or else the code on the host's screen.</small>
        </div>
      `}
    </section>
  `;
}

/** @param {{link: WeeklyLink, onReplaced: () => void}} props */
function Replace({ link: { key }, onReplaced }) {
  const [asking, setAsking] = useState(false);
  const replace = () =>
    api("/api/club/link", { body: { key } }).then(
      () => {
        onReplaced();
        toast("Replaced. Send the new link round, and print the card again.");
      },
      (refusal) => toast(messageOf(refusal), "error"),
    );
  return html`
    <button type="button" class="button quiet" onClick=${() => setAsking(true)}>Replace the link</button>
    ${asking &&
    html`
      <${Confirm} title="Replace the link?" yes="Replace it" onYes=${replace} onClose=${() => setAsking(false)}>
        The old link and its cards stop working, and the link of each table so far opens only its own night. Everyone will
        need the new one. Nobody loses his seat.
      <//>
    `}
  `;
}

mount(html`<${CardPage} />`);
