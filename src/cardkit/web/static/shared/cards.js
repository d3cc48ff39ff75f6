// RSO's cards: their data, and drawing one.

import { api } from "./api.js";
import { el } from "./dom.js";
import { openDialog } from "./widgets.js";
import { msg, term } from "./words.js";

/**
 * @typedef {{character: string, name: string, level: number}} Level
 * @typedef {object} Card The API's `CardFace`.
 * @property {string} id
 * @property {string} name
 * @property {"character" | "spell" | "support" | "event"} kind
 * @property {string} kind_name
 * @property {string[]} traits
 * @property {number} set
 * @property {number | null} cost
 * @property {Level[]} requires
 * @property {Level | null} gives
 * @property {{key: string, label: string, value: number}[]} numbers
 * @property {string} text
 */

/** @type {Promise<Map<string, Card>> | undefined} */
let loading;

/** Every card by its id, in the page's language. The server is asked once. */
export function loadCards() {
  loading ??= api("/api/rso/cards").then(
    (/** @type {Card[]} */ cards) => new Map(cards.map((card) => [card.id, card])),
  );
  return loading;
}

/**
 * Draw a card. To show present numbers, pass a copy of the card that has them.
 * @param {Card} card
 * @param {import("./dom.js").Child[]} controls These go in its foot.
 */
export function cardFace(card, ...controls) {
  const lines = card.text.split("\n").filter(Boolean);
  const set = card.set ? msg("Set {number}", { number: card.set }) : msg("Fan-made");
  return el(
    "article",
    { class: `card ${card.kind}`, "data-card": card.id },
    el(
      "div",
      { class: "card-head" },
      costBadge(card),
      el(
        "div",
        {},
        el("p", { class: "card-name" }, card.name),
        el("p", { class: "card-traits" }, [card.kind_name, ...card.traits].join(" · ")),
      ),
    ),
    el("div", { class: "card-facts" }, cardNumbers(card), requirement(card)),
    el(
      "div",
      { class: "card-text" },
      lines.map((line) => el("p", {}, line)),
    ),
    el("div", { class: "card-foot" }, el("small", {}, `${card.id} · ${set}`), controls),
  );
}

/** @param {Card} card */
export function costBadge({ cost, kind }) {
  const label = `${term("stat", "cost")} ${cost}`;
  const settings = { class: `cost ${kind}`, role: "img", "aria-label": label, title: label };
  return cost !== null && el("span", settings, cost);
}

/** @param {Card} card */
export function cardNumbers({ numbers }) {
  const parts = numbers.map(({ label, value }) => el("span", {}, label, el("b", {}, value)));
  return parts.length > 0 && el("span", { class: "card-numbers" }, parts);
}

/** @param {Card} card */
export function requirement({ requires }) {
  const parts = requires.map(({ name, level }) => msg("{name} Lv{level}", { name, level }));
  return parts.length > 0 && el("span", { class: "card-requires" }, parts.join(" + "));
}

/**
 * A card's name, which opens the card.
 * @param {string} id
 * @param {Map<string, Card>} cards
 */
export function cardButton(id, cards) {
  const card = cards.get(id);
  if (!card) return id;
  const onclick = () => openDialog(card.name, cardFace(card));
  return el("button", { type: "button", class: "name-button", onclick }, card.name);
}
