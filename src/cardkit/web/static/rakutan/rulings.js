// The dialog of rulings and house rules.

import { ApiError } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { openDialog } from "../shared/widgets.js";
import { msg } from "../shared/words.js";

/** @typedef {import("./stored.js").Options} Options */

const SWITCHES = /** @type {const} */ ([
  ["absent_specialists", msg("Specialist courses of absent departments join the second term")],
  ["retake_all", msg("Retake turns over every face-down course")],
  ["each_name_once", msg("Bonuses count each course name once")],
]);
const NUMBERS = /** @type {const} */ ([
  ["hand_size", msg("Cards dealt")],
  ["market_size", msg("Market size")],
  ["credit_maniac", msg("Credit maniac")],
]);

/** @type {(name: string, value: number, label?: string) => HTMLElement} */
const numberInput = (name, value, label) =>
  el("input", {
    type: "number",
    inputmode: "numeric",
    min: 0,
    required: true,
    name,
    value,
    "aria-label": label,
  });

/** @param {number[][]} table */
function bonusTable(table) {
  const titles = table[0].map((_, count) =>
    el("th", { scope: "col" }, msg("{count} required", { count })),
  );
  const rows = table.map((row, specialist) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, msg("{count} specialist", { count: specialist })),
      row.map((bonus, required) => {
        const label = msg("own specialist {specialist}, own required {required}", {
          specialist,
          required,
        });
        return el("td", {}, numberInput(`bonus ${specialist}`, bonus, label));
      }),
    ),
  );
  return el(
    "table",
    { class: "rk-bonus" },
    el("caption", {}, msg("Specialist bonus, by one's own courses")),
    el("thead", {}, el("tr", {}, el("td"), titles)),
    el("tbody", {}, rows),
  );
}

/**
 * Ask for the options. The dialog stays open, with the reason, if `save` is refused.
 * @param {Options} options
 * @param {(options: Partial<Options>) => Promise<void>} save
 */
export function askRulings(options, save) {
  const refusal = el("p", { class: "notice error", role: "alert" });
  /** @param {Partial<Options>} chosen */
  const finish = async (chosen) => {
    try {
      await save(chosen);
      dialog.close();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(refusal, error.message);
    }
  };
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const data = new FormData(form);
    return finish({
      pass_mark: Number(data.get("pass_mark")),
      ...Object.fromEntries(SWITCHES.map(([name]) => [name, data.has(name)])),
      ...Object.fromEntries(NUMBERS.map(([name]) => [name, Number(data.get(name))])),
      specialist_bonus: options.specialist_bonus.map((_, row) =>
        data.getAll(`bonus ${row}`).map(Number),
      ),
    });
  };
  /** @type {(label: string, name: keyof Options) => HTMLElement} */
  const field = (label, name) =>
    el("label", { class: "field" }, label, numberInput(name, Number(options[name])));
  const switches = SWITCHES.map(([name, label]) =>
    el(
      "label",
      { class: "check" },
      el("input", { type: "checkbox", name, checked: options[name] }),
      label,
    ),
  );
  const form = el(
    "form",
    { class: "stack", onsubmit },
    field(msg("The fewest points that pass (61 by the letter of the rules)"), "pass_mark"),
    el("div", {}, switches),
    el(
      "details",
      {},
      el("summary", {}, msg("House rules")),
      el(
        "div",
        { class: "rk-numbers" },
        NUMBERS.map(([name, label]) => field(label, name)),
      ),
      bonusTable(options.specialist_bonus),
    ),
    refusal,
    el(
      "div",
      { class: "row spread" },
      el("button", { type: "button", onclick: () => finish({}) }, msg("Back to the defaults")),
      el("button", { class: "primary" }, msg("Use these rulings")),
    ),
  );
  const dialog = openDialog(msg("Rulings and house rules"), form);
}
