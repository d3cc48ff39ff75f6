// A card in a list, and its own view.

import { cardFace, cardNumbers, costBadge, requirement } from "../shared/cards.js";
import { el, fill, iconButton } from "../shared/dom.js";
import { openDialog } from "../shared/widgets.js";
import { msg } from "../shared/words.js";

/**
 * @typedef {import("../shared/cards.js").Card} Card
 * @typedef {import("../shared/dom.js").Child} Child
 */

/**
 * A card as one row of `.card-rows`. Its name opens it.
 * @param {Card} card
 * @param {() => unknown} open
 * @param {Child[]} controls
 */
export function cardRow(card, open, ...controls) {
  const traits = card.kind !== "character" && el("span", { class: "card-traits" }, card.traits[0]);
  return el(
    "div",
    { class: `card-row ${card.kind}`, "data-card": card.id },
    el(
      "button",
      { type: "button", class: "card-open", onclick: open },
      costBadge(card),
      el(
        "span",
        { class: "grow" },
        el("span", { class: "card-name" }, card.name),
        el("span", { class: "row-facts" }, traits, cardNumbers(card), requirement(card)),
        card.text && el("span", { class: "row-text" }, card.text),
      ),
    ),
    controls,
  );
}

/**
 * A whole card, whose name opens it.
 * @param {Card} card
 * @param {() => unknown} open
 * @param {Child[]} controls
 */
export function cardTile(card, open, ...controls) {
  const face = cardFace(card, ...controls);
  const name = el("button", { type: "button", class: "card-open", onclick: open }, card.name);
  face.querySelector(".card-name")?.replaceChildren(name);
  return face;
}

/**
 * Show one card of a list in a dialog, which leafs through the others.
 * @param {Card[]} cards
 * @param {Card} first
 * @param {(card: Card) => Child[]} actions What stands under a card.
 */
export function openCard(cards, first, actions) {
  let index = Math.max(0, cards.indexOf(first));
  const body = el("div", { class: "stack card-details" });
  const place = el("small");
  const move = (/** @type {number} */ step) => {
    index = (index + step + cards.length) % cards.length;
    fill(body, cardFace(cards[index]), actions(cards[index]));
    fill(place, `${index + 1} / ${cards.length}`);
  };
  const previous = iconButton("left", msg("Previous card"), () => move(-1));
  const next = iconButton("right", msg("Next card"), () => move(1));
  move(0);
  const foot = el("div", { class: "dialog-foot" }, previous, place, next);
  openDialog(msg("Card"), body, cards.length > 1 && foot).addEventListener("keydown", ({ key }) => {
    const button = { ArrowLeft: previous, ArrowRight: next }[key];
    button?.focus();
    button?.click();
  });
}
