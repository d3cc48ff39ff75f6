// A client's connection to one game: its state, its live updates, and what a player can send.

import { ApiError, api, request } from "../shared/api.js";

/**
 * @typedef {{id: string, token: string}} Ticket
 * @typedef {{text: string, label: string, fields: any}} Action
 * @typedef {Action & {chance: number | null}} Hint
 * @typedef {{line: string, fields: any}} GameEvent `fields.type` is its class.
 * @typedef {object} Seat
 * @property {string} title What the log calls it.
 * @property {string} name
 * @property {"me" | "friend" | "agent"} player `me` is whoever started the game.
 * @property {string | null} agent
 * @property {boolean} joined
 * @property {boolean} needs_deck
 * @property {string | null} token
 * @typedef {object} State The API's `GameState`, but `events` has all of them.
 * @property {string} id
 * @property {"rso" | "rakutan"} kind
 * @property {"waiting" | "playing" | "over"} status
 * @property {number | null} seat
 * @property {boolean} invited
 * @property {Seat[]} seats
 * @property {string | null} onlooker_token
 * @property {string | null} rules
 * @property {Record<string, string>} departments
 * @property {boolean} stated
 * @property {boolean} against_agents
 * @property {number} revision
 * @property {number} number
 * @property {number} moves
 * @property {number | null} to_act
 * @property {any} view The game's `View`, as its converter writes it.
 * @property {{label: string, fields: any} | null} prompt
 * @property {Action[]} actions
 * @property {boolean} can_undo
 * @property {boolean} can_concede
 * @property {{seat: number, waiting_for: number[]} | null} undo
 * @property {{winners: number[], reason: string, label: string} | null} outcome
 * @property {{label: string, fields: any}[] | null} scores
 * @property {number} first_event The events from here on are new since the last state.
 * @property {GameEvent[]} events
 * @property {string} cursor
 */

const RETRY_MILLISECONDS = 1500;
const HIDDEN_MILLISECONDS = 3000;
// The server sends a comment every 15 seconds, so a longer silence is a lost connection.
const SILENCE_MILLISECONDS = 40_000;

/** It fires `state` when `state` changes, and `online` when `isOnline` does. */
export class Connection extends EventTarget {
  isOnline = true;
  #stream = new AbortController();

  /**
   * @param {Ticket} ticket
   * @param {State} state
   */
  constructor(ticket, state) {
    super();
    this.ticket = ticket;
    this.state = state;
  }

  /** @param {Ticket} ticket */
  static async open(ticket) {
    const path = `/api/games/${ticket.id}`;
    return new Connection(ticket, await api(path, undefined, { headers: bearer(ticket) }));
  }

  /**
   * Call a route under this game's address, with its token.
   * @param {string} path
   * @param {unknown} [body]
   * @param {AbortSignal} [signal]
   */
  request(path, body, signal) {
    const address = `/api/games/${this.ticket.id}${path}`;
    return request(address, body, { headers: bearer(this.ticket), signal });
  }

  /**
   * Play an action of `state`. Gives false if the game had moved on, as after a double click.
   * @param {string} action Its `text`.
   * @param {number} number That of the state which the player saw.
   */
  move(action, number = this.state.number) {
    return this.#send("/moves", { number, action });
  }

  concede() {
    return this.#send("/concede", {});
  }

  undo() {
    return this.#send("/undo", { number: this.state.number });
  }

  /** @param {boolean} agree */
  answerUndo(agree) {
    return this.#send("/undo/answer", { number: this.state.number, agree });
  }

  /** @returns {Promise<Hint[]>} */
  async hints() {
    return (await this.request("/hints")).json();
  }

  /** The text of the record, once the game is over. */
  async record() {
    return (await this.request("/record")).text();
  }

  /** Wait until `state` changes. */
  nextState() {
    return new Promise((resolve) => this.addEventListener("state", resolve, { once: true }));
  }

  /** Follow the game until it is over. It rejects if the game is gone. */
  async follow() {
    document.addEventListener("visibilitychange", () => this.#stream.abort());
    while (this.state.status !== "over") {
      this.#stream = new AbortController();
      // A browser has only six connections to a server, so a hidden tab keeps none open.
      if (!document.hidden) await this.#listen(this.#stream).catch(() => undefined);
      // A request tells why a stream ended, and works even if the server has no room for streams.
      await this.#send("").catch((error) => {
        if (error instanceof ApiError && error.code === "no-such-game") throw error;
        this.#setOnline(false);
      });
      const pause = document.hidden ? HIDDEN_MILLISECONDS : RETRY_MILLISECONDS;
      await sleep(pause, this.#stream.signal);
    }
  }

  /** @param {AbortController} stream */
  async #listen(stream) {
    const path = `/updates?since=${this.state.cursor}`;
    const { body } = await this.request(path, undefined, stream.signal);
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    while (reader) {
      const timer = setTimeout(() => stream.abort(), SILENCE_MILLISECONDS);
      const { value, done } = await reader.read().finally(() => clearTimeout(timer));
      if (done) return;
      const lines = (rest + value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data:")) this.#take(JSON.parse(line.slice(5)));
    }
  }

  /**
   * @param {string} path
   * @param {unknown} [body]
   * @returns {Promise<boolean>}
   */
  async #send(path, body) {
    try {
      this.#take(await (await this.request(`${path}?since=${this.state.cursor}`, body)).json());
      return true;
    } catch (error) {
      if (!(body && error instanceof ApiError && error.code === "stale")) throw error;
      await this.#send("");
      return false;
    }
  }

  /**
   * A state can come twice and out of order, as an answer and in the stream.
   * @param {State} state
   */
  #take(state) {
    this.#setOnline(true);
    if (state.revision <= this.state.revision) return;
    const events = [...this.state.events.slice(0, state.first_event), ...state.events];
    const first_event = state.first_event && this.state.events.length;
    this.state = { ...state, events, first_event };
    this.dispatchEvent(new Event("state"));
  }

  /** @param {boolean} isOnline */
  #setOnline(isOnline) {
    if (isOnline === this.isOnline) return;
    this.isOnline = isOnline;
    this.dispatchEvent(new Event("online"));
  }
}

/** @param {Ticket} ticket */
function bearer({ token }) {
  return { Authorization: `Bearer ${token}` };
}

/**
 * Wait for some milliseconds, or until a signal is aborted.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
function sleep(milliseconds, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, signal.aborted ? 0 : milliseconds);
    signal.addEventListener("abort", resolve);
  });
}

/**
 * The address of a game's page. A browser sends the part after `#` to no server.
 * @param {Ticket} ticket
 */
export function gameLink({ id, token }) {
  return `${location.origin}/games/${id}#${token}`;
}
