// The deck that is being edited: its history, its address and its saved copy.

import { loadCards } from "../shared/cards.js";
import { deckParameters } from "../shared/decks.js";
import { deleteDeck, saveDeck, savedDecks } from "../shared/saved-decks.js";
import { toast } from "../shared/widgets.js";
import { msg } from "../shared/words.js";

/**
 * @typedef {import("../shared/decks.js").Deck} Deck
 * @typedef {import("../shared/cards.js").Card} Card
 */

const MOST_UNDOS = 500;

/** @type {Deck} */
export const BLANK = { name: "", characters: [], cards: {} };
export const cards = await loadCards();

/**
 * A card by its id. A saved deck may hold a fan-made one that this server lacks.
 * @param {string} id
 * @returns {Card}
 */
export function cardOf(id) {
  const lists = { traits: [], requires: [], numbers: [] };
  const rest = { kind_name: msg("Unknown card"), set: 0, cost: null, gives: null, text: "" };
  return cards.get(id) ?? { id, name: id, kind: "character", ...lists, ...rest };
}

/** It sends `change` after each change of the deck, and first `open` if it is another deck. */
class Editor extends EventTarget {
  deck = BLANK;
  /** @type {string | undefined} The deck's id among the saved ones. */
  savedId;
  /** @type {Deck[]} */
  past = [];
  /** @type {Deck[]} */
  future = [];

  /**
   * Start on another deck. One with no id is saved at its first edit.
   * @param {Deck} deck
   * @param {string} [savedId]
   */
  open(deck, savedId) {
    Object.assign(this, { deck, savedId, past: [], future: [] });
    this.dispatchEvent(new Event("open"));
    this.#announce();
  }

  /** @param {Partial<Deck>} changes */
  edit(changes) {
    const deck = { ...this.deck, ...changes };
    if (deckParameters(deck) === deckParameters(this.deck)) return;
    this.past = [...this.past.slice(-MOST_UNDOS), this.deck];
    this.future = [];
    this.deck = deck;
    this.save();
  }

  /** @param {string} id */
  copies(id) {
    return this.deck.cards[id] ?? 0;
  }

  /** @type {(id: string, copies: number) => void} */
  setCopies(id, copies) {
    this.edit({ cards: withCopies(this.deck.cards, id, copies) });
  }

  undo() {
    this.#move(this.past, this.future);
  }

  redo() {
    this.#move(this.future, this.past);
  }

  get isBlank() {
    return !deckParameters(this.deck);
  }

  save() {
    try {
      if (!this.isBlank) this.savedId = saveDeck(this.deck, this.savedId);
      else if (this.savedId) deleteDeck(this.savedId);
    } catch {
      toast(msg("This browser cannot save the deck. Keep its link instead."), { error: true });
    }
    this.#announce();
  }

  /** @type {(from: Deck[], to: Deck[]) => void} */
  #move(from, to) {
    const deck = from.pop();
    if (!deck) return;
    to.push(this.deck);
    this.deck = deck;
    this.save();
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
    this.showAddress();
  }

  showAddress() {
    const hash = this.isBlank ? "" : `#${deckParameters(this.deck)}`;
    history.replaceState(this.savedId, "", location.pathname + location.search + hash);
  }
}

/**
 * @param {Record<string, number>} counts
 * @param {string} id
 * @param {number} copies
 */
export function withCopies(counts, id, copies) {
  return Object.fromEntries(Object.entries({ ...counts, [id]: copies }).filter(([, n]) => n > 0));
}

export const editor = new Editor();

// Another tab may edit the same deck. Without this, the next edit here would undo its work.
addEventListener("storage", () => {
  const saved = savedDecks().find(({ id }) => id === editor.savedId);
  if (saved && deckParameters(saved.deck) !== deckParameters(editor.deck)) {
    editor.open(saved.deck, saved.id);
  }
});
