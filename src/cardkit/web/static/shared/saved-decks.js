// The decks that this browser keeps. Each has a key of its own, so two tabs lose nothing.
// What is stored must open in every later release: a new form needs a new version, read here.

import { storedValues } from "./storage.js";

/**
 * @typedef {import("./decks.js").Deck} Deck
 * @typedef {{id: string, deck: Deck, changed: number}} SavedDeck `changed` is in milliseconds.
 */

const PREFIX = "cardkit.rso.deck.";
const VERSION = 1;

/**
 * Every saved deck, the last changed first.
 * @returns {SavedDeck[]}
 */
export function savedDecks() {
  return storedValues(PREFIX, VERSION)
    .map(([id, { deck, changed }]) => ({ id, deck, changed }))
    .sort((a, b) => b.changed - a.changed);
}

/**
 * Save a deck, under a new id unless one is given. Gives the id.
 * @param {Deck} deck
 */
export function saveDeck(deck, id = crypto.getRandomValues(new Uint32Array(2)).join("-")) {
  const stored = { version: VERSION, deck, changed: Date.now() };
  localStorage.setItem(PREFIX + id, JSON.stringify(stored));
  return id;
}

/** @param {string} id */
export function deleteDeck(id) {
  localStorage.removeItem(PREFIX + id);
}
