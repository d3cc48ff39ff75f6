// Editing by keyboard. The search has the keys that move from card to card.

import { byId } from "../shared/dom.js";
import { cardOf, editor } from "./editor.js";
import { reviewer } from "./review.js";

/**
 * Set the copies of a card, as far as the rules allow. Gives the number that it then has.
 * @type {(id: string, copies: number) => number}
 */
export function setAllowedCopies(id, copies) {
  editor.setCopies(id, Math.min(copies, Math.max(editor.copies(id), reviewer.mostCopies(id))));
  return editor.copies(id);
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const { target, key } = event;
  if (!(target instanceof Element) || event.isComposing || event.altKey) return;
  const isTyping = target.matches("input, textarea, select");
  const id = target.closest("[data-card]")?.getAttribute("data-card");
  if (target.closest("dialog")) return;
  if (event.ctrlKey || event.metaKey) {
    const letter = key.toLowerCase();
    if (target.id === "deck-name" || !["y", "z"].includes(letter)) return;
    if (letter === "y" || event.shiftKey) editor.redo();
    else editor.undo();
  } else if (key === "?" && !isTyping) {
    byId("keys", HTMLDialogElement).showModal();
  } else if (id && cardOf(id).kind !== "character" && /^[-+=\d]$/.test(key)) {
    const step = { "+": 1, "=": 1, "-": -1 }[key];
    setAllowedCopies(id, step ? editor.copies(id) + step : Number(key));
  } else return;
  event.preventDefault();
}
