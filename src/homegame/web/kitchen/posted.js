import { api, messageOf } from "../shared/api.js";
import { useEffect, useState } from "../shared/ui.js";

const TYPING_PAUSE_MS = 250;

/**
 * The server's reply to a question that changes nothing, asked again whenever the question changes.
 * While somebody is typing the last reply stays, and is not `fresh`.
 * @param {string} url
 * @param {object | null} question With null, nothing is asked.
 */
export function usePosted(url, question) {
  const asked = JSON.stringify(question);
  const [result, setResult] = useState({ asked: "", data: /** @type {any} */ (null), error: "", code: "" });
  useEffect(() => {
    if (!question) return undefined;
    const stop = new AbortController();
    const ask = () =>
      api(url, { body: question, signal: stop.signal }).then(
        (data) => setResult({ asked, data, error: "", code: "" }),
        (error) => stop.signal.aborted || setResult({ asked, data: null, error: messageOf(error), code: error.code }),
      );
    const pause = setTimeout(ask, result.asked ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(pause);
      stop.abort();
    };
  }, [url, asked]);
  return { data: result.data, error: result.error, code: result.code, fresh: result.asked === asked };
}
