// Drawing the result of an attempt, and the scores.

import { el, icon } from "../shared/dom.js";
import { msg, term } from "../shared/words.js";
import { EFFORT_TYPES } from "./cards.js";

/**
 * @typedef {import("./cards.js").Amounts} Amounts
 * @typedef {object} Attempt
 * @property {string} course
 * @property {string[]} cards
 * @property {Amounts[]} uses
 * @property {boolean} passed
 * @property {string} verdict
 * @property {number} points
 * @property {Amounts} missing
 * @property {number} missing_points
 * @typedef {object} Score
 * @property {string} name
 * @property {number} credits
 * @property {number} retake_credits
 * @property {number} own_specialist
 * @property {number} own_required
 * @property {number} specialist_bonus
 * @property {number} credit_maniac
 * @property {number} from_chips
 * @property {number} total
 * @property {number} rank
 * @property {boolean} won
 */

/** @type {(type: string, label: string, has: number, needs: number) => HTMLElement} */
function meter(type, label, has, needs) {
  const bar = el("span", { class: "bar" });
  bar.style.setProperty("--share", `${Math.min(1, has / needs)}`);
  const figures = el("b", {}, `${has}/${needs}`, has >= needs && icon("check"));
  return el("span", { class: `rk-meter ${type}` }, label, " ", figures, " ", bar);
}

/**
 * A bar for each thing that a course asks, filled as far as an attempt's cards go.
 * @param {Attempt} attempt
 * @param {import("./cards.js").Face} course
 * @param {number} passMark
 */
export function meters({ missing, points }, { cost }, passMark) {
  const efforts = EFFORT_TYPES.map(([type, label]) =>
    cost?.[type] ? meter(type, label, cost[type] - missing[type], cost[type]) : null,
  );
  const total = meter("points", term("rakutan column", "Points"), points, passMark);
  return el("div", { class: "rk-meters" }, efforts, total);
}

/** @param {Attempt} attempt */
export function verdict({ passed, verdict }) {
  const settings = { class: `rk-verdict ${passed ? "good" : "error"}` };
  return el("p", settings, icon(passed ? "check" : "close"), el("span", {}, verdict));
}

/**
 * What lies behind the figures of a score.
 * @param {Score} score
 */
export function scoreNotes(score) {
  const { own_specialist: specialist, own_required: required } = score;
  return [
    specialist + required > 0 &&
      msg("own specialist {specialist}, own required {required}", { specialist, required }),
    score.retake_credits > 0 && msg("credits by Retake {count}", { count: score.retake_credits }),
    score.from_chips > 0 && msg("bonus by chips {count}", { count: score.from_chips }),
  ].filter((note) => note !== false);
}

/**
 * The itemised scores, the best first.
 * @param {Score[]} scores
 */
export function scoreTable(scores) {
  const titles = [
    term("rakutan column", "Credits"),
    term("rakutan column", "Specialist"),
    term("rakutan column", "Maniac"),
    term("rakutan column", "Total"),
  ];
  const hasLeader = scores.some((score) => !score.won || score.total > 0);
  /** @param {Score} score */
  const rows = (score) => {
    const figures = [score.credits, score.specialist_bonus, score.credit_maniac, score.total];
    const notes = scoreNotes(score).map((note) => el("small", {}, note));
    const isWinner = hasLeader && score.won;
    return el(
      "tbody",
      { class: isWinner && "rk-winner" },
      el(
        "tr",
        {},
        el("td", {}, score.rank),
        el("th", { scope: "row" }, score.name, isWinner && icon("crown")),
        figures.map((figure) => el("td", { class: "number" }, figure)),
      ),
      notes.length > 0 &&
        el("tr", { class: "rk-notes" }, el("td"), el("td", { colspan: 5 }, notes)),
    );
  };
  const head = el(
    "tr",
    {},
    el("th", { scope: "col" }, term("rakutan column", "Rank")),
    el("th", { scope: "col" }, term("rakutan column", "Player")),
    titles.map((title) => el("th", { scope: "col", class: "number" }, title)),
  );
  const ranked = scores.toSorted((a, b) => a.rank - b.rank);
  return el("table", { class: "rk-scores" }, el("thead", {}, head), ranked.map(rows));
}
