/** Parts of a page that are fetched when they are first drawn, which keeps them out of its first load. */

import { apiText } from "./api.js";
import { Pending } from "./controls.js";
import { Sheet } from "./sheet.js";
import { html, useEffect, useState } from "./ui.js";
/** @import { Children } from "./ui.js" */

/** @typedef {(props: any) => Children} Component */

const NOT_ARRIVED = "This did not arrive. Check that you are on the host's Wi-Fi.";

/** @type {Map<string, Promise<unknown>>} */
const styleSheets = new Map();

/**
 * A component that stands in for one which is still to be fetched, and hands its props on.
 * @param {() => Promise<Component>} script Such as `async () => (await import("./ended.js")).Ended`.
 * @param {object} [options]
 * @param {string[]} [options.styles] Paths under `web/`. The part is drawn only once they have come.
 * @param {string} [options.sheet] For a sheet: its title meanwhile. It must take `onClose`.
 */
export function onDemand(script, { styles = [], sheet } = {}) {
  /** @type {Component | null} */
  let Arrived = null;
  const fetchPart = async () => {
    [Arrived] = await Promise.all([script(), ...styles.map(addStyleSheet)]);
  };

  /** @param {any} props */
  function Part(props) {
    const [state, setState] = useState(/** @type {"asked" | "failed" | "here"} */ (Arrived ? "here" : "asked"));
    const follow = (/** @type {Promise<void>} */ fetching) => {
      setState("asked");
      fetching.then(() => setState("here"), () => setState("failed"));
    };
    useEffect(() => {
      if (state !== "here") follow(fetchPart());
    }, []);
    if (Arrived) return html`<${Arrived} ...${props} />`;
    const meanwhile =
      state === "failed" ? html`<${Failure} onRetry=${() => follow(fetchPart().catch(reloadPage))} />` : html`<${Pending} />`;
    return sheet ? html`<${Sheet} title=${sheet} onClose=${props.onClose}>${meanwhile}<//>` : meanwhile;
  }

  /** Fetch it when the browser has nothing to do, so that it opens at once, even if the Wi-Fi has gone by then. */
  Part.fetchWhenIdle = () => {
    const whenIdle = window.requestIdleCallback ?? setTimeout; // Safari has none.
    whenIdle(() => fetchPart().catch(() => undefined));
  };
  return Part;
}

/** @param {{onRetry: () => void}} props */
function Failure({ onRetry }) {
  return html`
    <div class="stack">
      <${Pending} error=${NOT_ARRIVED} />
      <button type="button" class="button" onClick=${onRetry}>Try again</button>
    </div>
  `;
}

/**
 * Many browsers never ask again for a script that has failed, until the page is reloaded. That is done only when the
 * server answers, or the player would lose the page that he has.
 */
async function reloadPage() {
  await apiText(location.pathname);
  location.reload();
}

/** @param {string} path */
function addStyleSheet(path) {
  const added =
    styleSheets.get(path) ??
    new Promise((resolve, reject) => {
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `/static/${path}` });
      link.onload = resolve;
      link.onerror = () => {
        link.remove();
        styleSheets.delete(path);
        reject(new Error(NOT_ARRIVED));
      };
      document.head.append(link);
    });
  styleSheets.set(path, added);
  return added;
}
