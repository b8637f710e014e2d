/** A night's recap on a page. It is an image, so a phone can also press and hold it to save or send it. */

import { Pending } from "../shared/controls.js";
import { Icon } from "../shared/icons.js";
import { canShare, downloadFile, shareFile } from "../shared/sharing.js";
import { toast } from "../shared/toast.js";
import { html, useEffect, useState } from "../shared/ui.js";
/** @import { Recap } from "../generated/wire.js" */

/** @typedef {{file: File, src: string, alt: string}} Picture */

const NO_PICTURE = "The recap's picture did not arrive. Reload the page to see it.";

/**
 * The picture is made beforehand, because a phone shares only in the instant of a tap.
 * @param {Recap | null} recap
 * @param {boolean} [wide]
 */
export function usePicture(recap, wide = false) {
  const [picture, setPicture] = useState(/** @type {Picture | null} */ (null));
  useEffect(() => {
    if (recap) paint(recap, wide, setPicture).catch(() => toast(NO_PICTURE, "error"));
  }, [JSON.stringify(recap), wide]);
  return picture;
}

/**
 * The drawing code is fetched only now, which keeps it out of a phone's first load.
 * @param {Recap} recap
 * @param {boolean} wide
 * @param {(picture: Picture) => void} done
 */
async function paint(recap, wide, done) {
  const { describeRecap, drawRecap } = await import("./picture.js");
  drawRecap(recap, wide).toBlob((blob) => {
    if (!blob) return;
    const file = new File([blob], `recap-${recap.day}.png`, { type: blob.type });
    // A phone's own "save image" can be trusted with a data address, and not with a blob's.
    const reader = new FileReader();
    reader.onload = () => done({ file, src: String(reader.result), alt: describeRecap(recap) });
    reader.readAsDataURL(file);
  });
}

/** @param {{data: Recap | null, error: string}} props As `useApi` gives them. */
export function RecapPicture({ data, error }) {
  const picture = usePicture(data);
  if (!picture) return html`<section class="recap pending"><${Pending} error=${error} /></section>`;
  const { file, src, alt } = picture;
  return html`
    <section class="recap stack">
      <img src=${src} alt=${alt} />
      <div class="row no-print">
        ${canShare(file) &&
          html`<button type="button" class="button grow" onClick=${() => shareFile(file)}><${Icon} name="share" />Share</button>`}
        <button type="button" class="button grow" onClick=${() => downloadFile(file)}><${Icon} name="download" />Save the picture</button>
      </div>
      <small class="muted no-print">Or press and hold the picture, to copy it or keep it with your photos.</small>
    </section>
  `;
}
