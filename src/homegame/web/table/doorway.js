/** What shows while there is no table to draw, or no word from it. */

import { useWaited } from "../shared/patience.js";
import { Wordmark } from "../shared/shell.js";
import { html } from "../shared/ui.js";

const PATIENCE_SECONDS = 10;
const ADVICE =
  "Check that you are on the host's Wi-Fi, with any VPN off, and that the host's computer is awake and running homegame. " +
  "If it has changed networks, its screen has a new link.";

/** @param {{refusal: string}} props Why the table cannot be reached; empty while connecting. */
export function Doorway({ refusal }) {
  return html`
    <main class="page">
      <${Wordmark} />
      ${
        refusal
          ? html`
            <h1>This link does not open a table</h1>
            <p role="alert">${refusal}</p>
            <a class="button primary" href="/">Join with a code</a>
          `
          : html`<${Looking} />`
      }
    </main>
  `;
}

function Looking() {
  if (!useWaited(PATIENCE_SECONDS)) return html`<p class="loading" role="status">Looking for the table…</p>`;
  return html`
    <h1>The table is not answering</h1>
    <p role="alert">${ADVICE}</p>
    <p class="muted">This page keeps trying, and opens the table as soon as it can.</p>
  `;
}

/**
 * The words for a lost connection. When it lasts, they say what to try.
 * @param {{seated?: boolean}} props
 */
export function Reconnecting({ seated = false }) {
  const waited = useWaited(PATIENCE_SECONDS);
  return ["Reconnecting…", seated && "Your seat and cards are safe.", waited && ADVICE].filter(Boolean).join(" ");
}
