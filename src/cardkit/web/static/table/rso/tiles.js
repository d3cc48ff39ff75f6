// A card on the table, small enough for a phone to show a whole field.

import { costBadge } from "../../shared/cards.js";
import { el } from "../../shared/dom.js";
import { msg } from "../../shared/words.js";
import { keyOf, printOf, spellAt } from "./spots.js";
import { keywordsOf, SHORT_STATS, SPELL_TYPES, statusOf } from "./terms.js";

/**
 * @typedef {import("./spots.js").Spot} Spot
 * @typedef {import("../../shared/dom.js").Child} Child
 * @typedef {{usable?: boolean, selected?: boolean, fresh?: boolean, hpChange?: number}} Marks
 * @typedef {object} Table What it takes to draw any part of a board.
 * @property {import("./spots.js").View} view
 * @property {Map<string, import("./spots.js").Card>} cards
 * @property {(spot: Spot) => void} onSelect
 * @property {(spot: Spot) => Marks} [marks]
 */

/**
 * The button of a card or a pile.
 * @param {Table} table
 * @param {Spot} spot
 * @param {string} classes
 * @param {(Child | Child[])[]} children
 */
export function spotButton(table, spot, classes, ...children) {
  const { usable, selected, fresh } = table.marks?.(spot) ?? {};
  const settings = {
    type: "button",
    class: ["spot", classes, usable && "usable", fresh && "fresh"].filter(Boolean).join(" "),
    "data-key": `${keyOf(spot)} ${spot.index ?? 0}`,
    "aria-expanded": `${Boolean(selected)}`,
    onclick: () => table.onSelect(spot),
  };
  const note = usable && el("span", { class: "visually-hidden" }, msg("You can use this now."));
  return el("button", settings, ...children, note);
}

/**
 * A spell's name without the sign that many share.
 * @param {import("./spots.js").Card} card
 */
export function shortName({ kind, name }) {
  return (kind === "spell" && name.match(/[「"](.+)[」"]$/)?.[1]) || name;
}

/**
 * A number as it stands, marked if the print has another.
 * @param {string} label
 * @param {number | null} value
 * @param {number} [printed]
 */
export function stat(label, value, printed) {
  const change = value === null ? -1 : value - (printed ?? value);
  const mark = change !== 0 && (change > 0 ? "raised" : "lowered");
  const title = mark && msg("Printed: {value}", { value: printed ?? "" });
  return el("span", { class: "stat" }, label, el("b", { class: mark, title }, value ?? "–"));
}

/**
 * @param {Table} table
 * @param {Spot} spot
 */
export function tile(table, spot) {
  const card = printOf(table.cards, spot.card ?? "");
  const spell = spellAt(spot, table.view);
  const numbers = card.numbers
    .filter(({ key }) => key in SHORT_STATS)
    .map(({ key, value }) => stat(SHORT_STATS[key], Object(spell)[key] ?? value, value));
  const state = spell && (spell.battling ? "battling" : spell.active ? "active" : "reserve");
  const traits = spell ? [SPELL_TYPES[spell.spell_type], ...keywordsOf(spell)] : card.traits;
  const copy = (spot.copy ?? 1) > 1 && `#${spot.copy} `;
  return spotButton(
    table,
    spot,
    `tile ${card.kind} ${state ?? ""}`,
    el(
      "span",
      { class: "tile-head" },
      costBadge(card),
      copy,
      spell ? statusOf(spell) : card.kind_name,
    ),
    el("span", { class: "tile-name" }, shortName(card)),
    el("span", { class: "tile-traits" }, card.kind === "spell" ? traits.join(" · ") : card.text),
    el("span", { class: "tile-foot" }, numbers.length ? numbers : card.traits[0]),
  );
}

/**
 * A support in play, by its name alone.
 * @param {Table} table
 * @param {Spot} spot
 */
export function supportChip(table, spot) {
  const { name } = printOf(table.cards, spot.card ?? "");
  return spotButton(table, spot, "attached support", el("span", {}, name));
}
