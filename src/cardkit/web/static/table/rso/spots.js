// RSO's view as the API gives it, and where on the table a card lies.

import { msg } from "../../shared/words.js";

/**
 * @typedef {import("../../shared/cards.js").Card} Card
 * @typedef {{card: string, copy: number, owner: number}} Attached
 * @typedef {object} Present
 * @property {boolean} active
 * @property {boolean} battling
 * @property {Attached[]} supports
 * @property {number} av
 * @property {number} iv
 * @property {number} hv
 * @property {string} spell_type
 * @property {Record<string, number>} keywords
 * @typedef {Attached & Present} InPlay
 * @typedef {object} Player
 * @property {string | null} leader
 * @property {string[]} characters
 * @property {Record<string, number>} levels
 * @property {number} hp
 * @property {number} sp
 * @property {number} ev
 * @property {number | null} bv
 * @property {Attached[]} supports
 * @property {InPlay[]} spells
 * @property {(string | null)[]} hand
 * @property {(string | null)[]} deck
 * @property {string[]} discard
 * @typedef {object} View
 * @property {number | null} seat
 * @property {number} turn
 * @property {string | null} phase
 * @property {number | null} attacker
 * @property {number | null} to_act
 * @property {string | null} scene
 * @property {string | null} resolving
 * @property {Player[]} players
 * @typedef {object} Spot A card on the table, or without `card` a whole pile.
 * @property {"leader" | "play" | "scene" | "hand" | "deck" | "discard" | "lineup" | "text"} zone
 *   `text` is a card as it is printed, wherever it may be.
 * @property {number} [seat]
 * @property {string} [card]
 * @property {number} [copy] Its number among the copies on one field.
 * @property {number} [index] Its place in a pile.
 */

const FROM_HAND = ["use", "place", "play"];

/**
 * A text that is the same for the copies in a pile, as an action does not tell them apart.
 * @param {Spot} spot
 */
export function keyOf({ zone, seat, card, copy = 1 }) {
  return zone === "leader" ? `${zone} ${seat}` : [zone, seat, card, copy].join(" ");
}

/**
 * The card that an action names, if it names one.
 * @param {{verb: string, card: string | null, theirs: boolean, copy: number, zone: any}} fields
 * @param {View} view That of the seat which takes the action.
 * @returns {Spot | undefined}
 */
export function spotOf({ verb, card, theirs, copy, zone }, view) {
  if (card === null || view.seat === null) return undefined;
  const seat = theirs ? 1 - view.seat : view.seat;
  if (FROM_HAND.includes(verb)) return { zone: "hand", seat, card };
  if (zone) return { zone, seat, card };
  if (card === "leader") return { zone: "leader", seat, card: view.players[seat].leader ?? card };
  return card === view.scene ? { zone: "scene", card } : { zone: "play", seat, card, copy };
}

/**
 * The spell in play at a spot.
 * @param {Spot} spot
 * @param {View} view
 */
export function spellAt({ zone, seat = 0, card, copy }, view) {
  if (zone !== "play") return undefined;
  return view.players[seat].spells.find((spell) => spell.card === card && spell.copy === copy);
}

/**
 * A card's print. A stated position may hold blank cards, which no pool has.
 * @param {Map<string, Card>} cards
 * @param {string} id
 * @returns {Card}
 */
export function printOf(cards, id) {
  const blank = { kind_name: "", traits: [], requires: [], numbers: [], text: "", set: 0 };
  const name = msg("Blank card");
  return cards.get(id) ?? { ...blank, id, name, kind: "event", cost: null, gives: null };
}
