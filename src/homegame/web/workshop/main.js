/** The workshop: choose a game to start from, then change it. */

import { html, mount, useLayoutEffect } from "../shared/ui.js";
import { Bench } from "./bench.js";
import { useDrafts } from "./draft.js";
import { Start } from "./start.js";

function Workshop() {
  const { draft, setDraft, shelf, open, discard } = useDrafts();
  // One page gives way to the other, so a keyboard or screen reader starts again from the heading.
  useLayoutEffect(() => {
    const heading = document.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus();
    scrollTo(0, 0);
  }, [draft === null]);
  return draft
    ? html`<${Bench} draft=${draft} onChange=${setDraft} onLeave=${() => open(null)} />`
    : html`<${Start} shelf=${shelf} onOpen=${open} onDiscard=${discard} />`;
}

mount(html`<${Workshop} />`);
