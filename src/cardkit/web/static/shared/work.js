// Slow work on the server: its progress, its result, and stopping it.

import { ApiError, request } from "./api.js";
import { msg } from "./words.js";

/**
 * Start some work. The first `stop` asks for the result so far, and a second gives the work up.
 * @param {string} path
 * @param {unknown} body
 * @param {(progress: {done: number, total: number}) => unknown} onProgress
 */
export function startWork(path, body, onProgress) {
  const controller = new AbortController();
  /** @type {string | null} */
  let stopPath = null;

  async function finish() {
    const headers = { Accept: "text/event-stream" };
    const response = await request(path, body, { headers, signal: controller.signal });
    stopPath = response.headers.get("Location");
    for await (const [name, data] of events(response, controller.signal)) {
      if (name === "result") return data;
      if (name === "error") throw new ApiError(data);
      onProgress(data);
    }
    throw new ApiError({ code: "unreachable", message: msg("The server cannot be reached.") });
  }

  function stop() {
    if (stopPath) request(stopPath, {});
    else controller.abort();
    stopPath = null;
  }

  return { result: finish(), stop };
}

/**
 * The name and the data of each event, until the stream ends or breaks.
 * @param {Response} response
 * @param {AbortSignal} signal
 */
async function* events(response, signal) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const chunk = await reader.read().catch(() => signal.throwIfAborted());
    if (!chunk || chunk.done) return;
    const whole = (rest + chunk.value).split("\n\n");
    rest = whole.pop() ?? "";
    for (const text of whole) {
      const [name, data] = text.split("\n").map((line) => line.slice(line.indexOf(" ") + 1));
      yield [name, JSON.parse(data)];
    }
  }
}
