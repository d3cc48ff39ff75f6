// The page of cards.

import { loadCards } from "../shared/cards.js";
import { deckLink } from "../shared/decks.js";
import { el } from "../shared/dom.js";
import { msg } from "../shared/words.js";
import { startSearch } from "./search.js";

/** @param {import("../shared/cards.js").Card} card */
function actions({ id, kind }) {
  const part = kind === "character" ? { characters: [id] } : { cards: { [id]: 1 } };
  const href = deckLink({ name: "", characters: [], cards: {}, ...part });
  return [el("a", { class: "button", href }, msg("Start a deck with this card"))];
}

startSearch(await loadCards(), { actions })();
