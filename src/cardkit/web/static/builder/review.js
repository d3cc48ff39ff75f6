// Asking the server about the deck after each change.

import { ApiError, latestOnly } from "../shared/api.js";
import { limits } from "../shared/limits.js";
import { editor } from "./editor.js";

/**
 * @typedef {{name: string, characters: number, deck_size: number, max_copies: number,
 *   limits: Record<string, number>}} Rules
 * @typedef {{chance: number, assumes: string}} Chance
 * @typedef {object} Review The API's `Review`.
 * @property {import("../shared/api.js").Report} report
 * @property {Rules} rules
 * @property {[number, number][]} costs
 * @property {{title: string, bars: [string, number][]}[]} charts
 * @property {(Chance & {event: string})[]} opening
 */

const ask = latestOnly();

/** It sends `change` after each answer. */
class Reviewer extends EventTarget {
  /** @type {Review | undefined} The last answer that came. */
  review;
  /** @type {ApiError | undefined} Why the present deck has none. */
  error;

  async update() {
    try {
      this.review = await ask("/api/rso/review", { deck: editor.deck, ...limits() });
      this.error = undefined;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.error = error;
    }
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} id */
  mostCopies(id) {
    return this.review?.rules.limits[id] ?? this.review?.rules.max_copies ?? Infinity;
  }
}

export const reviewer = new Reviewer();
editor.addEventListener("change", () => reviewer.update());
