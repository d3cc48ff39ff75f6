// Drawing Rakutan's cards from their data. A page that uses this also loads cards.css.

import { el } from "../shared/dom.js";
import { msg, plural, term } from "../shared/words.js";

/**
 * @typedef {{attendance: number, assignments: number, exams: number}} Amounts
 * @typedef {object} Face
 * @property {string} id
 * @property {"department" | "course" | "effort" | "event"} type
 * @property {string} name
 * @property {string} title
 * @property {number} copies
 * @property {string[]} ours
 * @property {string | null} kind
 * @property {string[]} departments
 * @property {string} whose
 * @property {number | null} credits
 * @property {Amounts | null} cost
 * @property {Amounts[]} counts_as
 * @property {number | null} points
 * @property {string[]} effects
 * @typedef {import("../shared/dom.js").Child} Child
 */

/** @type {[keyof Amounts, string][]} */
export const EFFORT_TYPES = [
  ["attendance", term("effort", "Attendance")],
  ["assignments", term("effort", "Assignments")],
  ["exams", term("effort", "Exams")],
];

/**
 * A star, if cardkit invented the value of this field.
 * @param {Face} card
 * @param {string} field
 */
export const star = (card, field) => (card.ours.includes(field) ? "*" : "");

/** @param {Face} card */
export const starredName = (card) => card.name + star(card, "name");

/**
 * @param {Amounts} amounts
 * @param {string} mark
 */
export function amountRows(amounts, mark) {
  const rows = EFFORT_TYPES.filter(([type]) => amounts[type]).map(([type, label]) =>
    el("span", { class: `rk-amount ${type}` }, label, " ", el("b", {}, amounts[type], mark), " "),
  );
  return rows.length ? rows : [el("span", { class: "rk-amount" }, msg("No effort"), mark)];
}

/** @param {Face} card */
function faceParts(card) {
  /** @type {(name: string, ...children: (Child | Child[])[]) => HTMLElement} */
  const part = (name, ...children) => el("span", { class: `rk-${name}` }, ...children, " ");
  const ways = card.counts_as.flatMap((way, index) => [
    index > 0 && part("or", term("between ways", "or")),
    ...amountRows(way, star(card, "counts_as")),
  ]);
  const { credits, points } = card;
  return [
    el(
      "span",
      { class: "rk-name", "data-long": /[a-z]{13}/i.test(card.name) },
      card.name,
      el("span", {}, star(card, "name")),
      " ",
    ),
    part("title", card.title, star(card, "kind")),
    card.whose !== "" && part("whose", card.whose, star(card, "departments")),
    part(
      "middle",
      card.cost && amountRows(card.cost, star(card, "cost")),
      ways,
      card.effects.map((effect) => part("effect", effect, star(card, "effects"))),
    ),
    credits !== null &&
      part("value", plural("{count} credit", "{count} credits", credits), star(card, "credits")),
    points !== null &&
      part("value", plural("{count} point", "{count} points", points), star(card, "points")),
  ];
}

/**
 * Draw a card. With an `onclick` among the settings, it is a button.
 * @param {Face} card
 * @param {Record<string, import("../shared/dom.js").Setting>} [settings]
 * @param {(Child | Child[])[]} extras These follow the card's own parts.
 */
export function cardFace(card, settings = {}, ...extras) {
  const own = { class: `rk-card rk-${card.kind ?? card.type}`, "data-card": card.id };
  return el(
    settings.onclick ? "button" : "div",
    { ...own, ...settings },
    faceParts(card),
    ...extras,
  );
}

/** @param {(Child | Child[])[]} cards */
export const cardGrid = (...cards) => el("div", { class: "rk-grid" }, ...cards);
