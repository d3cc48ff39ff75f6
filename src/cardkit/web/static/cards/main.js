// The page of cards.

import { cardFace, loadCards } from "../shared/cards.js";
import { byId } from "../shared/dom.js";

const cards = await loadCards();
byId("results").append(...[...cards.values()].slice(0, 60).map((card) => cardFace(card)));
