/** What shows before there is a table to draw. */

import { Wordmark } from "../shared/shell.js";
import { html } from "../shared/ui.js";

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
          : html`<p class="loading" role="status">Looking for the table…</p>`
      }
    </main>
  `;
}
