// Drawing rates with their intervals, on one scale.

import { el } from "../shared/dom.js";
import { msg, percent } from "../shared/words.js";

/**
 * @typedef {{value: number, low: number, high: number, games: number}} Rate
 * @typedef {{label: import("../shared/dom.js").Child, note?: string, rate: Rate}} Row
 */

/** @param {Rate} rate */
export const intervalText = ({ low, high }) =>
  msg("{low} to {high}", { low: percent(low), high: percent(high) });

/**
 * A chart with a line at `mark`. An interval that lies wholly on one side of it is coloured.
 * @param {Row[]} rows
 * @param {number} mark
 * @param {{zoom?: boolean}} [options] With `zoom`, the scale fits the intervals.
 */
export function intervalChart(rows, mark, { zoom = false } = {}) {
  const ends = rows.flatMap(({ rate }) => (rate.games ? [rate.low, rate.high] : []));
  const from = zoom && ends.length ? Math.floor(Math.min(mark, ...ends) * 10) / 10 : 0;
  const to = zoom && ends.length ? Math.ceil(Math.max(mark, ...ends) * 10) / 10 : 1;

  /** @type {(element: HTMLElement, values: Record<string, number>) => HTMLElement} */
  const placed = (element, values) => {
    for (const [name, value] of Object.entries(values)) {
      element.style.setProperty(`--${name}`, `${(100 * (value - from)) / (to - from)}%`);
    }
    return element;
  };

  const items = rows.map(({ label, note, rate }) => {
    const { value, low, high, games } = rate;
    const tone = (low > mark && "good") || (high < mark && "error") || "";
    const marks = games > 0 && [el("span", { class: "range" }), el("span", { class: "point" })];
    return el(
      "li",
      {},
      el("span", { class: "label" }, el("span", {}, label), note && el("small", {}, note)),
      placed(el("span", { class: `track ${tone}` }, marks), { value, low, high }),
      el(
        "span",
        { class: "figures number" },
        el("b", {}, games ? percent(value) : "–"),
        games > 0 && el("small", {}, intervalText(rate)),
      ),
    );
  });
  const ticks = [from, (from + to) / 2, to].map((at) => el("span", {}, `${Math.round(at * 100)}%`));
  const axis = el("li", { class: "axis", "aria-hidden": "true" }, el("small", {}, ticks));
  return placed(el("ul", { class: "intervals plain" }, axis, items), { mark });
}
