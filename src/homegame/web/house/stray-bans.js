/** Warnings of bans that name no game, each with its likely mend. */

import { useForm } from "../form/fields.js";
import { html } from "../shared/ui.js";
import { sentence } from "../shared/words.js";
/** @import { StrayBan } from "../generated/wire.js" */

export function StrayBans() {
  const { file, onChange, setting } = useForm();
  /** @type {string[]} */
  const banned = file.bans?.games ?? [];
  /** @type {StrayBan[]} */
  const strays = setting.strayBans;
  const mend = (/** @type {StrayBan} */ { ban, meant }) => {
    const games = [...new Set(banned.map((name) => (name === ban ? meant : name)))];
    onChange({ ...file, bans: { ...file.bans, games } });
  };
  return strays
    .filter(({ ban }) => banned.includes(ban))
    .map(
      (stray) => html`
        <div key=${stray.ban} class="notice stray" role="status">
          <p>${sentence(stray.warning)}</p>
          ${stray.meant && html`<button type="button" class="button small" onClick=${() => mend(stray)}>Ban ${stray.meant}</button>`}
        </div>
      `,
    );
}
