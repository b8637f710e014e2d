/** What the host should know about the files that the table plays by. Each stays until he has read it. */

import { html, useState } from "../shared/ui.js";
import { useTable } from "./context.js";

export function Warnings() {
  const { you } = useTable();
  const [read, setRead] = useState(/** @type {string[]} */ ([]));
  const warning = you.warnings.find((text) => !read.includes(text));
  if (!warning) return null;
  return html`
    <div class="banner question paper" role="alert">
      <p>${warning}</p>
      <button type="button" class="button small" onClick=${() => setRead([...read, warning])}>OK</button>
    </div>
  `;
}
