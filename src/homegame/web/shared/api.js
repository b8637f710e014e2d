/** The server's HTTP API. Requests carry this browser's tokens; a refusal's message is fit to show. */

import { clubKey, credentials } from "./credentials.js";
import { useEffect, useState } from "./ui.js";

const RETRY_MS = 1000;

export class Refusal extends Error {
  /**
   * @param {string} code The server's, such as "forbidden"; or "unreachable".
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** @typedef {{body?: unknown, method?: string, signal?: AbortSignal}} Options With a `body`, it is a POST. */

/**
 * @param {string} url
 * @param {Options} [options]
 * @returns {Promise<any>} The reply's JSON.
 */
export async function api(url, options) {
  return (await request(url, options)).json();
}

/**
 * @param {string} url
 * @param {Options} [options]
 */
export async function apiText(url, options) {
  return (await request(url, options)).text();
}

/**
 * @param {string} url
 * @param {Options} [options]
 */
async function request(url, { body, method, signal } = {}) {
  const headers = new Headers();
  if (body !== undefined) headers.set("Content-Type", "application/json");
  for (const [name, token] of Object.entries({ ...credentials(), club: clubKey() })) {
    if (token) headers.set(`Homegame-${name}`, token);
  }
  const response = await fetch(url, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    body: body === undefined ? null : JSON.stringify(body),
    headers,
    signal: signal ?? null,
  }).catch((error) => {
    if (signal?.aborted) throw error;
    throw new Refusal("unreachable", "The host's computer is not answering. Check your connection and try again.");
  });
  if (response.ok) return response;
  const error = (await response.json().catch(() => null))?.error;
  throw new Refusal(error?.code ?? "fault", error?.message ?? `The server could not do that (${response.status}).`);
}

/**
 * The sentence to show for anything that was thrown.
 * @param {unknown} error
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Ask something that changes nothing, and ask again for as long as the server cannot be reached.
 * @param {() => Promise<any>} ask
 * @param {AbortSignal} signal
 * @param {(answer: {data: any, error: string, code: string}) => void} hear Told of each try.
 */
export function keepAsking(ask, signal, hear) {
  if (signal.aborted) return;
  ask().then(
    (data) => hear({ data, error: "", code: "" }),
    (error) => {
      if (signal.aborted) return;
      hear({ data: null, error: messageOf(error), code: error.code });
      if (error.code === "unreachable") setTimeout(keepAsking, RETRY_MS, ask, signal, hear);
    },
  );
}

/**
 * The JSON at `url`. With a null `url` nothing is fetched.
 * @param {string | null} url
 * @param {unknown} [version] When it changes the JSON is fetched again, and the old shows meanwhile.
 * @param {typeof api} [read] `apiText`, for text.
 * @returns {{data: any, error: string}} Both are empty while it loads.
 */
export function useApi(url, version, read = api) {
  const [result, setResult] = useState({ url, data: null, error: "" });
  useEffect(() => {
    if (url === null) return undefined;
    const stop = new AbortController();
    keepAsking(() => read(url, { signal: stop.signal }), stop.signal, (answer) => setResult({ url, ...answer }));
    return () => stop.abort();
  }, [url, version]);
  return result.url === url ? result : { data: null, error: "" };
}

/** A name for one intended change, so that sending it twice counts once. Plain HTTP has no `randomUUID`. */
export function newRequestId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36).padStart(7, "0")).join("");
}
