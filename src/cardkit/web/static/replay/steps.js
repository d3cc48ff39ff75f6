// A replay as the server gives it, and the game at each of its moves.

/**
 * @typedef {import("../table/connection.js").State} State
 * @typedef {{index: number, line: number | null, action: string, rule: string, reason: string}} Stop
 * @typedef {object} Replay
 * @property {State["kind"]} kind
 * @property {number | null} seat
 * @property {string[]} titles
 * @property {string} record
 * @property {{changes: object, events: State["events"], scores: State["scores"]}[]} steps
 * @property {State["outcome"]} outcome
 * @property {Stop | null} stop
 * @typedef {Pick<State, "view" | "events" | "scores">} Moment `events` has all so far.
 */

/** @type {(replay: Replay, move: number) => Moment} */
export function momentAt({ steps }, move) {
  const played = steps.slice(0, move + 1);
  return {
    view: Object.assign({}, ...played.map(({ changes }) => changes)),
    events: played.flatMap(({ events }) => events),
    scores: steps[move].scores,
  };
}

/**
 * The next move in a direction at which something happens, as most passes show nothing.
 * @type {(replay: Replay, move: number, direction: 1 | -1) => number}
 */
export function neighbour({ steps }, move, direction) {
  let next = move + direction;
  while (steps[next]?.events.length === 0) next += direction;
  return Math.max(0, Math.min(next, steps.length - 1));
}
