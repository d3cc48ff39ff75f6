// The card search in a dialog, for choosing a card of one sort.

import { startSearch } from "../cards/search.js";
import { byId, el, fill, icon, iconButton } from "../shared/dom.js";
import { msg } from "../shared/words.js";

/**
 * @typedef {import("../shared/cards.js").Card} Card
 * @typedef {{kinds?: string[], support_types?: string[]}} Filters Keys of the search's request.
 */

const dialog = byId("picker", HTMLDialogElement);

/**
 * Give a function that asks for a card, and calls `take` if one is chosen.
 * @param {Map<string, Card>} cards
 */
export function cardPicker(cards) {
  /** @type {{filters: Filters, take: (id: string) => void}} */
  let wish;
  /** @param {Card} card */
  const choose = ({ id }) => {
    for (const open of document.querySelectorAll("dialog")) open.close();
    wish.take(id);
  };
  const search = startSearch(cards, {
    filters: () => wish.filters,
    control: (card) =>
      iconButton("plus", msg("Add {name}", { name: card.name }), () => choose(card)),
    actions: (card) => [
      el(
        "button",
        { class: "primary", onclick: () => choose(card) },
        icon("plus"),
        msg("Add this card"),
      ),
    ],
    choose,
  });
  // Enter chooses a card and moves the focus, and must not also press what then has it.
  byId("search-text").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) event.preventDefault();
  });
  return (
    /** @type {string} */ title,
    /** @type {Filters} */ filters,
    /** @type {typeof wish.take} */ take,
  ) => {
    wish = { filters, take };
    fill(byId("picker-title"), title);
    byId("search", HTMLFormElement).reset();
    search();
    dialog.showModal();
    if (matchMedia("(pointer: fine)").matches) byId("search-text").focus();
  };
}
