// The format's conditions on characters.

import { loadCards } from "../shared/cards.js";
import { byId, el, fill, iconButton } from "../shared/dom.js";
import { lang, msg, term } from "../shared/words.js";

/**
 * @typedef {object} Rule
 * @property {string} character
 * @property {string | null} card
 * @property {boolean | null} leads
 * @property {number} min_level
 * @property {number | null} max_level
 */

const list = byId("lineup-rules");
const addButton = byId("add-rule");
const announce = () => list.dispatchEvent(new Event("change", { bubbles: true }));
const characters = [...(await loadCards()).values()].flatMap(({ id, name, gives }) =>
  gives ? [{ id, name, key: gives.character, shortName: gives.name }] : [],
);

/** What a rule can be about, with its label: each character, and each card of one with several. */
const subjects = [...new Map(characters.map(({ key, shortName }) => [key, shortName]))]
  .sort(([, a], [, b]) => a.localeCompare(b, lang))
  .flatMap(([key, shortName]) => {
    const own = characters.filter((card) => card.key === key);
    const each = own.length > 1 ? own.map(({ id, name }) => [[key, id], `– ${name}`]) : [];
    return /** @type {[unknown, string][]} */ ([[[key, null], shortName], ...each]);
  });

/** @returns {Rule[]} */
export function lineupRules() {
  return [...list.children].map((item) => {
    const selects = [...item.querySelectorAll("select")];
    const [[character, card], leads] = selects.map((select) => JSON.parse(select.value));
    const [least, most] = [...item.querySelectorAll("input")].map((input) => input.value);
    return { character, card, leads, min_level: Number(least), max_level: most ? +most : null };
  });
}

/** @param {Rule[]} rules */
export function showLineupRules(rules) {
  fill(list, rules.map(row));
}

/** @type {(choices: [unknown, string][], chosen: unknown) => HTMLElement[]} */
const options = (choices, chosen) =>
  choices.map(([choice, label]) => {
    const value = JSON.stringify(choice);
    return el("option", { value, selected: value === JSON.stringify(chosen) }, label);
  });

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
const field = (label, control) => el("label", { class: "field" }, label, control);

/** @param {Rule} rule */
function row({ character, card, leads, min_level, max_level }) {
  const level = (/** @type {number | null} */ value) =>
    el("input", { type: "number", min: 0, value });
  /** @type {[unknown, string][]} */
  const leading = [
    [null, term("leader", "May")],
    [true, term("leader", "Must")],
    [false, term("leader", "Must not")],
  ];
  const who = { class: "grow", "aria-label": term("lineup rule", "Character") };
  const remove = iconButton("close", msg("Remove this rule"), () => {
    item.remove();
    addButton.focus();
    announce();
  });
  const item = el(
    "li",
    { class: "lineup-rule stack tight" },
    el("div", { class: "row" }, el("select", who, options(subjects, [character, card])), remove),
    el(
      "div",
      { class: "three" },
      field(term("lineup rule", "Lead"), el("select", {}, options(leading, leads))),
      field(term("lineup rule", "Min. level"), level(min_level || null)),
      field(term("lineup rule", "Max. level"), level(max_level)),
    ),
  );
  return item;
}

addButton.addEventListener("click", () => {
  const first = { character: characters[0].key, card: null };
  const item = row({ ...first, leads: null, min_level: 1, max_level: null });
  list.append(item);
  item.querySelector("select")?.focus();
  announce();
});
