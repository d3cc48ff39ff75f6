// The games that this browser has opened. Each token has a key of its own, so two tabs lose nothing.
// What is stored must open in every later release: a new form needs a new version, read here.

import { storedValues } from "../shared/storage.js";

/**
 * @typedef {import("./connection.js").State} State
 * @typedef {import("./connection.js").Ticket & Pick<State, "kind" | "status" | "seat"> & {
 *   seats: Pick<import("./connection.js").Seat, "name" | "title" | "agent">[],
 *   invitation?: string,
 *   changed: number,
 * }} SavedGame `invitation` is the token that this one was traded for.
 */

const PREFIX = "cardkit.game.";
const VERSION = 1;

/**
 * Every game, the last changed first.
 * @returns {SavedGame[]}
 */
export function savedGames() {
  return storedValues(PREFIX, VERSION)
    .map(([, game]) => game)
    .sort((a, b) => b.changed - a.changed);
}

/** @param {SavedGame} game */
export function saveGame(game) {
  localStorage.setItem(PREFIX + game.token, JSON.stringify({ ...game, version: VERSION }));
}

/**
 * Keep what the list shows of a game.
 * @param {import("./connection.js").Ticket} ticket
 * @param {State} state
 * @param {string | undefined} invitation
 */
export function noteGame(ticket, { kind, status, seat, seats }, invitation) {
  const players = seats.map(({ name, title, agent }) => ({ name, title, agent }));
  saveGame({ ...ticket, kind, status, seat, seats: players, invitation, changed: Date.now() });
}

/** @param {import("./connection.js").Ticket} ticket */
export function forgetGame({ token }) {
  localStorage.removeItem(PREFIX + token);
}
