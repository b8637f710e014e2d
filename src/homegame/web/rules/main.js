/** The rules pages: `/rules` is the catalogue, `/rules/ID` one game, and `/rules/house/print` the house's own. */

import { html, mount } from "../shared/ui.js";
import { Catalogue } from "./catalogue.js";
import { GamePage } from "./game.js";
import { HousePage } from "./house.js";

// Paper cannot be unfolded.
addEventListener("beforeprint", () => {
  for (const details of document.querySelectorAll("details")) details.open = true;
});

// The house's address has two parts, so that no game's id can be the same.
const [first, second] = location.pathname.split("/").slice(2);

if (first === "house" && second) mount(html`<${HousePage} />`);
else if (first) mount(html`<${GamePage} id=${decodeURIComponent(first)} />`);
else mount(html`<${Catalogue} />`);
