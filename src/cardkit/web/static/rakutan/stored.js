// What this browser keeps of Rakutan: one's own set and options, and what was tapped.
// What is stored must open in every later release: a new form needs a new version, read here.

import { storedValues } from "../shared/storage.js";

/**
 * @typedef {object} Options
 * @property {number} pass_mark
 * @property {boolean} absent_specialists
 * @property {boolean} retake_all
 * @property {boolean} each_name_once
 * @property {number} hand_size
 * @property {number} market_size
 * @property {number[][]} specialist_bonus
 * @property {number} credit_maniac
 * @typedef {{cards: string | null, options: Partial<Options>}} Rules As the API takes them.
 * @typedef {"passed" | "retaken" | "helped"} Mark
 * @typedef {{name: string} & Record<Mark, string[]>} Transcript
 * @typedef {object} Tapped
 * @property {string} tab
 * @property {string[]} departments
 * @property {number} seed
 * @property {string[]} specialists
 * @property {string | null} course
 * @property {string[]} played
 * @property {string | null} player The department whose courses are being tapped.
 * @property {Mark} mark
 * @property {[string, Transcript][]} transcripts Each comes after its department.
 */

const VERSION = 1;

/**
 * @template Value
 * @param {string} key
 * @param {Value} empty
 */
function slot(key, empty) {
  return {
    key,
    /** @returns {Value} */
    read() {
      return { ...empty, ...new Map(storedValues(key, VERSION)).get("")?.value };
    },
    /** @param {Partial<Value>} changes */
    change(changes) {
      const value = { ...this.read(), ...changes };
      localStorage.setItem(key, JSON.stringify({ version: VERSION, value }));
    },
  };
}

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

export const rules = slot(
  "cardkit.rakutan.rules",
  /** @type {Rules} */ ({ cards: null, options: {} }),
);

export const tapped = slot(
  "cardkit.rakutan.tapped",
  /** @type {Tapped} */ ({
    tab: "setup",
    departments: [],
    seed: newSeed(),
    specialists: [],
    course: null,
    played: [],
    player: null,
    mark: "passed",
    transcripts: [],
  }),
);
