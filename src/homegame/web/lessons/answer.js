/** Waiting for the bot, which may be cold or busy and is then asked again. */

import { api, messageOf } from "../shared/api.js";
import { html, useEffect, useState } from "../shared/ui.js";

const RETRY_MS = 700;
const PASSING = ["busy", "unreachable"];
const THINKING = { data: null, message: "The bot is thinking…", code: "busy" };

/**
 * Once it has come it stays, whatever happens at the table.
 * @param {string} url
 * @param {unknown} [circumstances] When they change, a question that was refused is asked again.
 * @returns {{data: any, message: string, code: string, retry: () => void}}
 */
export function useAnswer(url, circumstances) {
  const [answer, setAnswer] = useState(THINKING);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (answer.data) return undefined;
    const stop = new AbortController();
    const ask = async () => {
      const heard = await answerAt(url, stop.signal);
      if (stop.signal.aborted) return;
      setAnswer(heard);
      if (PASSING.includes(heard.code)) setTimeout(ask, RETRY_MS);
    };
    setAnswer(THINKING);
    void ask();
    return () => stop.abort();
  }, [circumstances, tries]);
  return { ...answer, retry: () => setTries(tries + 1) };
}

/**
 * @param {string} url
 * @param {AbortSignal} signal
 */
function answerAt(url, signal) {
  return api(url, { signal }).then(
    (data) => (data.waiting ? { ...THINKING, message: data.waiting } : { data, message: "", code: "" }),
    (error) => ({ data: null, message: messageOf(error), code: error.code }),
  );
}

/** What stands in for an answer that has not come. @param {ReturnType<typeof useAnswer>} props */
export function Awaited({ message, code, retry }) {
  return html`
    <div class="stack">
      <p class="muted" role="status">${message}</p>
      ${code === "failed" && html`<button type="button" class="button small" onClick=${retry}>Try again</button>`}
    </div>
  `;
}
