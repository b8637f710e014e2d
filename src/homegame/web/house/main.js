/** The host's forms for houses and rotations. Anyone may look and try changes; only the host can save them. */

import { api, useApi } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { Page } from "../shared/shell.js";
import { html, mount, useRef, useState } from "../shared/ui.js";
import { Editor } from "./editor.js";
import { FORMS, draftKey, filesOf } from "./files.js";
/** @import { Houses as Setting } from "../generated/wire.js" */
/** @import { File } from "./files.js" */

function HousePage() {
  const [reloaded, setReloaded] = useState(null);
  const [chosen, choose] = useState(/** @type {File | null} */ (null));
  const { data, error } = useApi("/api/houses");
  const reload = () => api("/api/houses").then(setReloaded);
  const setting = /** @type {Setting | null} */ (reloaded ?? data);
  const files = setting ? filesOf(setting) : [];
  // The page opens at work that was left unsaved.
  const first = useRef(/** @type {File | undefined} */ (undefined));
  first.current ??= files.find(({ unsaved }) => unsaved) ?? files[0];
  const wanted = chosen ?? first.current;
  const file = files.find((one) => wanted && draftKey(one) === draftKey(wanted)) ?? files[0];
  return html`
    <div class="at-desk">
      <${Page} title=${FORMS[file?.kind ?? "house"].title} wide>
        ${
          file
            ? html`<${Editor} key=${draftKey(file)} file=${file} setting=${setting} onChoose=${choose} reload=${reload} />`
            : html`<${Pending} error=${error} />`
        }
      <//>
    </div>
  `;
}

mount(html`<${HousePage} />`);
