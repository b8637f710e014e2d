import { api, keepAsking } from "../shared/api.js";
import { useEffect, useState } from "../shared/ui.js";

const TYPING_PAUSE_MS = 250;

/**
 * The server's reply to a question that changes nothing, asked again whenever the question changes.
 * While somebody is typing the last reply stays, and is not `fresh`.
 * @param {string} url
 * @param {object | null} question With null, nothing is asked.
 * @param {unknown} [version] When it changes the same question is asked again.
 */
export function usePosted(url, question, version) {
  const asked = JSON.stringify([question, version]);
  const [result, setResult] = useState({ asked: "", data: /** @type {any} */ (null), error: "", code: "" });
  useEffect(() => {
    if (!question) return undefined;
    const stop = new AbortController();
    const post = () => api(url, { body: question, signal: stop.signal });
    const ask = () => keepAsking(post, stop.signal, (answer) => setResult({ asked, ...answer }));
    const pause = setTimeout(ask, result.asked ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(pause);
      stop.abort();
    };
  }, [url, asked]);
  return { data: result.data, error: result.error, code: result.code, fresh: result.asked === asked };
}
