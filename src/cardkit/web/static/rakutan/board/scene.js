// What the board is drawn from: a state, and the faces of the game's cards.

import { api } from "../../shared/api.js";
import { styleSheet } from "../../shared/dom.js";

/**
 * @typedef {import("../cards.js").Face} Face
 * @typedef {import("../../table/connection.js").GameEvent} GameEvent
 * @typedef {object} Player
 * @property {string} department
 * @property {number} hand_size
 * @property {number} face_down
 * @property {{course: string, chips: number[], retaken: boolean}[]} passed
 * @property {string[]} failed
 * @property {string[]} held
 * @typedef {object} View A `rakutan.View`, as its converter writes it.
 * @property {number | null} seat
 * @property {number | null} to_act
 * @property {{kind: string, card: string | null, at_least: number, at_most: number} | null} prompt
 * @property {string[]} hand
 * @property {string[]} face_down
 * @property {Player[]} players
 * @property {number} turn
 * @property {number} term
 * @property {string[]} effort_market
 * @property {number} effort_deck_size
 * @property {string[]} discards
 * @property {string[]} course_market
 * @property {string[]} course_deck
 * @property {string[]} set_aside
 * @property {string | null} course
 * @property {number[]} offers
 * @property {number[]} helpers
 * @property {number[]} conceded
 * @property {string | object} cards The shipped set goes by its name, and any other whole.
 * @property {import("../stored.js").Options} options
 * @typedef {object} Scene
 * @property {Map<string, Face>} faces In the set's order.
 * @property {View} view
 * @property {GameEvent[]} events All so far.
 * @property {{fields: any}[] | null} scores Each seat's `Score`, as a game's state has them.
 * @property {string[]} [names] Who has each seat.
 */

/**
 * A view's set and options, as the API takes them.
 * @param {View} view
 */
export const rulesOf = ({ cards, options }) => ({
  cards: typeof cards === "string" ? null : cards,
  options,
});

/**
 * Load the board's styles, and give the `faces` for every scene of a view's game.
 * @param {View} view
 */
export async function loadFaces(view) {
  /** @type {[{cards: Face[]}, unknown, unknown]} */
  const [{ cards }] = await Promise.all([
    api("/api/rakutan/cards", rulesOf(view)),
    styleSheet("/static/rakutan/cards.css"),
    styleSheet("/static/rakutan/board/board.css"),
  ]);
  return new Map(cards.map((card) => [card.id, card]));
}

/** @type {(scene: Scene, id: string) => Face} */
export function faceOf({ faces }, id) {
  const face = faces.get(id);
  if (!face) throw new TypeError(`the set lacks ${id}`);
  return face;
}

/** @type {(scene: Scene, seat: number) => string} */
export const departmentOf = (scene, seat) =>
  faceOf(scene, scene.view.players[seat].department).name;

/** @type {(scene: Scene, ids: string[]) => string[]} */
export function inSetOrder({ faces }, ids) {
  const order = [...faces.keys()];
  return ids.toSorted((a, b) => order.indexOf(a) - order.indexOf(b));
}
