// All that there is to read about a card or a pile on the table.

import { cardFace } from "../../shared/cards.js";
import { el, fill } from "../../shared/dom.js";
import { msg, plural } from "../../shared/words.js";
import { printOf, spellAt } from "./spots.js";
import { keywordsOf, PILES, SPELL_TYPES, statusOf } from "./terms.js";
import { stat, supportChip, tile } from "./tiles.js";

/**
 * @typedef {import("./tiles.js").Table} Table
 * @typedef {import("./spots.js").Spot} Spot
 * @typedef {{title: string, parts: import("../../shared/dom.js").Child[]}} Details
 */

/** @type {(table: Table, spot: Spot) => Details} */
export function details(table, spot) {
  const { view, cards } = table;
  if (!spot.card) return pile(table, spot);
  const card = printOf(cards, spot.card);
  const side = view.players[spot.seat ?? 0];
  const spell = spellAt(spot, view);
  const holder = spot.zone === "leader" ? side : spell;
  const face = cardFace(card);
  const numbers = face.querySelector(".card-numbers");
  if (holder && numbers) {
    const present = card.numbers.map(({ key, label, value }) => {
      const now = Object(holder)[key];
      const print = now !== value && (key === "hp" ? `/${value}` : `(${value})`);
      return el("span", {}, stat(label, now, key === "hp" ? now : value), print);
    });
    fill(numbers, present);
  }
  const facts = spell ? [statusOf(spell), SPELL_TYPES[spell.spell_type], ...keywordsOf(spell)] : [];
  const badges = facts.map((fact) => el("span", { class: "badge spell" }, fact));
  const supports = (holder?.supports ?? []).map(({ card, copy }) =>
    supportChip(table, { zone: "play", seat: spot.seat, card, copy }),
  );
  const lineup = spot.zone === "leader" ? levels(table, spot.seat ?? 0) : [];
  const row = holder && el("div", { class: "row facts" }, badges, lineup, supports);
  return { title: card.name, parts: [face, row] };
}

/** @type {(table: Table, seat: number) => HTMLElement[]} */
function levels(table, seat) {
  const { characters, levels } = table.view.players[seat];
  return [...new Set(characters)].map((card) => {
    const { name, gives } = printOf(table.cards, card);
    const level = levels[gives?.character ?? ""];
    const onclick = () => table.onSelect({ zone: "lineup", seat, card });
    const label = msg("{name} Lv{level}", { name: gives?.name ?? name, level });
    return el("button", { type: "button", class: "attached character", onclick }, label);
  });
}

/** @type {(table: Table, spot: Spot) => Details} */
function pile(table, { zone, seat = 0 }) {
  /** @type {(string | null)[]} */
  const ids = Object(table.view.players[seat])[zone];
  const tiles = ids.flatMap((card, index) => {
    if (card === null) return [];
    const place = zone === "deck" && msg("No. {number} from the top", { number: index + 1 });
    const drawn = tile(table, { zone, seat, card, index });
    return el("div", { class: "stacked" }, drawn, place && el("small", {}, place));
  });
  const unseen = ids.length - tiles.length;
  const hidden = plural("{count} card is face down.", "{count} cards are face down.", unseen);
  return {
    title: msg("{pile} of {seat}", { pile: PILES[zone], seat: "AB"[seat] }),
    parts: [
      tiles.length > 0 && el("div", { class: "tiles" }, tiles),
      unseen > 0 && el("p", { class: "muted" }, hidden),
      ids.length === 0 && el("p", { class: "muted" }, msg("There are no cards here.")),
    ],
  };
}
