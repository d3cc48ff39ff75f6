// The game's words for the values in a view.

import { term } from "../../shared/words.js";

/** @type {Record<string, string>} */
export const PHASES = {
  replenishing: term("phase", "replenishing"),
  battle: term("phase", "battle"),
  preparation: term("phase", "preparation"),
};

/** @type {Record<string, string>} */
export const PILES = {
  hand: term("pile", "Hand"),
  deck: term("pile", "Deck"),
  discard: term("pile", "Discards"),
  lineup: term("pile", "Lineup"),
};

/** @type {Record<string, string>} */
export const SHORT_STATS = {
  av: term("short stat", "AV"),
  iv: term("short stat", "IV"),
  hv: term("short stat", "HV"),
};

/** @type {Record<string, string>} */
export const SPELL_TYPES = {
  normal: term("spell type", "normal"),
  concentration: term("spell type", "concentration"),
  spread: term("spell type", "spread"),
};

/** @type {Record<string, (value: number) => string>} */
const KEYWORDS = {
  protection: (value) => `${term("keyword", "Protection")} (${value})`,
  penetration: () => term("keyword", "Penetration"),
  faith: (value) => `${term("keyword", "Faith")} (${value})`,
  unfocused: (value) => `${term("keyword", "Unfocused Movement")} (${value})`,
  focused: (value) => `${term("keyword", "Focused Movement")} (${value})`,
  guided: () => term("keyword", "Guided Bullets"),
};

/** @param {import("./spots.js").InPlay} spell */
export function keywordsOf({ keywords }) {
  return Object.entries(keywords).map(([name, value]) => KEYWORDS[name](value));
}

/** @param {import("./spots.js").InPlay} spell */
export function statusOf({ active, battling }) {
  if (battling) return term("spell on the table", "Battling");
  return active ? term("spell on the table", "Active") : term("spell on the table", "Reserve");
}
