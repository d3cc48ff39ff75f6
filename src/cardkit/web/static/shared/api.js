// Calling the HTTP API. An `ApiError` that nobody catches is shown as a toast by page.js.

import { lang, msg } from "./words.js";

/**
 * @typedef {object} Problem
 * @property {string} code
 * @property {"error" | "warning"} severity
 * @property {string} message
 * @property {string[]} cards
 * @property {number | null} line
 * @typedef {{legal: boolean, problems: Problem[]}} Report
 * @typedef {{method?: string, signal?: AbortSignal, headers?: Record<string, string>}} Options
 */

/** A refusal, or a server that cannot be reached. Its message is in the page's language. */
export class ApiError extends Error {
  /** @param {{code: string, message: string, problems?: Problem[]}} data */
  constructor({ code, message, problems = [] }) {
    super(message);
    this.code = code;
    this.problems = problems;
  }
}

/**
 * Send a request, and give its response. A string or a file is sent as it is, and the rest as JSON.
 * @param {string} path
 * @param {unknown} [body] Without one, the method is GET.
 * @param {Options} [options]
 */
export async function request(path, body, options = {}) {
  const url = new URL(path, location.origin);
  url.searchParams.set("lang", lang);
  const isRaw = typeof body === "string" || body instanceof Blob;
  const type = isRaw ? "application/octet-stream" : "application/json";
  const unreachable = { code: "unreachable", message: msg("The server cannot be reached.") };
  const response = await fetch(url, {
    method: body === undefined ? "GET" : "POST",
    body: isRaw ? body : JSON.stringify(body),
    ...options,
    headers: { "Content-Type": type, ...options.headers },
  }).catch((error) => {
    throw options.signal?.aborted ? error : new ApiError(unreachable);
  });
  if (!response.ok) throw new ApiError(await response.json().catch(() => unreachable));
  return response;
}

/**
 * Send a request, and give its JSON.
 * @param {Parameters<typeof request>} parts
 */
export async function api(...parts) {
  return (await request(...parts)).json();
}

/** Make an `api` whose every call aborts the one before, so that no stale answer is shown. */
export function latestOnly() {
  let controller = new AbortController();
  return (/** @type {string} */ path, /** @type {unknown} */ body = undefined) => {
    controller.abort();
    controller = new AbortController();
    return api(path, body, { signal: controller.signal });
  };
}
