/** Asking the server for one change at a time. */

import { api, messageOf } from "../shared/api.js";
import { html, useState } from "../shared/ui.js";

/**
 * @param {() => void} onAnswer Called after every try, for a refusal may mean that what is shown is out of date.
 */
export function useChange(onAnswer) {
  const [{ busy, refusal }, setState] = useState({ busy: false, refusal: "" });
  /** @type {(url: string, options: import("../shared/api.js").Options) => Promise<boolean>} Whether it was made. */
  const change = async (url, options) => {
    setState({ busy: true, refusal: "" });
    const refused = await api(url, options).then(() => "", messageOf);
    setState({ busy: false, refusal: refused });
    onAnswer();
    return !refused;
  };
  return { change, busy, problem: refusal && html`<p class="notice error" role="alert">${refusal}</p>` };
}
