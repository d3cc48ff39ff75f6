// The buttons that change a number of copies.

import { openCard } from "../cards/listing.js";
import { el, fill, iconButton } from "../shared/dom.js";
import { settings } from "../shared/limits.js";
import { msg } from "../shared/words.js";
import { editor, withCopies } from "./editor.js";
import { changeSettings } from "./limits.js";
import { reviewer } from "./review.js";

/**
 * @typedef {import("../shared/cards.js").Card} Card
 * @typedef {{get: () => number, set: (copies: number) => void, most: () => number}} Count
 */

/**
 * Minus, a number and plus. It shows the number again when it gets a `refresh` event.
 * @param {Card} card
 * @param {Count} count
 */
export function stepper({ name }, { get, set, most }) {
  const less = iconButton(
    "minus",
    msg("Remove one {name}", { name }),
    () => get() && set(get() - 1),
  );
  const add = () => get() < most() && set(get() + 1);
  const more = iconButton("plus", msg("Add one {name}", { name }), add);
  const number = el("b");
  const element = el("span", { class: "stepper" }, less, number, more);
  // A disabled button would lose the keyboard's focus.
  const refresh = () => {
    fill(number, get());
    element.dataset.copies = `${get()}`;
    less.setAttribute("aria-disabled", `${!get()}`);
    more.setAttribute("aria-disabled", `${get() >= most()}`);
  };
  element.addEventListener("refresh", refresh);
  refresh();
  return element;
}

/** @param {Card} card */
export function deckStepper(card) {
  return stepper(card, {
    get: () => editor.copies(card.id),
    set: (copies) => editor.setCopies(card.id, copies),
    most: () => reviewer.mostCopies(card.id),
  });
}

/**
 * What stands under a card in its own view.
 * @param {Card} card
 */
export function cardActions(card) {
  const owned = stepper(card, {
    get: () => settings().collection[card.id] ?? 0,
    set: (n) => changeSettings({ collection: withCopies(settings().collection, card.id, n) }),
    most: () => Infinity,
  });
  /** @type {(label: string, control: Element) => Element} */
  const line = (label, control) =>
    el("div", { class: "row spread", role: "group", "aria-label": label }, label, control);
  const inDeck = card.kind !== "character" && line(msg("In the deck"), deckStepper(card));
  return [el("div", {}, inDeck, line(msg("In my collection"), owned))];
}

/** @type {(cards: Card[], card: Card) => () => void} */
export const opener = (cards, card) => () => openCard(cards, card, cardActions);

export function refreshSteppers() {
  for (const element of document.querySelectorAll(".stepper")) {
    element.dispatchEvent(new Event("refresh"));
  }
}

editor.addEventListener("change", refreshSteppers);
reviewer.addEventListener("change", refreshSteppers);
