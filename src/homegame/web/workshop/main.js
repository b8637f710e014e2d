/** The workshop: choose a game to start from, then change it. */

import { html, mount } from "../shared/ui.js";
import { Bench } from "./bench.js";
import { useDrafts } from "./draft.js";
import { Start } from "./start.js";

function Workshop() {
  const { draft, setDraft, shelf, open, discard } = useDrafts();
  const turnTo = (/** @type {import("./draft.js").Draft | null} */ next) => {
    open(next);
    scrollTo(0, 0);
  };
  return draft
    ? html`<${Bench} draft=${draft} onChange=${setDraft} onLeave=${() => turnTo(null)} />`
    : html`<${Start} shelf=${shelf} onOpen=${turnTo} onDiscard=${discard} />`;
}

mount(html`<${Workshop} />`);
