// The lists of cards in the form of a position. Each entry is text, as the library's `Side` takes it.

import { cardButton } from "../shared/cards.js";
import { el, icon, iconButton } from "../shared/dom.js";
import { redraw } from "../shared/redraw.js";
import { msg } from "../shared/words.js";
import { cardPicker } from "./picker.js";

/**
 * @typedef {import("../shared/dom.js").Child} Child
 * @typedef {(entry: string, replace: (entry: string) => void, key: string) => HTMLElement} Row
 */

const LEVELS = [1, 2, 3, 4];
const THEIRS = "their ";
const PILE = { kinds: ["spell", "support", "event"] };
const SPELLS = { kinds: ["spell"] };
const supports = (/** @type {string} */ type) => ({ kinds: ["support"], support_types: [type] });

/**
 * Give the function that draws a question's cards in each `[data-list]` of the form.
 * @param {HTMLElement} form
 * @param {Map<string, import("../shared/cards.js").Card>} cards
 * @param {(key: string, values: string[]) => void} change
 */
export function cardLists(form, cards, change) {
  const pick = cardPicker(cards);

  /** @type {(id: string, remove: () => void, ...controls: Child[]) => HTMLElement} */
  function line(id, remove, ...controls) {
    const { name = id, kind = "" } = cards.get(id) ?? {};
    const close = iconButton("close", msg("Remove {name}", { name }), remove);
    const title = el("span", { class: "grow" }, cardButton(id, cards));
    return el("div", { class: `stated ${kind}` }, title, controls, close);
  }

  /** @type {Row} */
  const plain = (entry, replace) => line(entry, () => replace(""));

  /** @type {Row} */
  function character(entry, replace, key) {
    const [, id = entry, level] = entry.match(/^(.+) (\d)$/) ?? [];
    const options = LEVELS.map((n) => el("option", { value: n, selected: n === +level }, `Lv${n}`));
    const label = msg("The level of {name}", { name: cards.get(id)?.name ?? id });
    const select = el(
      "select",
      { "aria-label": label, "data-key": key },
      !level && el("option"),
      options,
    );
    select.onchange = () => replace(`${id} ${select.value}`);
    return line(id, () => replace(""), select);
  }

  /** @type {Row} */
  function support(entry, replace, key) {
    const isTheirs = entry.startsWith(THEIRS);
    const id = isTheirs ? entry.slice(THEIRS.length) : entry;
    const onchange = () => replace(isTheirs ? id : THEIRS + id);
    const box = el("input", { type: "checkbox", checked: isTheirs, "data-key": key, onchange });
    return line(id, () => replace(""), el("label", { class: "check" }, box, msg("Opponent's")));
  }

  /** @type {Row} */
  function spell(entry, replace, key) {
    const [id, ...held] = entry.split(" + ");
    const hold = (/** @type {string[]} */ next) =>
      replace([id, ...next].filter(Boolean).join(" + "));
    const title = msg("A support for {name}", { name: cards.get(id)?.name ?? id });
    const onclick = () => pick(title, supports("spell"), (added) => hold([...held, added]));
    const settings = { type: "button", class: "quiet", title, "data-key": key, onclick };
    const rows = held.map((each, n) =>
      support(each, (next) => hold(held.with(n, next)), `${key} ${n}`),
    );
    const attach = el("button", settings, icon("plus"), msg("Support"));
    return el(
      "div",
      { class: "stated-spell" },
      line(id, () => replace(""), attach),
      rows,
    );
  }

  /** @type {Record<string, [Row, import("./picker.js").Filters]>} */
  const fields = {
    lineup: [character, { kinds: ["character"] }],
    active: [spell, SPELLS],
    reserve: [spell, SPELLS],
    leader: [support, supports("leader")],
    scene: [plain, supports("scene")],
    hand: [plain, PILE],
    deck: [plain, PILE],
    discard: [plain, PILE],
  };

  return (/** @type {URLSearchParams} */ question) => {
    for (const list of form.querySelectorAll("[data-list]")) {
      const key = list.getAttribute("data-list") ?? "";
      const field = key.split(".")[1];
      const [row, filters] = fields[field];
      const entries = question.getAll(key);
      const add = (/** @type {string} */ id) => {
        const entry = field === "lineup" ? `${id} ${entries.length ? 1 : LEVELS.length}` : id;
        change(key, field === "scene" ? [entry] : [...entries, entry]);
      };
      const title = list.getAttribute("data-title") ?? "";
      const adder = iconButton("plus", msg("Add to: {place}", { place: title }), () =>
        pick(title, filters, add),
      );
      adder.dataset.start = "";
      const rows = entries.map((entry, n) =>
        row(entry, (next) => change(key, entries.with(n, next)), `${n}`),
      );
      redraw(list, adder, rows);
    }
  };
}
