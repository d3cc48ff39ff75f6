// A move in the making. Its steps count only once the last is chosen, so each has a way back.

import { ApiError } from "../../shared/api.js";

/**
 * @typedef {import("../connection.js").Action} Action
 * @typedef {{hit: boolean, damage: number, dodge: number | null, steps: string[]}} Strike
 * @typedef {{card: string, number: number, strike: Strike}} Striker
 * @typedef {{attack: Striker, intercept: Striker | null}} Forecast
 * @typedef {object} Step The API's `StepData`.
 * @property {import("./spots.js").View} view
 * @property {{label: string, fields: any} | null} prompt
 * @property {Action[]} actions
 * @property {(Action & {rule: string, reason: string})[]} refusals
 * @property {Forecast[]} forecasts
 */

/** The steps from one state. It calls `onChange` whenever there is something new to draw. */
export class Draft {
  /** @type {Action[]} */
  taken = [];
  isBusy = false;
  /** How many actions are being played. */
  #playing = 0;

  /**
   * @param {import("../connection.js").Connection} connection
   * @param {import("../connection.js").State} state
   * @param {() => void} onChange
   */
  constructor(connection, { number, view, prompt, actions }, onChange) {
    this.connection = connection;
    this.number = number;
    this.onChange = onChange;
    /** @type {Step[]} */
    this.steps = [{ view, prompt, actions, refusals: [], forecasts: [] }];
  }

  get step() {
    return this.steps[this.taken.length];
  }

  /**
   * Whether a state is this draft's, or only lies between two steps of its move.
   * @param {number} number
   */
  covers(number) {
    return number === this.number || number < this.number + this.#playing;
  }

  /** Add the refusals and the forecasts, which a state lacks. */
  async explain() {
    // The table works without them, and the page itself reports a lost connection.
    this.steps[0] = (await this.#ask([]).catch(ignoreRefusal)) ?? this.steps[0];
    this.onChange();
  }

  /**
   * Go on to the next choice, or play the move if there is none that can be taken back.
   * @param {Action} action
   */
  async take(action) {
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      const actions = [...this.taken, action];
      const next = await this.#ask(actions);
      if (next) {
        this.taken = actions;
        this.steps[actions.length] = next;
      } else await this.#play(actions);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "stale")) throw error;
    } finally {
      this.isBusy = false;
      this.#playing = 0;
      this.onChange();
    }
  }

  back() {
    if (this.isBusy) return;
    this.taken.pop();
    this.onChange();
  }

  /** @param {Action[]} actions */
  async #play(actions) {
    this.#playing = actions.length;
    for (const [index, { text }] of actions.entries()) {
      if (!(await this.connection.move(text, this.number + index))) return;
    }
  }

  /**
   * @param {Action[]} actions
   * @returns {Promise<Step | null>}
   */
  async #ask(actions) {
    const body = { number: this.number, actions: actions.map(({ text }) => text) };
    return (await this.connection.request("/step", body)).json();
  }
}

/** @param {unknown} error */
function ignoreRefusal(error) {
  if (!(error instanceof ApiError)) throw error;
  return undefined;
}
