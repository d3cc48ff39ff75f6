// What the page's tabs share.

import { ApiError, latestOnly } from "../shared/api.js";
import { el, icon } from "../shared/dom.js";
import { toast } from "../shared/widgets.js";
import { msg } from "../shared/words.js";
import { cardGrid, starredName } from "./cards.js";
import { rules, tapped } from "./stored.js";

/**
 * @typedef {import("./cards.js").Face} Face
 * @typedef {import("./stored.js").Tapped} Tapped
 * @typedef {object} CardSet
 * @property {Face[]} cards
 * @property {number[]} players
 * @property {import("./stored.js").Options} options
 * @property {import("../shared/api.js").Report} report
 * @property {string} note
 * @typedef {object} Context What a tab is drawn from.
 * @property {CardSet} set
 * @property {(id: string | null) => Face | undefined} find
 * @property {(type: Face["type"]) => Face[]} ofType
 * @property {Tapped} state
 * @property {(change: Partial<Tapped> | ((now: Tapped) => Partial<Tapped>)) => void} update
 * @property {(changes: Partial<import("./stored.js").Rules>) => Promise<void>} changeRules
 * @typedef {(context: Context) => Promise<import("../shared/dom.js").Child[]>} Tab
 */

const latest = latestOnly();

/**
 * Call the API under the table's rules. A refusal comes back as a notice to show.
 * @param {string} route
 * @param {object} body
 * @returns {Promise<{answer?: any, refusal?: HTMLElement}>}
 */
export async function ask(route, body) {
  try {
    return { answer: await latest(`/api/rakutan/${route}`, { ...rules.read(), ...body }) };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { refusal: notice("error", error.message) };
  }
}

/** @type {(tone: string, text: string) => HTMLElement} */
export const notice = (tone, text) =>
  el("p", { class: `notice ${tone}` }, icon(tone === "error" ? "alert" : "info"), text);

/**
 * A notice of the tapped cards that the present set lacks. They stay stored for their own set.
 * @param {Context} context
 * @param {string[]} ids
 */
export function missingNotice({ find }, ids) {
  const names = [...new Set(ids)].filter((id) => !find(id)).join(", ");
  return (
    names !== "" && notice("warning", msg("Not in this set, and so left out: {names}", { names }))
  );
}

/**
 * The chosen departments that the set has.
 * @param {Context} context
 */
export const playing = ({ state, find }) =>
  state.departments.flatMap((id) => find(id) ?? []).filter((card) => card.type === "department");

/**
 * A chip for each department, to choose those that play.
 * @param {Context} context
 */
export function departmentChips(context) {
  const chosen = playing(context);
  const isFull = chosen.length >= Math.max(...context.set.players);
  const chips = context.ofType("department").map((card) => {
    const checked = chosen.includes(card);
    const onchange = () =>
      context.update(({ departments }) => ({ departments: toggled(departments, card.id) }));
    const settings = { type: "checkbox", checked, disabled: isFull && !checked, onchange };
    const input = el("input", { ...settings, "data-key": `department ${card.id}` });
    return el("label", { class: "chip" }, input, starredName(card));
  });
  const legend = el("legend", {}, msg("The departments that play"));
  return el("fieldset", {}, legend, el("div", { class: "row" }, chips));
}

/**
 * Every course, with those of departments that nobody plays set apart.
 * @param {Context} context
 * @param {(course: Face) => HTMLElement} draw
 */
export function courseGrids(context, draw) {
  const ids = playing(context).map((card) => card.id);
  const isAbsent = (/** @type {Face} */ { departments }) =>
    ids.length > 0 && departments.length > 0 && !departments.some((id) => ids.includes(id));
  const courses = context.ofType("course");
  const absent = courses.filter(isAbsent);
  return [
    cardGrid(courses.filter((card) => !isAbsent(card)).map(draw)),
    absent.length > 0 && el("h2", {}, msg("Courses of the other departments")),
    cardGrid(absent.map(draw)),
  ];
}

/** @type {(ids: string[], id: string) => string[]} */
export const toggled = (ids, id) => (ids.includes(id) ? ids.filter((x) => x !== id) : [...ids, id]);

/**
 * Make a change that a toast offers to take back.
 * @param {Context} context
 * @param {Partial<Tapped>} changes
 * @param {string} text
 */
export function updateWithUndo({ update }, changes, text) {
  const before = Object.entries(tapped.read()).filter(([key]) => key in changes);
  update(changes);
  toast(text, { action: { label: msg("Undo"), run: () => update(Object.fromEntries(before)) } });
}
