// An RSO deck as the pages hold it, and its place in an address.

/**
 * @typedef {object} Deck The API's `DeckData`.
 * @property {string} name
 * @property {string[]} characters An id for each level, the leader first.
 * @property {Record<string, number>} cards The copies of each id.
 */

/**
 * A deck as parameters: `lineup=0200.0200&cards=0206_3.0005_2&name=Sparks`.
 * Links keep this form for good. Unlike a deck code, it holds a name and fan-made cards.
 * @param {Deck} deck
 */
export function deckParameters({ name, characters, cards }) {
  const copies = Object.entries(cards).map(([id, count]) => `${id}_${count}`);
  const parts = { lineup: characters.join("."), cards: copies.sort().join("."), name };
  return `${new URLSearchParams(Object.entries(parts).filter(([, value]) => value))}`;
}

/**
 * The deck in an address, such as `location.hash`. The server judges whether it can be read.
 * @param {string} hash
 * @returns {Deck | undefined}
 */
export function deckIn(hash) {
  const parameters = new URLSearchParams(hash.slice(1));
  if (!["lineup", "cards", "name"].some((key) => parameters.has(key))) return undefined;
  const items = (/** @type {string} */ key) => parameters.get(key)?.split(".") ?? [];
  /** @type {Record<string, number>} */
  const cards = Object.create(null);
  for (const [id, count] of items("cards").map((item) => item.split("_"))) {
    cards[id] = (cards[id] ?? 0) + Number(count || Number.NaN);
  }
  return { name: parameters.get("name") ?? "", characters: items("lineup"), cards };
}

/**
 * The address that opens a deck in the builder, or in another page.
 * @param {Deck} deck
 */
export function deckLink(deck, path = "/") {
  return `${location.origin}${path}#${deckParameters(deck)}`;
}

/** @param {Deck} deck */
export function deckSize({ cards }) {
  return Object.values(cards).reduce((sum, count) => sum + count, 0);
}

/**
 * A deck's characters as short text, the leader first.
 * @param {Deck} deck
 * @param {Map<string, import("./cards.js").Card>} cards
 */
export function lineupText({ characters }, cards) {
  const names = characters.map((id) => cards.get(id)?.gives?.name ?? id);
  const level = (/** @type {string} */ name) => names.filter((other) => other === name).length;
  return [...new Set(names)].map((name) => `${name} ${level(name)}`).join(" / ");
}
